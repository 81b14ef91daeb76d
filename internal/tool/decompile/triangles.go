package decompile

import (
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// triangle is a drawn triangle, with the texture coordinates that the map gave it.
type triangle struct {
	corners [3]geom.Vec
	st      [3][2]float64
	shader  string
	// modified is set if the shader has a q3map_tcMod.
	modified bool
}

// triangleSet finds the triangles that a face of a brush became.
type triangleSet struct {
	triangles []triangle
	index     *geom.BoxTree
	// claimed marks the triangles that lie on some face.
	claimed []atomic.Bool
}

func (d *decompiler) triangles(model *bsp.Model) *triangleSet {
	var all []triangle
	for _, surface := range d.file.Surfaces[model.Surfaces.First:model.Surfaces.End()] {
		if surface.Type != bsp.Planar && surface.Type != bsp.TriangleSoup {
			continue
		}
		name := d.file.Shaders[surface.Shader].Name
		written, modified := d.writtenST(name), d.Assets.Shader(name).TCMod != nil
		for corners := range query.Triangles(query.Mesh(d.file.File, &surface)) {
			t := triangle{shader: name, modified: modified}
			for c, v := range corners {
				t.corners[c], t.st[c] = v.Position, written([2]float32{float32(v.ST[0]), float32(v.ST[1])})
			}
			all = append(all, t)
		}
	}
	index := geom.NewBoxTree(len(all), func(i int) geom.Box { return geom.BoxOf(all[i].corners[:]) })
	return &triangleSet{all, index, make([]atomic.Bool, len(all))}
}

// claim returns the triangle that best shows a face's texture, or nil if the face is not drawn.
// Where faces overlap, a triangle that lies wholly within this one is the likeliest to be its own.
func (s *triangleSet) claim(f *face) *triangle {
	// Drawn corners have been rounded, and welded to their neighbours.
	const near = 0.3
	var best *triangle
	most := 0.0
	found := s.index.Search(nil, f.outline.Bounds().Grow(near))
	slices.Sort(found)
	for _, i := range found {
		t := &s.triangles[i]
		w := geom.Winding(t.corners[:])
		if !strings.EqualFold(t.shader, f.shader.Name) || w.SideOf(f.Plane, near) != geom.On {
			continue
		}
		s.claimed[i].Store(true)
		if w.AreaVector().Dot(f.Normal) <= 0 {
			continue
		}
		within := w
		for edge := 0; edge < len(f.outline) && len(within) >= 3; edge++ {
			within = within.Behind(f.outline.EdgePlane(edge, f.Normal), geom.Rounding)
		}
		if len(within) < 3 {
			continue
		}
		// Area over perimeter favours fat triangles, whose rounded corners matter least.
		if score := within.Area() / w.Area() * within.Area() / w.Perimeter(); score > most {
			best, most = t, score
		}
	}
	return best
}

// unclaimed lists the shaders of which a good part lies on no face.
func (s *triangleSet) unclaimed() []string {
	const leastArea = 16
	areas := map[string]float64{}
	for i := range s.triangles {
		t := &s.triangles[i]
		if !s.claimed[i].Load() {
			areas[t.shader] += geom.Winding(t.corners[:]).Area()
		}
	}
	maps.DeleteFunc(areas, func(_ string, area float64) bool { return area < leastArea })
	return slices.Sorted(maps.Keys(areas))
}

// writtenST returns the step from stored texture coordinates to the map's. It undoes the shader's
// q3map_tcMod, which the next compile will apply again.
func (d *decompiler) writtenST(shader string) func(stored [2]float32) [2]float64 {
	plain := func(st [2]float32) [2]float64 { return [2]float64{widen(st[0]), widen(st[1])} }
	mod := d.Assets.Shader(shader).TCMod
	if mod == nil {
		return plain
	}
	s0, t0 := mod.Apply(0, 0)
	s1, t1 := mod.Apply(1, 0)
	s2, t2 := mod.Apply(0, 1)
	return func(stored [2]float32) [2]float64 {
		st := plain(stored)
		return solve([2][2]float64{{s1 - s0, s2 - s0}, {t1 - t0, t2 - t0}}, [2]float64{st[0] - s0, st[1] - t0})
	}
}

// solve returns the x for which m·x = b, or zero if there is no single one.
func solve(m [2][2]float64, b [2]float64) [2]float64 {
	det := float64(m[0][0]*m[1][1]) - float64(m[0][1]*m[1][0])
	if det > -1e-12 && det < 1e-12 {
		return [2]float64{}
	}
	return [2]float64{(float64(b[0]*m[1][1]) - float64(b[1]*m[0][1])) / det, (float64(b[1]*m[0][0]) - float64(b[0]*m[1][0])) / det}
}
