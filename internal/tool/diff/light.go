package diff

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/drawn"
	"github.com/gobsp/gobsp/internal/geom"
)

// Light compares the light at places that both builds have.
type Light struct {
	// Surfaces covers the world's lightmaps and vertex colours, and Grid the light that falls on models.
	Surfaces Brightness `json:"surfaces"`
	Grid     Brightness `json:"grid"`
}

func (l Light) same() bool {
	return l.Surfaces.Changed+l.Grid.Changed == 0
}

// Brightness compares samples of light, from 0 to 255.
type Brightness struct {
	// Of so many Samples, Changed differ by more than 2 in some colour.
	Samples int `json:"samples"`
	Changed int `json:"changed"`
	// Mean is the mean brightness, before and after.
	Mean [2]float64 `json:"mean"`
	// Largest is the greatest difference in any colour, and Position where it is.
	Largest  float64     `json:"largest"`
	Position *[3]float32 `json:"position,omitempty"`
}

func colorGap(a, b geom.Vec) float64 {
	gap := a.Sub(b).Abs()
	return gap.At(gap.MajorAxis())
}

func (l *Brightness) add(position, before, after geom.Vec) {
	const noticeable = 2
	l.Samples++
	for i, color := range [2]geom.Vec{before, after} {
		l.Mean[i] += ((color.X+color.Y+color.Z)/3 - l.Mean[i]) / float64(l.Samples)
	}
	gap := colorGap(before, after)
	if gap <= noticeable {
		return
	}
	if l.Changed++; gap > l.Largest {
		l.Largest, l.Position = gap, new(position.Array32())
	}
}

func compareLight(a, b *build) Light {
	return Light{Surfaces: compareSurfaces(a, b), Grid: compareGrids(a, b)}
}

func rgb(bytes []uint8) geom.Vec {
	return geom.V(float64(bytes[0]), float64(bytes[1]), float64(bytes[2]))
}

// gridLight returns a function that gives the light of the cell nearest to a place, or black.
func (b *build) gridLight() (bsp.Grid, func(geom.Vec) geom.Vec) {
	grid, err := b.Grid()
	if err != nil || grid.Len() != len(b.LightGrid) || grid.Len() == 0 {
		return bsp.Grid{}, func(geom.Vec) geom.Vec { return geom.Vec{} }
	}
	return grid, func(p geom.Vec) geom.Vec {
		index := 0
		for axis := 2; axis >= 0; axis-- {
			cell := math.Round((p.At(axis) - float64(grid.Origin[axis])) / float64(grid.Step[axis]))
			index = index*grid.Size[axis] + int(min(max(cell, 0), float64(grid.Size[axis]-1)))
		}
		return rgb(b.LightGrid[index].Ambient[:]).Lerp(rgb(b.LightGrid[index].Directed[:]), 0.5)
	}
}

func compareGrids(a, b *build) Brightness {
	var l Brightness
	grid, before := a.gridLight()
	other, after := b.gridLight()
	if grid.Len() == 0 {
		grid = other
	}
	for i := range grid.Len() {
		if p := grid.Position(i); a.isOpen(p) && b.isOpen(p) {
			place := geom.FromArray(p)
			l.add(place, before(place), after(place))
		}
	}
	return l
}

// A triangle is a piece of a drawn surface, with its lightmap page or nil.
type triangle struct {
	corners [3]geom.Vertex
	page    *bsp.Lightmap
}

func (t *triangle) outline() geom.Winding {
	return geom.Winding{t.corners[0].Position, t.corners[1].Position, t.corners[2].Position}
}

