package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// foliage returns the surfaces that q3map_foliage grows on some others. Each has the Height vertices of a
// mesh, about the origin, and then one vertex for each of its Width copies.
func (b *builder) foliage(surfaces []Surface) (grown []Surface) {
	for i := range surfaces {
		ground := &surfaces[i]
		on := ground.Shader
		if len(on.Foliage) == 0 || ground.CollisionOnly {
			continue
		}
		at := diag.Line(on.File, on.Line)
		if !b.scene.Game.Engine.DrawsFoliage() {
			b.log.Warnf("unsupported-directive", at, "use q3map_surfaceModel",
				"the engine of %s draws no foliage, so the q3map_foliage of %s is left out", b.scene.Game.Name, on.Name)
			continue
		}
		for line, asked := range on.Foliage {
			copies := b.foliageSites(ground, line)
			if !b.spend(len(copies), at, "the q3map_foliage of "+on.Name, "lower its odds") {
				return nil
			}
			if len(copies) > 0 {
				grown = append(grown, b.plant(ground, asked, copies)...)
			}
		}
	}
	return grown
}

// foliageSites returns the places where one line of a surface's foliage grows.
func (b *builder) foliageSites(ground *Surface, line int) (copies []geom.Vertex) {
	// Nothing grows where the alpha, or the Z of the normal, is below these.
	const leastAlpha, leastUp = 0.75, 0.5
	asked, mesh := ground.Shader.Foliage[line], piece{vertices: ground.Vertices, indices: ground.Indices}
	if ground.Type == bsp.Patch {
		mesh = patchMesh(ground.grid(), nil, scatterPatchError)
	}
	walk := siteWalk{b, ground.Shader, len(ground.Shader.SurfaceModels) + line, asked.Density, func(s *site) bool {
		if asked.IgnoreAlpha {
			s.alpha = 1
		} else if asked.InvertAlpha {
			s.alpha = 1 - s.alpha
		}
		if s.alpha >= leastAlpha && s.roll() < asked.Odds*s.alpha {
			copies = append(copies, geom.Vertex{Position: s.position, Normal: s.normal, Color: scene.White()})
		}
		return len(copies) <= scene.MaxTriangles
	}}
	for corners := range slices.Chunk(mesh.indices, 3) {
		if triangleAt(mesh.vertices, corners).AreaVector().Unit().Z >= leastUp && !walk.mesh(mesh.vertices, corners) {
			break
		}
	}
	return copies
}

// plant makes the surfaces that draw a model at some places.
func (b *builder) plant(ground *Surface, asked shader.Foliage, copies []geom.Vertex) (surfaces []Surface) {
	// The engine culls a surface as a whole, so none has many copies.
	const mostCopies = 256
	source := b.scatteredModel(ground.Shader, asked.Model)
	if source == nil || asked.Scale == 0 {
		return nil
	}
	limits := b.scene.Game.Limits
	batcher := batcher{kind: bsp.Foliage, vertices: limits.SoupVertices, indices: limits.Indices, reach: math.Inf(1)}
	for i := range source.Meshes {
		p := piece{style: b.style(b.scatteredShader(ground.Shader, &source.Meshes[i]), ground.Owner, ground.Fog, false), plane: noPlane}
		p.vertices, p.indices = source.Meshes[i].Placed(geom.NewTransform(geom.V(1, 1, 1).Scale(asked.Scale), 0, 0, 0, geom.Vec{}))
		if p.style.Shader.Compile.Has(game.NoDraw) || !b.inWorld(ground.Shader, p.vertices) {
			continue
		}
		b.project(p.vertices, p.style)
		for _, mesh := range batcher.gather(p.triangles()) {
			b.applyColorMods(&mesh)
			for some := range slices.Chunk(copies, mostCopies) {
				if !b.spend(len(mesh.Indices)/3, ground.Owner.Place(), "the q3map_foliage of "+ground.Shader.Name, "use a simpler model") {
					return nil
				}
				s := mesh
				s.Normal, s.Width, s.Height, s.Vertices = geom.Vec{}, len(some), len(mesh.Vertices), slices.Concat(mesh.Vertices, some)
				surfaces = append(surfaces, s)
			}
		}
	}
	return surfaces
}

// foliageBounds returns the box around all the copies.
func (s *Surface) foliageBounds() geom.Box {
	mesh, copies := geom.Grid{Vertices: s.Vertices[:s.Height]}.Bounds(), geom.Grid{Vertices: s.Vertices[s.Height:]}.Bounds()
	return geom.Box{Min: mesh.Min.Add(copies.Min), Max: mesh.Max.Add(copies.Max)}
}
