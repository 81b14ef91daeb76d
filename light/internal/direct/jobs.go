package direct

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Field is the light at each sample of an atlas.
type Field struct {
	Color []rgb.Color
	// Toward points to the light and is as long as it is bright. It is nil without a deluxemap.
	Toward []rgb.Color
}

// Surfaces lights the samples of an atlas. Lights are blurred by their filter radius, so those of
// each radius are summed in a pass of their own.
func (e *Engine) Surfaces(ctx context.Context, atlas *chart.Atlas, log *diag.Log) (Field, error) {
	radii := []float64{0}
	for i := range e.Lights {
		radii = append(radii, e.Lights[i].FilterRadius)
	}
	slices.Sort(radii)
	radii = slices.Compact(radii)
	task := log.Start("direct light", len(atlas.Blocks)*len(radii))
	total := e.newField(atlas)
	j := surfaceJob{Atlas: atlas, Field: total}
	for pass, radius := range radii {
		if pass == 1 {
			j.Field = e.newField(atlas)
		}
		j.radius, j.lit = radius, make([]bool, len(atlas.Blocks))
		if err := e.run(ctx, &j, task); err != nil {
			return total, err
		}
		sheets := j.litSheets()
		err := par.ForScratch(ctx, e.Pool, len(sheets), func(scratch *[]rgb.Color, i int) {
			texels := e.filterTexels(sheets[i], radius)
			atlas.Filter(sheets[i], j.Color, texels, scratch)
			atlas.Filter(sheets[i], j.Toward, texels, scratch)
		})
		if err != nil {
			return total, err
		}
		if pass > 0 {
			j.moveTo(total, sheets)
		}
	}
	return total, nil
}

func (e *Engine) newField(atlas *chart.Atlas) Field {
	f := Field{Color: make([]rgb.Color, len(atlas.Samples))}
	if e.Options.Deluxe {
		f.Toward = make([]rgb.Color, len(atlas.Samples))
	}
	return f
}

// filterTexels returns the radius in texels by which a light is blurred on a sheet: the larger of
// the light's and the shader's own, and at least one if there is any.
func (e *Engine) filterTexels(sheet *chart.Sheet, lightRadius float64) int {
	radius := max(lightRadius, e.Level.Surfaces[sheet.Surfaces[0]].Shader.FilterRadius)
	if radius <= 0 && !e.Options.Filter {
		return 0
	}
	return int(max(1, min(radius/sheet.Step, float64(e.Options.PageSize))))
}

// A surfaceJob lights an atlas with the lights of one filter radius.
type surfaceJob struct {
	*chart.Atlas
	Field
	radius float64
	// lit marks the blocks that those lights may reach.
	lit []bool
}

func (j *surfaceJob) litSheets() (sheets []*chart.Sheet) {
	seen := make([]bool, len(j.Sheets))
	for block, lit := range j.lit {
		if !lit || j.Blocks[block].Vertex {
			continue
		}
		for _, sample := range j.Blocks[block].Samples {
			if sheet := j.SheetOf[j.Samples[sample].Surface]; !seen[sheet.Number] {
				seen[sheet.Number], sheets = true, append(sheets, sheet)
			}
		}
	}
	return sheets
}

// moveTo adds the job's light to a total, and leaves the job's own field black for the next pass.
func (j *surfaceJob) moveTo(total Field, sheets []*chart.Sheet) {
	move := func(samples []int32) {
		for _, i := range samples {
			if i == chart.None {
				continue
			}
			total.Color[i], j.Color[i] = total.Color[i].Add(j.Color[i]), rgb.Color{}
			if j.Toward != nil {
				total.Toward[i], j.Toward[i] = total.Toward[i].Add(j.Toward[i]), rgb.Color{}
			}
		}
	}
	for _, sheet := range sheets {
		move(sheet.Cells)
	}
	for block, lit := range j.lit {
		if lit && j.Blocks[block].Vertex {
			move(j.Blocks[block].Samples)
		}
	}
}

