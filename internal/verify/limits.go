package verify

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/hull"
	"github.com/gobsp/gobsp/internal/query"
)

// Limit says how much of one of the engine's limits a level uses.
type Limit struct {
	Name      string
	Used, Max int
	// Hard says that the engine aborts or draws wrongly beyond Max, where others only might.
	Hard bool
	// Position is where the largest user is, for a limit on one surface or entity.
	Position *geom.Vec
}

const modelsLimit = "models"

func (l *Limit) use(count int, position geom.Vec) {
	if count > l.Used {
		l.Used, l.Position = count, new(position)
	}
}

// Limits measures a level against a game's limits. It leaves out those that the game lacks.
func Limits(f *bsp.File, entities []bsp.Entity, g game.Limits) []Limit {
	count := newPatchCounter(f)
	all := measure(f, entities, g, count, true)
	if g.HunkMegs > 0 {
		all = append(all, Limit{Name: "MiB of the engine's memory", Used: hunkMegs(f, count), Max: g.HunkMegs})
	}
	return all
}

func checkLimits(c *checker) {
	for _, l := range measure(c.File, c.entities, c.Game.Limits, c.countPatch, false) {
		where := nowhere()
		if l.Position != nil {
			where = at(*l.Position)
		}
		const text = "%s: %d, and %s takes %d"
		switch {
		case l.Used <= l.Max:
		case !l.Hard:
			c.fail("bsp-soft-limit", where, text, l.Name, l.Used, c.Game.Name, l.Max)
		case l.Name == modelsLimit:
			c.fail("bsp-limit", where, text, l.Name, l.Used, c.Game.Name, l.Max)
		default:
			// DarkPlaces sizes its other tables to fit the file.
			c.failAs(quakeFault, "bsp-limit", where, text, l.Name, l.Used, c.Game.Name, l.Max)
		}
	}
}

// measure skips the facets of patches that cannot pass a limit, unless every count is wanted.
func measure(f *bsp.File, entities []bsp.Entity, g game.Limits, count patchCounter, every bool) []Limit {
	areas, shaders := 0, map[string]bool{}
	for i := range f.Leafs {
		areas = max(areas, int(f.Leafs[i].Area)+1)
	}
	for _, s := range f.Shaders {
		shaders[s.Name] = true
	}
	all := []Limit{
		{Name: modelsLimit, Used: len(f.Models), Max: g.Models, Hard: true},
		{Name: "fogs", Used: len(f.Fogs), Max: g.Fogs, Hard: true},
		{Name: "areas", Used: areas, Max: g.Areas, Hard: true},
		{Name: "shaders", Used: len(shaders), Max: g.Shaders},
		{Name: "lightmap pages", Used: len(f.Pages()), Max: g.LightmapPages},
		{Name: "largest coordinate", Used: reach(f), Max: geom.MaxCoord},
	}
	all = append(all, surfaceLimits(f, g)...)
	// Engines that allow more facets than Quake III have tables of other sizes too.
	if g.PatchFacets > 0 && g.PatchFacets <= hull.MaxFacets {
		all = append(all, patchLimits(f, g.PatchFacets, count, every)...)
	}
	return append(all, entityLimits(entities, g)...)
}

func reach(f *bsp.File) int {
	corner := geom.FromArray(f.Models[0].Min).Abs().Max(geom.FromArray(f.Models[0].Max).Abs())
	if query.Box(f.Models[0].Min, f.Models[0].Max).Empty() {
		return 0
	}
	return int(min(corner.At(corner.MajorAxis()), math.MaxInt32))
}

func surfacePosition(f *bsp.File, s *bsp.Surface) geom.Vec {
	if s.Vertices.Count == 0 {
		return geom.Vec{}
	}
	if s.Type == bsp.Foliage {
		return geom.FromArray(f.Vertices[s.Vertices.End()-1].Position)
	}
	return geom.FromArray(f.Vertices[s.Vertices.First].Position)
}

func surfaceLimits(f *bsp.File, g game.Limits) []Limit {
	planar := Limit{Name: "vertices in a planar surface", Max: g.PlanarVertices, Hard: true}
	soup := Limit{Name: "vertices in a triangle soup", Max: g.SoupVertices, Hard: true}
	indices := Limit{Name: "indices in a surface", Max: g.Indices, Hard: true}
	points := Limit{Name: "control points in a patch", Max: 1024, Hard: true}
	side := Limit{Name: "control points along a patch", Max: 65, Hard: true}
	for i := range f.Surfaces {
		s := &f.Surfaces[i]
		position, vertices := surfacePosition(f, s), int(s.Vertices.Count)
		indices.use(int(s.Indices.Count), position)
		switch s.Type {
		case bsp.Planar:
			planar.use(vertices, position)
		case bsp.TriangleSoup:
			soup.use(vertices, position)
		case bsp.Foliage:
			soup.use(int(s.PatchHeight), position)
		case bsp.Patch:
			points.use(vertices, position)
			side.use(int(max(s.PatchWidth, s.PatchHeight)), position)
		}
	}
	return []Limit{planar, soup, indices, points, side}
}

func patchLimits(f *bsp.File, maxFacets int, count patchCounter, every bool) []Limit {
	facets := Limit{Name: "collision facets in a patch", Max: maxFacets, Hard: true}
	planes := Limit{Name: "collision planes in a patch", Max: hull.MaxPlanes, Hard: true}
	side := Limit{Name: "collision points along a patch", Max: hull.MaxMeshSide, Hard: true}
	for i := range f.Surfaces {
		s := &f.Surfaces[i]
		if s.Type != bsp.Patch {
			continue
		}
		mesh, position := hull.NewMesh(f, s), surfacePosition(f, s)
		side.use(mesh.Side(), position)
		if every || !mesh.SurelyFits() || 2*mesh.Cells() > maxFacets {
			facetCount, planeCount := count(i, mesh)
			facets.use(facetCount, position)
			planes.use(planeCount, position)
		}
	}
	return []Limit{facets, planes, side}
}

func entityLimits(entities []bsp.Entity, g game.Limits) []Limit {
	count := Limit{Name: "entities", Max: g.Entities}
	keys := Limit{Name: "keys in an entity", Max: g.EntityKeys, Hard: true}
	text := Limit{Name: "bytes in an entity", Max: g.EntityBytes, Hard: true}
	word := Limit{Name: "bytes in a key or value", Max: 1023}
	for _, e := range entities {
		// The game frees a light at once.
		if e.Value("classname") != "light" {
			count.Used++
		}
		origin, size := query.Origin(e), 0
		for _, p := range e {
			word.use(max(len(p.Key), len(p.Value)), origin)
			size += min(len(p.Key), word.Max) + min(len(p.Value), word.Max) + 2
		}
		keys.use(len(e), origin)
		text.use(size, origin)
	}
	if g.EntityKeys == 0 {
		return []Limit{count}
	}
	return []Limit{count, keys, text, word}
}
