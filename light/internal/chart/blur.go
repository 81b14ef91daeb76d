package chart

import (
	"context"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// Blur averages the value of each sample with those of its links, some number of times.
// It thus never reaches across a wall or a crease.
func Blur(ctx context.Context, pool par.Pool, samples []Sample, values []rgb.Color, passes int) error {
	const chunk = 4096
	from, to := values, make([]rgb.Color, len(values))
	for step := range 2 * passes {
		err := pool.For(ctx, (len(values)+chunk-1)/chunk, func(part int) {
			for i := part * chunk; i < min((part+1)*chunk, len(values)); i++ {
				to[i] = from[i]
				for _, link := range samples[i].Links[step%2*2:][:2] {
					if link != None {
						to[i] = to[i].AddScaled(from[link].Sub(from[i]), 0.25)
					}
				}
			}
		})
		if err != nil {
			return err
		}
		from, to = to, from
	}
	return nil
}

// Filter blurs the values of a sheet's samples with a box whose outermost texels count half. It follows
// the links, so it never reaches across a wall. values may be nil, and scratch is memory to reuse.
func (a *Atlas) Filter(sheet *Sheet, values []rgb.Color, radius int, scratch *[]rgb.Color) {
	if radius == 0 || values == nil {
		return
	}
	for axis := range 2 {
		blurred := (*scratch)[:0]
		for _, sample := range sheet.Cells {
			if sample != None {
				blurred = append(blurred, a.meanAlong(sample, axis, radius, values))
			}
		}
		*scratch = blurred
		for _, sample := range sheet.Cells {
			if sample != None {
				values[sample], blurred = blurred[0], blurred[1:]
			}
		}
	}
}

func (a *Atlas) meanAlong(sample int32, axis, radius int, values []rgb.Color) rgb.Color {
	sum, total := values[sample], float32(1)
	for way := 2 * axis; way < 2*axis+2; way++ {
		at := a.Samples[sample].Links[way]
		for step := 1; step <= radius && at != None; step++ {
			weight := float32(1)
			if step == radius {
				weight = 0.5
			}
			sum, total = sum.AddScaled(values[at], weight), total+weight
			at = a.Samples[at].Links[way]
		}
	}
	return sum.Scale(1 / total)
}
