package page

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// A stitch is a point where two sheets, or two ends of one, meet without a crease.
type stitch struct {
	sheets [2]int32
	taps   [2]taps
}

// A seamFinder is one worker's memory. It drops a short ray just beyond each point of a border,
// and so finds the surface that carries on there, however the two are cut into triangles.
type seamFinder struct {
	*Writer
	rays   ray.Batch
	points [ray.Size]borderPoint
	count  int
	region level.Region
	found  []stitch
}

type borderPoint struct {
	surface          int32
	at               chart.Point
	position, normal geom.Vec
	// surveyed says that open is known: whether the point can be seen.
	surveyed, open bool
}

const dropHeight = 2

func (f *seamFinder) find(sheet *chart.Sheet) []stitch {
	f.found = nil
	for _, index := range sheet.Surfaces {
		s := &f.Atlas.Level.Surfaces[index]
		beyond := 0.25
		if s.Record.Type == bsp.Patch {
			beyond = 0.75
		}
		for _, edge := range f.Atlas.Borders[index] {
			from, to := edge.Ends(&s.Mesh)
			start, end, along := sheet.Coordinates(from), sheet.Coordinates(to), to.Position.Sub(from.Position)
			steps := stitchCount(start, end)
			for step := range steps {
				t := (float64(step) + 0.5) / float64(steps)
				normal := from.Normal.Lerp(to.Normal, t).Unit()
				if normal == (geom.Vec{}) {
					continue
				}
				position := from.Position.AddScaled(along, t)
				above := position.AddScaled(normal, dropHeight).AddScaled(normal.Cross(along).Unit(), beyond)
				f.rays.Aim(f.count, above, normal.Neg(), 2*dropHeight)
				f.points[f.count] = borderPoint{surface: index, at: start.Blend(end, end, t, 0), position: position, normal: normal}
				if f.count++; f.count == ray.Size {
					f.flush()
				}
			}
		}
	}
	f.flush()
	return f.found
}

// flush looks at every hit, as the nearest may be a decal or the back of a two-sided patch.
func (f *seamFinder) flush() {
	// Where many faces overlap, a few stitches do as well as one to each.
	const mostHits = 16
	var counts [ray.Size]uint8
	f.Scene.Each(&f.rays, ray.First(f.count), shadow.Drawn, func(triangle int32, hits ray.Set, at *[ray.Size]float32) (done ray.Set) {
		for ; hits != 0; hits &= hits - 1 {
			i := bits.TrailingZeros64(hits)
			f.consider(i, triangle, at[i])
			counts[i]++
			if counts[i] == mostHits {
				done |= 1 << i
			}
		}
		return done
	})
	f.count = 0
}

func (f *seamFinder) consider(i int, triangle int32, distance float32) {
	point, origin := &f.points[i], f.Scene.Origins[triangle]
	there, sheet := &f.Atlas.Level.Surfaces[origin.Surface], f.Atlas.SheetOf[origin.Surface]
	if sheet == nil {
		return
	}
	gap := 0.5
	if sheet.Curved() || f.Atlas.SheetOf[point.surface].Curved() {
		gap = level.PatchError
	}
	u, v, front := f.Scene.Locate(triangle, &f.rays, i, distance)
	corners, onSheet := there.Triangles[origin.Triangle], sheet.Corners(&there.Mesh, int(origin.Triangle))
	at := onSheet[0].Blend(onSheet[1], onSheet[2], u, v)
	// The middle of a curve is no neighbour, but something that lies just behind.
	inland := sheet.Curved() && min(at.X, at.Y, float64(sheet.Width-1)-at.X, float64(sheet.Height-1)-at.Y) > 0.5
	if front && !inland && math.Abs(float64(distance)-dropHeight) <= gap {
		normal := there.Corners[corners[0]].Normal.Scale(1-u-v).AddScaled(there.Corners[corners[1]].Normal, u).AddScaled(there.Corners[corners[2]].Normal, v)
		f.join(point, &borderPoint{surface: origin.Surface, at: at, position: point.position, normal: normal.Unit()})
	}
}

// smooth is the least cosine between normals that make no crease.
const smooth = 0.96

// join stitches two points at one place, if they are meant to be lit alike and can be seen.
func (f *seamFinder) join(a, b *borderPoint) {
	l := f.Atlas.Level
	here, there := &l.Surfaces[a.surface], &l.Surfaces[b.surface]
	sheet, other := f.Atlas.SheetOf[a.surface], f.Atlas.SheetOf[b.surface]
	if a.normal.Dot(b.normal) < smooth || sheet == other && math.Abs(a.at.X-b.at.X)+math.Abs(a.at.Y-b.at.Y) < 1 ||
		here.Model != there.Model || here.Note.Ambient != there.Note.Ambient ||
		here.Note.ReceiveShadows != there.Note.ReceiveShadows || here.Shader.LightmapBrightness != there.Shader.LightmapBrightness {
		return
	}
	if !a.surveyed {
		above := a.position.Add(a.normal)
		f.region.Survey(l, geom.Box{Min: above, Max: above})
		a.open, _ = f.region.Open(above)
		a.surveyed = true
	}
	if a.open {
		f.found = append(f.found, stitch{[2]int32{sheet.Number, other.Number}, [2]taps{tapsAt(sheet, a.at), tapsAt(other, b.at)}})
	}
}
