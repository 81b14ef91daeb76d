package verify

import (
	"sync"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/bspformat"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/hull"
	"github.com/gobsp/gobsp/internal/query"
)

// ioquake3 keeps a level in the hunk, one block of memory whose size is fixed when it starts. The
// sizes in this file are those of its structures on a 64-bit machine, with its default renderer.
const (
	// hunkAlignment is the number of bytes to which each allocation is rounded up.
	hunkAlignment = 32
	// hunkOverhead is what OpenArena takes with a level of one room: buffers, scripts and models.
	hunkOverhead = 13 << 20
)

func checkMemory(c *checker) {
	limit := c.Game.Limits.HunkMegs
	// Facets are slow to build, and a level that fits with the most that it could have needs none.
	if limit == 0 || hunkMegs(c.File, largestPatch) <= limit {
		return
	}
	if need := hunkMegs(c.File, c.countPatch); need > limit {
		c.fail("bsp-memory", nowhere(), "loading the level takes about %d MiB, and %s has %d by default", need, c.Game.Name, limit)
	}
}

// A patchCounter returns the collision facets and planes of a surface, given its index and its mesh.
type patchCounter func(surface int, m hull.Mesh) (facets, planes int)

func largestPatch(_ int, m hull.Mesh) (facets, planes int) { return 2 * m.Cells(), m.MostPlanes() }

// newPatchCounter counts exactly. It builds each patch once, however many checks ask.
func newPatchCounter(f *bsp.File) patchCounter {
	counts := make([]struct {
		sync.Once
		facets, planes int
	}, len(f.Surfaces))
	return func(surface int, m hull.Mesh) (facets, planes int) {
		c := &counts[surface]
		c.Do(func() {
			p := m.Patch()
			c.facets, c.planes = len(p.Facets), p.Planes
		})
		return c.facets, c.planes
	}
}

// hunkMegs estimates the peak, in MiB. It comes as the renderer ends its loading, when the hunk holds
// the collision, the renderer's copy and the whole file.
func hunkMegs(f *bsp.File, count patchCounter) int {
	return int((hunkOverhead + fileBytes(f) + collisionBytes(f, count) + rendererBytes(f) + 1<<20 - 1) >> 20)
}

func allocation(count, size int) int64 {
	return (int64(count)*int64(size) + hunkAlignment - 1) / hunkAlignment * hunkAlignment
}

func fileBytes(f *bsp.File) int64 {
	total := allocation(len(f.EntityText)+len(f.Visibility.Bits), 1)
	for _, lump := range bspformat.Formats()[f.Format].Lumps() {
		if lump.IsArray() {
			total += int64(lump.Size(f))
		}
	}
	return total
}

func collisionBytes(f *bsp.File, count patchCounter) int64 {
	const plane, node, leaf, brush, side, pointer, patch, facet, facetPlane = 20, 16, 24, 56, 16, 8, 96, 320, 20
	total := allocation(len(f.Planes), plane) + allocation(len(f.Nodes), node) + allocation(len(f.Leafs), leaf) +
		allocation(len(f.LeafBrushes)+len(f.LeafSurfaces), 4) + allocation(len(f.Brushes), brush) +
		allocation(len(f.Sides), side) + allocation(len(f.Surfaces), pointer) +
		allocation(len(f.EntityText)+len(f.Visibility.Bits), 1)
	for i := range f.Surfaces {
		if s := &f.Surfaces[i]; s.Type == bsp.Patch {
			facets, planes := count(i, hull.NewMesh(f, s))
			total += patch + allocation(facets, facet) + allocation(planes, facetPlane)
		}
	}
	return total
}

func rendererBytes(f *bsp.File) int64 {
	// Room is taken for twice the planes that there are.
	const plane, node, surface, mesh, vertex, index, gridCell = 2 * 20, 96, 100, 160, 60, 2, 8
	total := allocation(len(f.Planes), plane) + allocation(len(f.Nodes)+len(f.Leafs), node) +
		allocation(len(f.LeafSurfaces), 4) + allocation(len(f.Surfaces), surface+mesh) +
		allocation(len(f.LightGrid), gridCell) + allocation(len(f.EntityText), 1)
	for i := range f.Surfaces {
		s := &f.Surfaces[i]
		vertices, indices := int(s.Vertices.Count), int(s.Indices.Count)
		if s.Type == bsp.Patch {
			controls := query.Controls(f, s)
			width, height := drawnWidth(controls), drawnWidth(controls.Transposed())
			vertices, indices = width*height, 6*(width-1)*(height-1)
		}
		total += allocation(vertices, vertex) + allocation(indices, index)
	}
	return total
}

// drawnWidth returns about how many columns of vertices the renderer gives a patch.
func drawnWidth(g geom.Grid) int {
	// A span is straight below the first of these sags, in map units, and is halved above the second,
	// which is the default of r_subdivisions.
	const straight, tolerance, maxWidth = 0.1, 4, 65
	width := 1
	for x := 0; x+2 < g.Width; x += 2 {
		sag := 0.0
		for y := range g.Height {
			a, b, c := g.At(x, y).Position, g.At(x+1, y).Position, g.At(x+2, y).Position
			chord, out := c.Sub(a).Unit(), b.Sub(a).Scale(0.5)
			sag = max(sag, out.AddScaled(chord, -out.Dot(chord)).Len())
		}
		columns := 1
		if sag >= straight {
			columns = 2
		}
		// Halving a span leaves a quarter of its sag.
		for ; sag > tolerance && columns < maxWidth; sag /= 4 {
			columns *= 2
		}
		width += columns
	}
	return min(width, maxWidth)
}
