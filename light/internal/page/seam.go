package page

import (
	"context"
	"math"
	"math/bits"
	"slices"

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

// flush looks at every hit, as the nearest may be a decal or the back of a two-sided patch.
func (f *seamFinder) flush() {
	f.Scene.Each(&f.rays, ray.First(f.count), shadow.Drawn, func(triangle int32, hits ray.Set, at *[ray.Size]float32) (done ray.Set) {
		for ; hits != 0; hits &= hits - 1 {
			i := bits.TrailingZeros64(hits)
			f.consider(i, triangle, at[i])
		}
		return 0
	})
	f.count = 0
}

func (f *seamFinder) consider(i int, triangle int32, distance float32) {
	const smooth = 0.96
	l, point, origin := f.Atlas.Level, &f.points[i], f.Scene.Origins[triangle]
	here, there := &l.Surfaces[point.surface], &l.Surfaces[origin.Surface]
	sheet, other := f.Atlas.SheetOf[point.surface], f.Atlas.SheetOf[origin.Surface]
	gap := 0.5
	if here.Record.Type == bsp.Patch || there.Record.Type == bsp.Patch {
		gap = level.PatchError
	}
	if other == nil || math.Abs(float64(distance)-dropHeight) > gap || here.Model != there.Model || here.Note.Ambient != there.Note.Ambient ||
		here.Note.ReceiveShadows != there.Note.ReceiveShadows || here.Shader.LightmapBrightness != there.Shader.LightmapBrightness {
		return
	}
	u, v, front := f.Scene.Locate(triangle, &f.rays, i, distance)
	corners := there.Triangles[origin.Triangle]
	normal := there.Corners[corners[0]].Normal.Scale(1-u-v).AddScaled(there.Corners[corners[1]].Normal, u).AddScaled(there.Corners[corners[2]].Normal, v)
	onSheet := other.Corners(&there.Mesh, int(origin.Triangle))
	at := onSheet[0].Blend(onSheet[1], onSheet[2], u, v)
	if !front || normal.Unit().Dot(point.normal) < smooth || sheet == other && math.Abs(at.X-point.at.X)+math.Abs(at.Y-point.at.Y) < 1 {
		return
	}
	above := f.rays.Point(i, dropHeight-0.5)
	f.region.Survey(l, geom.Box{Min: above, Max: above})
	if open, _ := f.region.Open(above); open {
		f.found = append(f.found, stitch{[2]int32{sheet.Number, other.Number}, [2]taps{tapsAt(sheet, point.at), tapsAt(other, at)}})
	}
}

// sew makes the two sides of each stitch agree, by the least change to their texels. Stitches
// share texels, so it takes a few rounds. Sheets that no stitch joins are sewn side by side.
func (w *Writer) sew(ctx context.Context) error {
	const rounds = 6
	quilts := w.quilts()
	return w.Pool.For(ctx, len(quilts), func(q int) {
		for _, sheet := range quilts[q] {
			c := &w.canvases[sheet]
			c.layers = slices.Clone(c.raw)
			for i := range c.layers {
				c.layers[i].texels = slices.Clone(c.layers[i].texels)
			}
		}
		for layer := range w.layers() {
			for range rounds {
				for _, sheet := range quilts[q] {
					for i := range w.canvases[sheet].stitches {
						s := &w.canvases[sheet].stitches[i]
						s.pull(&w.canvases[s.sheets[0]].layers[layer], &w.canvases[s.sheets[1]].layers[layer])
					}
				}
			}
		}
	})
}

// quilts returns each set of sheets that stitches hold together.
func (w *Writer) quilts() (quilts [][]int32) {
	neighbors := make([][]int32, len(w.canvases))
	for _, c := range w.canvases {
		for i := range c.stitches {
			if a, b := c.stitches[i].sheets[0], c.stitches[i].sheets[1]; i == 0 || c.stitches[i-1].sheets[1] != b {
				neighbors[a], neighbors[b] = append(neighbors[a], b), append(neighbors[b], a)
			}
		}
	}
	taken := make([]bool, len(neighbors))
	for first := range neighbors {
		if taken[first] || neighbors[first] == nil {
			continue
		}
		quilt := []int32{int32(first)}
		taken[first] = true
		for i := 0; i < len(quilt); i++ {
			for _, next := range neighbors[quilt[i]] {
				if !taken[next] {
					taken[next], quilt = true, append(quilt, next)
				}
			}
		}
		quilts = append(quilts, quilt)
	}
	return quilts
}

func (s *stitch) pull(a, b *picture) {
	const damping, closed = 0.05, 1.0 / 16
	here, there := a.blend(&s.taps[0]), b.blend(&s.taps[1])
	if here.Near(there, closed) {
		return
	}
	norm := float32(damping)
	for k := range 4 {
		norm += float32(s.taps[0].weights[k]*s.taps[0].weights[k]) + float32(s.taps[1].weights[k]*s.taps[1].weights[k])
	}
	a.nudge(&s.taps[0], there.Sub(here).Scale(1/norm))
	b.nudge(&s.taps[1], here.Sub(there).Scale(1/norm))
}

func (p *picture) nudge(t *taps, by rgb.Color) {
	for k, cell := range t.cells {
		c := p.texels[cell].AddScaled(by, t.weights[k])
		if c.R < 0 || c.G < 0 || c.B < 0 || c.R > 255 || c.G > 255 || c.B > 255 {
			c = c.Max(rgb.Color{}).Min(rgb.Gray(255))
		}
		p.texels[cell] = c
	}
}
