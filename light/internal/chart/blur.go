package chart

import (
	"context"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// Blur averages the value of each sample with those of its links, some number of times that may
// depend on the sample. It thus never reaches across a wall or a crease.
func Blur(ctx context.Context, pool par.Pool, samples []Sample, values []rgb.Color, passes func(*Sample) int) error {
	const chunk = 4096
	most := 0
	for i := range samples {
		most = max(most, passes(&samples[i]))
	}
	if most == 0 {
		return nil
	}
	from, to := values, make([]rgb.Color, len(values))
	for step := range 2 * most {
		err := pool.For(ctx, (len(values)+chunk-1)/chunk, func(part int) {
			for i := part * chunk; i < min((part+1)*chunk, len(values)); i++ {
				if to[i] = from[i]; step/2 >= passes(&samples[i]) {
					continue
				}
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