// lightAt returns the light at a place, and false if the place is not on the triangle.
func (t *triangle) lightAt(p geom.Vec) (geom.Vec, bool) {
	const edgeSlack = 0.01
	a := t.corners[0].Position
	ab, ac, ap := t.corners[1].Position.Sub(a), t.corners[2].Position.Sub(a), p.Sub(a)
	normal := ab.Cross(ac)
	u, v := ap.Cross(ac).Dot(normal)/normal.Dot(normal), ab.Cross(ap).Dot(normal)/normal.Dot(normal)
	if !(u >= -edgeSlack && v >= -edgeSlack && u+v <= 1+edgeSlack && math.Abs(ap.Dot(normal.Unit())) <= samePlace) {
		return geom.Vec{}, false
	}
	at := t.corners[0]
	if u+v > 0 {
		at = at.Lerp(t.corners[1].Lerp(t.corners[2], v/(u+v)), u+v)
	}
	if t.page == nil {
		return geom.V(at.Color[0], at.Color[1], at.Color[2]), true
	}
	return filtered(t.page, at.Lightmap), true
}

// samePlace is how far apart, in map units, two builds may draw one surface.
const samePlace = 1

// filtered blends the four texels round a place on a page, as a renderer does.
func filtered(page *bsp.Lightmap, place [2]float64) geom.Vec {
	const last = bsp.LightmapSize - 1
	var first [2]int
	var share [2]float64
	for i, p := range place {
		if x := float64(p*bsp.LightmapSize) - 0.5; x > 0 {
			first[i] = int(min(x, last-1))
			share[i] = min(x-float64(first[i]), 1)
		}
	}
	row := func(y int) geom.Vec {
		texels := page[3*(y*bsp.LightmapSize+first[0]):]
		return rgb(texels).Lerp(rgb(texels[3:]), share[0])
	}
	return row(first[1]).Lerp(row(first[1]+1), share[1])
}

// litTriangles returns what the world draws, but for the sky.
func (b *build) litTriangles() []triangle {
	var all []triangle
	world := b.Models[0].Surfaces
	for _, s := range b.Surfaces[world.First:world.End()] {
		if b.Shaders[s.Shader].Flags&(bsp.SurfaceSky|bsp.SurfaceNoDraw) != 0 {
			continue
		}
		var page *bsp.Lightmap
		if s.Lightmap >= 0 && int(s.Lightmap) < len(b.Lightmaps) && s.Type != bsp.TriangleSoup {
			page = &b.Lightmaps[s.Lightmap]
		}
		vertices, indices := drawn.Mesh(b.File, &s)
		for i := range slices.Chunk(indices, 3) {
			all = append(all, triangle{[3]geom.Vertex{vertices[i[0]], vertices[i[1]], vertices[i[2]]}, page})
		}
	}
	return all
}

// compareSurfaces samples the first build about once a texel, and looks each place up in the second.
func compareSurfaces(a, b *build) Brightness {
	const texelArea, mostSamples = 16 * 16, 200_000
	before, after := a.litTriangles(), b.litTriangles()
	index := geom.NewBoxTree(len(after), func(i int) geom.Box { return after[i].outline().Bounds().Grow(samePlace) })
	total := 0.0
	for i := range before {
		total += before[i].outline().Area()
	}
	var l Brightness
	var near []int32
	random, owed := rand.New(rand.NewPCG(2, 0)), 0.0
	for i := range before {
		w := before[i].outline()
		for owed += w.Area() / max(texelArea, total/mostSamples); owed >= 1; owed-- {
			p := w[0].Lerp(w[1].Lerp(w[2], random.Float64()), math.Sqrt(random.Float64()))
			old, on := before[i].lightAt(p)
			near = index.Search(near[:0], geom.Box{Min: p, Max: p})
			if now, found := likeliest(after, near, p, old); on && found {
				l.add(p, old, now)
			}
		}
	}
	return l
}

// likeliest returns, of the triangles that overlap at a place, the light that is nearest to old.
func likeliest(triangles []triangle, near []int32, p, old geom.Vec) (best geom.Vec, found bool) {
	for _, i := range near {
		if light, on := triangles[i].lightAt(p); on && (!found || colorGap(light, old) < colorGap(best, old)) {
			best, found = light, true
		}
	}
	return best, found
}
