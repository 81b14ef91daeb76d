package minimap

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// solid is a brush. Its first six planes face along the axes, and so bound it.
type solid []geom.Plane

func solidsOf(file *bsp.File) (solids []solid) {
	if len(file.Models) == 0 {
		return nil
	}
	isSky := func(side bsp.Side) bool { return query.Flagged(file, side.Shader, bsp.SurfaceSky) }
	for _, brush := range query.Part(file.Brushes, file.Models[0].Brushes) {
		sides := query.Part(file.Sides, brush.Sides)
		if file.Shaders[brush.Shader].Contents&bsp.ContentsSolid != 0 && len(sides) >= 6 && !slices.ContainsFunc(sides, isSky) {
			solids = append(solids, query.Compiled{File: file}.BrushPlanes(brush))
		}
	}
	return solids
}

// thickness returns the length of the upright line through a point that lies inside the solid.
func (s solid) thickness(x, y float64) float64 {
	bottom, top := float64(-geom.MaxCoord), float64(geom.MaxCoord)
	for _, plane := range s {
		switch room := -plane.Distance(geom.V(x, y, 0)); {
		case plane.Normal.Z > 0:
			top = min(top, room/plane.Normal.Z)
		case plane.Normal.Z < 0:
			bottom = max(bottom, room/plane.Normal.Z)
		case room < 0:
			return 0
		}
	}
	return max(top-bottom, 0)
}

func (p *Picture) measureRow(solids []solid, row, samples int) {
	density, size := p.density[row*p.size:][:p.size], p.Bounds.Size()
	step := size.Scale(1 / float64(p.size))
	for sample := range samples {
		// Points spread evenly in the pixel, the first at its middle across.
		_, across := math.Modf(0.5 + float64(float64(sample)*math.Phi))
		y := p.Bounds.Min.Y + float64((float64(row)+(float64(sample)+0.5)/float64(samples))*step.Y)
		for _, s := range solids {
			if y < -s[2].Dist || y > s[3].Dist {
				continue
			}
			column := func(x float64) int { return int(min(max((x-p.Bounds.Min.X)/step.X, 0), float64(p.size-1))) }
			for i := column(-s[0].Dist); i <= column(s[1].Dist); i++ {
				density[i] += s.thickness(p.Bounds.Min.X+float64((float64(i)+across)*step.X), y) / (size.Z * float64(samples))
			}
		}
	}
}
