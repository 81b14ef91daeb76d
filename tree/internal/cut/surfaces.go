package cut

import (
	"math"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A surface stands for triangles that the engine will draw or skip together.
type surface struct {
	triangles float64
	// cells counts those that it lies in.
	cells int
}

// A surfacePoint is one of the points that stand for a surface.
type surfacePoint struct {
	at      geom.Vec
	surface int32
}

// estimateSurfaces returns roughly what the world will draw. The points of one surface follow each other.
func estimateSurfaces(s *scene.Scene) (surfaces []surface, points []surfacePoint) {
	start := func(triangles int) { surfaces = append(surfaces, surface{triangles: float64(triangles)}) }
	add := func(at geom.Vec) { points = append(points, surfacePoint{at, int32(len(surfaces) - 1)}) }
	world := s.World()
	for i := range world.Brushes {
		for _, side := range world.Brushes[i].Sides {
			if side.Undrawn || side.Shader.Compile.Has(game.NoDraw) {
				continue
			}
			start(len(side.Winding) - 1)
			center, normal := side.Winding.Center(), s.Planes[side.Plane].Normal
			// The points stand a little off the face and in from its edges, or they would fall in the walls beside it.
			inside := func(p geom.Vec) geom.Vec { return p.Add(center.Sub(p).Unit()).AddScaled(normal, 0.5) }
			add(center.AddScaled(normal, 0.5))
			for j, corner := range side.Winding {
				next := side.Winding[(j+1)%len(side.Winding)]
				steps := min(math.Ceil(next.Sub(corner).Len()/pointSpacing), mostPointsPerEdge)
				for step := range int(steps) {
					add(inside(corner.Lerp(next, float64(step)/steps)))
				}
			}
		}
	}
	for i := range world.Patches {
		if p := &world.Patches[i]; !p.Shader.Compile.Has(game.NoDraw) {
			start(2 * (p.Controls.Width - 1) * (p.Controls.Height - 1))
			for _, v := range p.Controls.Vertices {
				add(v.Position.Add(v.Normal))
			}
		}
	}
	for i := range world.Meshes {
		if m := &world.Meshes[i]; !m.Shader.Compile.Has(game.NoDraw) {
			start(len(m.Indices) / 3)
			for j := 0; j < len(m.Vertices); j += len(m.Vertices)/mostPointsPerMesh + 1 {
				add(m.Vertices[j].Position)
			}
		}
	}
	return surfaces, points
}
