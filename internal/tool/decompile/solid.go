package decompile

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// face is a side of a stored brush.
type face struct {
	geom.Plane
	shader  bsp.Shader
	outline geom.Winding
}

// storedError is how far float32 can move a plane from where the mapper put it.
const storedError = 0.005

// bevelShader is what compilers name on a side that the mapper did not draw. Such a side may cut a
// little way into its brush.
const bevelShader = "noshader"

func planeOf(p bsp.Plane) geom.Plane {
	normal := geom.FromArray(p.Normal)
	return geom.Plane{Normal: normal.Unit(), Dist: widen(p.Dist) / normal.Len()}
}

// outlined returns the faces that have an area once every plane has moved in by inset.
func outlined(faces []face, inset float64) []face {
	var kept []face
	for i, f := range faces {
		f.outline = geom.BaseWinding(geom.Plane{Normal: f.Normal, Dist: f.Dist - inset})
		for j := 0; j < len(faces) && len(f.outline) >= 3; j++ {
			if other := faces[j].Plane; other != f.Plane {
				f.outline = f.outline.Behind(geom.Plane{Normal: other.Normal, Dist: other.Dist - inset}, geom.Rounding)
			} else if j < i {
				f.outline = nil
			}
		}
		if len(f.outline) >= 3 {
			kept = append(kept, f)
		}
	}
	return kept
}

// withoutBevels drops the planes that the compiler added for collision. They only touch the brush,
// or shave a sliver from it that is down to rounding.
func withoutBevels(faces []face) []face {
	faces = outlined(faces, 0)
	for i := len(faces) - 1; i >= 0; i-- {
		f := faces[i]
		depth := 4 * storedError
		if f.shader.Name == bevelShader {
			depth = 2 * geom.OnPlane
		} else if f.outline.Area() > geom.OnPlane*f.outline.Perimeter() {
			continue
		}
		rest := outlined(slices.Delete(slices.Clone(faces), i, i+1), 0)
		if len(rest) >= 4 && !slices.ContainsFunc(rest, func(other face) bool {
			return farthest(other.outline, f.Plane) > depth
		}) {
			faces, i = rest, min(i, len(rest))
		}
	}
	return faces
}

func farthest(w geom.Winding, p geom.Plane) float64 {
	most := p.Distance(w[0])
	for _, corner := range w {
		most = max(most, p.Distance(corner))
	}
	return most
}

// points returns three points that give a face's plane: corners on the editor's grid if they do.
func (f *face) points(shift geom.Vec) [3][3]float64 {
	var onGrid, exact geom.Winding
	for _, corner := range f.outline {
		corner = corner.Add(shift)
		exact = append(exact, rounded(corner, fineSteps))
		if snapped := rounded(corner, 1/geom.VertexGrid); snapped.Sub(corner).Len() <= 4*storedError {
			onGrid = append(onGrid, snapped)
		}
	}
	t := widestTriangle(onGrid)
	plane, ok := geom.PlaneThrough(t[0], t[1], t[2])
	if !ok || plane.Normal.Sub(f.Normal).Len() > geom.SameNormal || max(farthest(exact, plane), farthest(exact, plane.Flip())) > storedError {
		t = widestTriangle(exact)
	}
	return [3][3]float64{t[0].Array(), t[1].Array(), t[2].Array()}
}

// widestTriangle keeps the corners' order, and so their facing.
func widestTriangle(w geom.Winding) (widest [3]geom.Vec) {
	most := 0.0
	for i := 1; i < len(w); i++ {
		for j := i + 1; j < len(w); j++ {
			if size := w[i].Sub(w[0]).Cross(w[j].Sub(w[0])).Len(); size > most {
				most, widest = size, [3]geom.Vec{w[0], w[i], w[j]}
			}
		}
	}
	return widest
}

// isDetail recovers the mark that the file does not keep: a structural brush makes its leaves
// solid, so one that reaches into an open leaf was detail.
func (d *decompiler) isDetail(faces []face) bool {
	// Compilers let a structural brush poke a little way into open leaves.
	const inset = 0.4
	inner := outlined(faces, inset)
	if len(inner) == 0 {
		// A thin brush goes by the middle of its body.
		var centres geom.Winding
		for _, f := range faces {
			centres = append(centres, f.outline.Center())
		}
		return d.file.IsOpen(centres.Center())
	}
	split := func(w geom.Winding, p geom.Plane) (front, back geom.Winding) {
		if w.SideOf(p, geom.Rounding) == geom.On {
			return w, nil
		}
		return w.Split(p, geom.Rounding)
	}
	open := false
	for i := 0; i < len(inner) && !open; i++ {
		query.Clip(d.file, 0, inner[i].outline, split, func(leaf int32, _ geom.Winding) { open = open || d.file.Leafs[leaf].Cluster >= 0 })
	}
	return open
}
