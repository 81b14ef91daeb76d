package page

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/ray"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// A stitch is a point where two sheets, or two ends of one, meet without a crease.
type stitch struct {
	sides [2]*canvas
	taps  [2]taps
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
	surface int32
	at      chart.Point
	normal  geom.Vec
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
			steps := int(math.Ceil(float64(1.5 * max(math.Abs(end.X-start.X), math.Abs(end.Y-start.Y)))))
			for step := range steps {
				t := (float64(step) + 0.5) / float64(steps)
				normal := from.Normal.Lerp(to.Normal, t).Unit()
				if normal == (geom.Vec{}) {
					continue
				}
				above := from.Position.AddScaled(along, t).AddScaled(normal, dropHeight).AddScaled(normal.Cross(along).Unit(), beyond)
				f.rays.Aim(f.count, above, normal.Neg(), 2*dropHeight)
				f.points[f.count] = borderPoint{index, start.Blend(end, end, t, 0), normal}
				if f.count++; f.count == ray.Size {
					f.flush()
				}
			}
		}
	}
	f.flush()
	return f.found
}

func (f *seamFinder) flush() {
	for hits := f.Scene.Closest(&f.rays, ray.First(f.count), shadow.Drawn); hits != 0; hits &= hits - 1 {
		f.consider(bits.TrailingZeros64(hits))
	}
	f.count = 0
}

func (f *seamFinder) consider(i int) {
	const smooth = 0.96
	l, point, origin := f.Atlas.Level, &f.points[i], f.Scene.Origins[f.rays.Triangle[i]]
	here, there := &l.Surfaces[point.surface], &l.Surfaces[origin.Surface]
	sheet, other := f.Atlas.SheetOf[point.surface], f.Atlas.SheetOf[origin.Surface]
	gap := 0.5
	if here.Record.Type == bsp.Patch || there.Record.Type == bsp.Patch {
		gap = level.PatchError
	}
	if other == nil || math.Abs(float64(f.rays.Far[i])-dropHeight) > gap || here.Model != there.Model || here.Note.Ambient != there.Note.Ambient ||
		here.Note.ReceiveShadows != there.Note.ReceiveShadows || here.Shader.LightmapBrightness != there.Shader.LightmapBrightness {
		return
	}
	u, v, front := f.Scene.Locate(f.rays.Triangle[i], &f.rays, i, f.rays.Far[i])
	corners := there.Triangles[origin.Triangle]
	normal := there.Corners[corners[0]].Normal.Scale(1-u-v).AddScaled(there.Corners[corners[1]].Normal, u).AddScaled(there.Corners[corners[2]].Normal, v)
	onSheet := other.Corners(&there.Mesh, int(origin.Triangle))
	at := onSheet[0].Blend(onSheet[1], onSheet[2], u, v)
	if !front || normal.Unit().Dot(point.normal) < smooth || sheet == other && math.Abs(at.X-point.at.X)+math.Abs(at.Y-point.at.Y) < 1 {
		return
	}
	above := f.rays.Point(i, 0)
	f.region.Survey(l, geom.Box{Min: above, Max: above})
	if open, _ := f.region.Open(above); open {
		a, b := f.canvasOf[point.surface], f.canvasOf[origin.Surface]
		f.found = append(f.found, stitch{[2]*canvas{a, b}, [2]taps{a.layers[0].taps(point.at), b.layers[0].taps(at)}})
	}
}

// sew makes the two sides of each stitch agree, by the least change to their texels. Stitches
// share texels, so it takes a few rounds.
func sew(seams [][]stitch, layer int) {
	const rounds, damping = 6, 0.05
	for range rounds {
		for _, stitches := range seams {
			for i := range stitches {
				s := &stitches[i]
				a, b := &s.sides[0].layers[layer], &s.sides[1].layers[layer]
				norm := float32(damping)
				for k := range 4 {
					norm += float32(s.taps[0].weights[k]*s.taps[0].weights[k]) + float32(s.taps[1].weights[k]*s.taps[1].weights[k])
				}
				step := a.blend(&s.taps[0]).Sub(b.blend(&s.taps[1])).Scale(1 / norm)
				a.nudge(&s.taps[0], step.Scale(-1))
				b.nudge(&s.taps[1], step)
			}
		}
	}
}

func (p *picture) nudge(t *taps, by rgb.Color) {
	for k, cell := range t.cells {
		if t.weights[k] > 0 {
			p.texels[cell] = p.texels[cell].AddScaled(by, t.weights[k]).Max(rgb.Color{}).Min(rgb.Gray(255))
		}
	}
}
