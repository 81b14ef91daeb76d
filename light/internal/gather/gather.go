// Package gather adds what depends on a point's whole view: bounced light, dirt and flood light.
//
// All three come from one set of rays, traced from every second texel each way. What each ray hit
// is kept, so a further bounce costs only look-ups.
package gather

import (
	"context"
	"math"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Gatherer holds what the surfaces see. Set its exported fields, then call Surfaces.
type Gatherer struct {
	Atlas   *chart.Atlas
	Scene   *shadow.Scene
	Fill    *source.Fill
	Options *settings.Light
	Log     *diag.Log
	Pool    par.Pool

	// nodes are the samples that rays start from, linked to each other. nodeOf has the nearest to each sample.
	nodes  []chart.Sample
	nodeOf []int32
	groups []group
	// covered marks the samples that have something within a texel above them.
	covered []bool
	// finishes has one entry for each surface, and targets for each triangle of the scene.
	finishes []finish
	targets  []target
	// For each node, added is its flood and bounced light, clean the share of light that dirt leaves,
	// and reflected all that it has given off.
	added, clean, reflected []rgb.Color
}

// A finish is how a surface takes part.
type finish struct {
	albedo rgb.Color
	flood  source.Flood
}

// Reflectance is the share of its light that a white surface gives off again. Maps were tuned with it.
const Reflectance = 500 * 0.375 * 0.75 / 255

// Surfaces adds to the light of the samples, and darkens it with dirt.
func (g *Gatherer) Surfaces(ctx context.Context, field direct.Field) error {
	surfaces := g.Atlas.Level.Surfaces
	wanted := g.Options.Bounces > 0 || g.Options.Dirty || g.Fill.Flood != (source.Flood{})
	g.finishes = make([]finish, len(surfaces))
	for i := range surfaces {
		g.finishes[i].flood = source.FloodOf(surfaces[i].Shader.Flood, g.Options)
		wanted = wanted || surfaces[i].Shader.Flood != nil
	}
	if !wanted {
		return nil
	}
	steps := []func(context.Context) error{
		g.findCover, g.prepare, g.trace,
		func(ctx context.Context) error { return g.bounce(ctx, field.Color) },
		func(ctx context.Context) error {
			return chart.Blur(ctx, g.Pool, g.nodes, g.added, 2)
		},
		func(ctx context.Context) error { return g.apply(ctx, field) },
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// bounce passes the light from node to node until it has been reflected often enough, or is too faint to matter.
func (g *Gatherer) bounce(ctx context.Context, light []rgb.Color) error {
	const faint, brightest = 0.01, 1e9
	if g.Options.Bounces == 0 {
		return nil
	}
	leaving, next := g.firstReflection(light), make([]rgb.Color, len(g.nodes))
	g.reflected = make([]rgb.Color, len(g.nodes))
	peaks := make([]float32, len(g.groups))
	task := g.Log.Start("bounce", g.Options.Bounces)
	for bounce := range g.Options.Bounces {
		g.holdBack(leaving)
		err := g.Pool.For(ctx, len(g.groups), func(index int) {
			group := &g.groups[index]
			peaks[index] = 0
			for lane, n := 0, group.first; n < group.end; lane, n = lane+1, n+1 {
				arriving := group.receive(lane, leaving)
				g.added[n], g.reflected[n] = g.added[n].Add(arriving), g.reflected[n].Add(leaving[n])
				next[n] = g.reflect(n, arriving).Min(rgb.Gray(brightest))
				peaks[index] = max(peaks[index], next[n].Peak())
			}
		})
		peak := float32(0)
		for _, p := range peaks {
			peak = max(peak, p)
		}
		if err != nil || peak < faint {
			task.Advance(g.Options.Bounces - bounce)
			return err
		}
		leaving, next = next, leaving
		task.Advance(1)
	}
	return nil
}

// holdBack keeps a texel that a wall splits from shining on the far side more brightly than that side does.
func (g *Gatherer) holdBack(leaving []rgb.Color) {
	for _, sheet := range g.Atlas.Sheets {
		for _, wall := range sheet.Walls {
			// Rays take the nearest texel, so a lesser share is never seen.
			if wall.Share >= 0.5 && sheet.Cells[wall.From] != chart.None {
				near, far := g.nodeOf[sheet.Cells[wall.From]], g.nodeOf[sheet.Cells[wall.To]]
				leaving[near] = leaving[near].Min(leaving[far])
			}
		}
	}
}

func (g *Gatherer) reflect(node int32, arriving rgb.Color) rgb.Color {
	return arriving.Mul(g.clean[node]).Mul(g.finishes[g.nodes[node].Surface].albedo)
}

// firstReflection returns what each node gives off of the mean light on its samples.
func (g *Gatherer) firstReflection(light []rgb.Color) []rgb.Color {
	leaving, counts := make([]rgb.Color, len(g.nodes)), make([]float32, len(g.nodes))
	for sample, n := range g.nodeOf {
		leaving[n], counts[n] = leaving[n].Add(light[sample]), counts[n]+1
	}
	for n := range leaving {
		leaving[n] = g.reflect(int32(n), leaving[n].Scale(1/counts[n]).Add(g.added[n]).Max(rgb.Color{}))
	}
	return leaving
}

func (g *Gatherer) apply(ctx context.Context, field direct.Field) error {
	// Light from all around tilts a deluxemap toward the normal less than a lamp of its strength would.
	const diffuseLean = 0.25 * math.Sqrt2
	return g.Pool.For(ctx, len(g.Atlas.Blocks), func(block int) {
		for _, sample := range g.Atlas.Blocks[block].Samples {
			added, clean := g.interpolate(sample)
			if field.Color[sample] = field.Color[sample].Add(added).Mul(clean); field.Toward != nil {
				normal := rgb.Of(geom.FromArray(g.Atlas.Samples[sample].Normal))
				field.Toward[sample] = field.Toward[sample].AddScaled(normal, added.Peak()*diffuseLean)
			}
		}
	})
}
