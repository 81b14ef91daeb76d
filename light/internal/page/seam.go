package page

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A stitch is a point on a seam: where two charts, or two ends of one, meet without a crease and must show the same
// light.
type stitch struct {
	Charts [2]int32
	Taps   [2]taps
}

// A seamFinder is one worker's memory for finding stitches. Just beyond each point of a chart's border it casts a short
// ray down, and so finds the surface that continues there, however the two are cut into triangles.
type seamFinder struct {
	*packer
	spans  *spanIndex
	rays   ray.Batch
	hits   []seamHit
	points [ray.Size]borderPoint
	count  int
	cursor level.Cursor
	found  []stitch
}

// A seamHit is where the ray of a border point meets a triangle.
type seamHit struct {
	point, triangle int32
	distance        float32
}

type borderPoint struct {
	surface          int32
	at               atlas.Point
	position, normal geom.Vec
	// open says that the point is in open space, so that it can be seen. It is valid once tested is set.
	tested, open bool
}

// dropHeight is how far above the surface those rays start, in units. They end as far below it.
const dropHeight = 2

func (f *seamFinder) find(chart *atlas.Chart) []stitch {
	f.found = f.found[:0]
	for _, index := range chart.Surfaces {
		s := &f.Surfaces[index]
		beyond := 0.25
		if s.Record.Type == bsp.Patch {
			beyond = 0.75
		}
		for _, edge := range f.Borders[index] {
			from, to := edge.Ends(&s.Mesh)
			start, end, along := chart.Coordinates(from), chart.Coordinates(to), to.Position.Sub(from.Position)
			steps := stitchCount(start, end)
			var normal, outward geom.Vec
			for step := range steps {
				t := (float64(step) + 0.5) / float64(steps)
				if step == 0 || from.Normal != to.Normal {
					normal = from.Normal.Lerp(to.Normal, t).Unit()
					outward = normal.Cross(along).Unit()
				}
				if normal == (geom.Vec{}) {
					continue
				}
				position := from.Position.AddScaled(along, t)
				above := position.AddScaled(normal, dropHeight).AddScaled(outward, beyond)
				f.rays.Aim(f.count, above, normal.Neg(), 2*dropHeight)
				point := &f.points[f.count]
				point.surface, point.at, point.position, point.normal, point.tested = index, start.Blend(end, end, t, 0), position, normal, false
				f.count++
				if f.count == ray.Size {
					f.flush()
				}
			}
		}
	}
	f.flush()
	for _, index := range chart.Surfaces {
		f.stitchSpans(index)
	}
	return slices.Clone(f.found)
}

// flush traces the waiting rays. It looks at every hit, as the nearest may be a decal or the back of a two-sided patch.
func (f *seamFinder) flush() {
	// Where so many faces overlap, no seam between two of them can be made out.
	const mostHits = 32
	var counts [ray.Size]uint8
	f.hits = f.hits[:0]
	crowded := f.Scene.Each(&f.rays, ray.First(f.count), shadow.Drawn, func(triangle int32, hits ray.Set, at *[ray.Size]float32) (done ray.Set) {
		for i := range ray.In(hits) {
			f.hits = append(f.hits, seamHit{int32(i), triangle, at[i]})
			counts[i]++
			if counts[i] == mostHits {
				done |= 1 << i
			}
		}
		return done
	})
	// The order in which they were found follows the tree, which a distant edit changes.
	slices.SortFunc(f.hits, func(a, b seamHit) int { return int(cmp.Or(a.triangle-b.triangle, a.point-b.point)) })
	for _, hit := range f.hits {
		if crowded>>hit.point&1 == 0 {
			f.consider(int(hit.point), hit.triangle, hit.distance)
		}
	}
	f.count = 0
}

// consider joins border point i to the triangle that its ray hit, if that continues the same surface.
func (f *seamFinder) consider(i int, triangle int32, distance float32) {
	point, origin := &f.points[i], f.Scene.Origins[triangle]
	there, chart := &f.Surfaces[origin.Surface], f.ChartOf[origin.Surface]
	if chart == nil {
		return
	}
	gap := 0.5
	if chart.Curved() || f.ChartOf[point.surface].Curved() {
		gap = tuning.PatchError
	}
	if math.Abs(float64(distance)-dropHeight) > gap {
		return
	}
	u, v, front := f.Scene.Locate(triangle, &f.rays, i, distance)
	corners, onChart := there.Triangles[origin.Triangle], chart.Corners(&there.Mesh, int(origin.Triangle))
	at := onChart[0].Blend(onChart[1], onChart[2], u, v)
	// A hit far from a curved chart's border is not a neighbour, but a patch that passes just behind.
	inland := chart.Curved() && min(at.X, at.Y, float64(chart.Width-1)-at.X, float64(chart.Height-1)-at.Y) > 0.5
	if front && !inland {
		normal := there.Corners[corners[0]].Normal.Scale(1-u-v).AddScaled(there.Corners[corners[1]].Normal, u).AddScaled(there.Corners[corners[2]].Normal, v)
		f.join(point, &borderPoint{surface: origin.Surface, at: at, position: point.position, normal: normal.Unit()})
	}
}

// join stitches two points at one place, if they are meant to be lit alike and can be seen.
func (f *seamFinder) join(a, b *borderPoint) {
	here, there := &f.Surfaces[a.surface], &f.Surfaces[b.surface]
	chart, other := f.ChartOf[a.surface], f.ChartOf[b.surface]
	if a.normal.Dot(b.normal) < tuning.SmoothCosine || chart == other && math.Abs(a.at.X-b.at.X)+math.Abs(a.at.Y-b.at.Y) < 1 ||
		here.Model != there.Model || here.Note.Ambient != there.Note.Ambient ||
		here.Note.ReceiveShadows != there.Note.ReceiveShadows || here.Shader.LightmapBrightness != there.Shader.LightmapBrightness {
		return
	}
	if !a.tested {
		a.open, a.tested = f.cursor.OpenAt(f.Geometry, a.position.Add(a.normal)), true
	}
	if a.open {
		f.found = append(f.found, stitch{[2]int32{chart.Number, other.Number}, [2]taps{tapsAt(chart, a.at), tapsAt(other, b.at)}})
	}
}
