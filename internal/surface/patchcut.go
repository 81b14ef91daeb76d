package surface

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/hull"
)

// withinLimits appends a patch, cut into parts where the engine could not collide with it whole.
// The engine prepares the collision of a copy in the sky too, though nothing reaches it.
func (b *builder) withinLimits(parts []geom.Grid, g geom.Grid, enlarged bool) []geom.Grid {
	if b.ctx.Err() != nil || b.engineTakes(g) && (!enlarged || b.engineTakes(b.inSky(g))) {
		return append(parts, g)
	}
	turned := g.Height > g.Width || g.Height == g.Width && bulge(g.Transposed()) > bulge(g)
	if turned {
		g = g.Transposed()
	}
	first, second := cutRows(g, float64(g.Width/4))
	if g.Width == 3 {
		first, second = cutRows(g, 0.5)
	}
	if turned {
		first, second = first.Transposed(), second.Transposed()
	}
	return b.withinLimits(b.withinLimits(parts, first, enlarged), second, enlarged)
}

func (b *builder) engineTakes(g geom.Grid) bool {
	if b.scene.Game.Limits.PatchFacets == 0 {
		return true
	}
	file := bsp.File{Vertices: make([]bsp.Vertex, len(g.Vertices))}
	for i := range g.Vertices {
		file.Vertices[i].Position = g.Vertices[i].Position.Array32()
	}
	mesh := hull.NewMesh(&file, &bsp.Surface{
		Vertices: bsp.Range{Count: int32(len(g.Vertices))}, PatchWidth: int32(g.Width), PatchHeight: int32(g.Height),
	})
	if mesh.Overflows || mesh.SurelyFits() {
		return !mesh.Overflows
	}
	patch := mesh.Patch()
	return patch.Fits()
}

// bulge measures how far the rows are from straight.
func bulge(g geom.Grid) float64 {
	sum := 0.0
	for y := range g.Height {
		for x := 1; x < g.Width; x += 2 {
			sum += g.At(x-1, y).Position.Lerp(g.At(x+1, y).Position, 0.5).Sub(g.At(x, y).Position).Len()
		}
	}
	return sum
}

// cutRows cuts every row at the same place, counted in spans, without changing the surface.
func cutRows(g geom.Grid, at float64) (first, second geom.Grid) {
	x, t := 2*int(at), at-math.Floor(at)
	for y := range g.Height {
		row := g.Vertices[y*g.Width:][:g.Width]
		first.Vertices = append(first.Vertices, row[:x+1]...)
		if t == 0 {
			second.Vertices = append(second.Vertices, row[x:]...)
			continue
		}
		before, after := row[x].Lerp(row[x+1], t), row[x+1].Lerp(row[x+2], t)
		middle := before.Lerp(after, t)
		first.Vertices = append(first.Vertices, before, middle)
		second.Vertices = append(append(second.Vertices, middle, after), row[x+2:]...)
	}
	first.Width, first.Height = len(first.Vertices)/g.Height, g.Height
	second.Width, second.Height = len(second.Vertices)/g.Height, g.Height
	return first, second
}
