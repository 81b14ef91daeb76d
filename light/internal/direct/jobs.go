package direct

import (
	"context"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// Field is the light at each sample of an atlas.
type Field struct {
	Color []rgb.Color
	// Toward points to the light and is as long as it is bright. It is nil without a deluxemap.
	Toward []rgb.Color
}

// Surfaces lights the samples of an atlas.
func (e *Engine) Surfaces(ctx context.Context, atlas *chart.Atlas, log *diag.Log) (Field, error) {
	j := surfaceJob{atlas, Field{Color: make([]rgb.Color, len(atlas.Samples))}}
	if e.Options.Deluxe {
		j.Toward = make([]rgb.Color, len(atlas.Samples))
	}
	return j.Field, e.run(ctx, &j, log.Start("direct light", len(atlas.Blocks)))
}

type surfaceJob struct {
	*chart.Atlas
	Field
}

func (j *surfaceJob) blocks() int               { return len(j.Blocks) }
func (j *surfaceJob) bounds(block int) geom.Box { return j.Blocks[block].Bounds }

func (j *surfaceJob) load(w *worker, block int) {
	b := &j.Blocks[block]
	w.count, w.class, w.directions = len(b.Samples), b.Class, j.Toward != nil
	w.casters, w.Facing, w.Block.HalfLambert = w.Scene.Casters(int(b.Receive)), shade.Front, w.Engine.HalfLambert
	if b.TwoSided {
		w.Facing = shade.BothSides
	}
	near := float32(0)
	w.walled = 0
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

// Points lights some clouds. Detail within blindness of a point does not shadow it: the point
// stands for all the space around it.
func (e *Engine) Points(ctx context.Context, clouds []Cloud, blindness float32) error {
	return e.run(ctx, pointJob{clouds, blindness}, nil)
}

type pointJob struct {
	clouds    []Cloud
	blindness float32
}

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
	w.walled = 0
	for i, p := range points {
		if w.Level.NearSolid(geom.FromArray(p), float64(j.blindness)) {
			w.walled |= 1 << i
		}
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