func (j *surfaceJob) takes(light *source.Light) bool { return light.FilterRadius == j.radius }
func (j *surfaceJob) blocks() int                    { return len(j.Blocks) }
func (j *surfaceJob) bounds(block int) geom.Box      { return j.Blocks[block].Bounds }

func (j *surfaceJob) load(w *worker, block int) {
	b := &j.Blocks[block]
	w.count, w.class, w.directions = len(b.Samples), b.Class, j.Toward != nil
	w.casters, w.Facing, w.Block.HalfLambert = w.Scene.Casters(int(b.Receive)), shade.Front, w.Engine.HalfLambert
	if b.TwoSided {
		w.Facing = shade.BothSides
	}
	near := float32(0)
	if w.atlas, w.texels = j.Atlas, b.Samples; b.Vertex {
		near, w.texels = chart.VertexBlindness, nil
	}
	for i, sample := range b.Samples {
		shade.Put(&w.Rays.Origin, i, j.Samples[sample].Position)
		shade.Put(&w.Normal, i, j.Samples[sample].Normal)
		w.Rays.Near[i] = near
	}
}

func (j *surfaceJob) store(w *worker, block int) {
	j.lit[block] = true
	for i, sample := range j.Blocks[block].Samples {
		if j.Color[sample] = shade.ColorAt(&w.sum, i); j.Toward != nil {
			j.Toward[sample] = shade.ColorAt(&w.toward, i)
		}
	}
}

// Glow is the light at a point in open space.
type Glow struct {
	// Total is the sum of the lights, and Toward of their directions, each as long as it is bright.
	// Directed is the light on a surface that faces Toward.
	Total, Directed, Toward rgb.Color
}

// Cloud is up to 64 points in open space that lie near each other.
type Cloud struct {
	Points [][3]float32
	// Glows has a place for each point.
	Glows []Glow
}

// Points lights some clouds. Detail within blindness of a point shadows it only where it would shadow
// a player who stood there.
func (e *Engine) Points(ctx context.Context, clouds []Cloud, blindness float32) error {
	return e.run(ctx, pointJob{clouds, blindness}, nil)
}

type pointJob struct {
	clouds    []Cloud
	blindness float32
}

func (j pointJob) takes(*source.Light) bool { return true }

func (j pointJob) blocks() int { return len(j.clouds) }

func (j pointJob) bounds(block int) geom.Box {
	box := geom.EmptyBox()
	for _, p := range j.clouds[block].Points {
		box = box.Add(geom.FromArray(p))
	}
	return box
}

func (j pointJob) load(w *worker, block int) {
	points := j.clouds[block].Points
	w.count, w.class, w.directions, w.texels = len(points), chart.Class{}, true, nil
	w.casters, w.Facing, w.Block.HalfLambert, w.Normal = w.Scene.Casters(1)&^shadow.Patches, shade.Everywhere, false, shade.Vectors{}
	for i, p := range points {
		shade.Put(&w.Rays.Origin, i, p)
		w.Rays.Near[i] = j.blindness
	}
}

func (j pointJob) store(w *worker, block int) {
	for i := range w.count {
		shade.Put(&w.Normal, i, shade.At(&w.toward, i).Unit().Array32())
	}
	var directed shade.Vectors
	for i := range w.beams {
		b := &w.beams[i]
		w.Project(&b.vectors, b.lit)
		w.Add(&directed, &w.Amount, b.lit, &b.color)
	}
	for i := range w.count {
		j.clouds[block].Glows[i] = Glow{shade.ColorAt(&w.sum, i), shade.ColorAt(&directed, i), shade.ColorAt(&w.toward, i)}
	}
}

func (j *surfaceJob) prepare(*worker, int) {}

func (j pointJob) prepare(w *worker, block int) { w.survey(j.clouds[block].Points, j.blindness) }
