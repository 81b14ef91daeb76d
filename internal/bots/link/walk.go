package link

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// addWalks adds the links that need no proof, since the areas touch.
func (f *finder) addWalks() error {
	return f.pool.For(f.ctx, len(f.Areas), func(i int) {
		own := int32(i)
		f.runs[own] = joinBorders(f.Areas[own].Borders)
		if f.fill(own).Trigger == 0 {
			f.Out[own] = append(f.walks(own), f.swims(own)...)
		}
	})
}

// joinBorders sorts borders by what lies beyond them, and joins those that go on in one line.
func joinBorders(borders []area.Border) []area.Border {
	heading := func(b *area.Border) int { return int(math.Round(b.Out.X*64))<<8 + int(math.Round(b.Out.Y*64)) }
	along := func(b *area.Border) float64 { return b.A.Dot(geom.Vec{X: b.Out.Y, Y: -b.Out.X}) }
	slices.SortStableFunc(borders, func(a, b area.Border) int {
		if a.Beyond != b.Beyond {
			return cmp.Compare(a.Beyond, b.Beyond)
		}
		return cmp.Or(cmp.Compare(heading(&a), heading(&b)), cmp.Compare(along(&a), along(&b)))
	})
	runs := make([]area.Border, 0, len(borders))
	for _, b := range borders {
		if n := len(runs) - 1; n >= 0 && runs[n].Beyond == b.Beyond && heading(&runs[n]) == heading(&b) && runs[n].B.Sub(b.A).Len() < 1 {
			runs[n].B = b.B
			continue
		}
		runs = append(runs, b)
	}
	return runs
}

// walks returns a link through the middle of the widest border with each neighbour.
func (f *finder) walks(own int32) (links []Link) {
	for runs := f.runs[own]; len(runs) > 0; {
		widest, width, to := runs[0], 0.0, runs[0].Beyond
		for ; len(runs) > 0 && runs[0].Beyond == to; runs = runs[1:] {
			if width += runs[0].Len(); runs[0].Len() > widest.Len() {
				widest = runs[0]
			}
		}
		if to == 0 || f.fill(own).Has(world.Liquid) && f.fill(to).Has(world.Liquid) {
			continue
		}
		middle := widest.A.Lerp(widest.B, 0.5)
		l := Link{Link: move.Link{From: own, To: to, Travel: aas.Walk}, Time: 1 + float64(narrowTime*max(0, 1-width/narrow))}
		l.Start, l.End = f.onFloor(own, middle, widest.Out.Neg(), 0.1), f.onFloor(to, middle, widest.Out, walkPast)
		switch low := f.fill(to).Has(world.Low); {
		case low && f.fill(own).Has(world.Low):
			l.Travel = aas.Crouch
		case low:
			l.Time += duckTime
		}
		links = append(links, l)
	}
	return links
}

// onFloor returns a point on an area's floor, up to some distance in one direction from a point on its border.
func (f *finder) onFloor(own int32, border, inward geom.Vec, distance float64) geom.Vec {
	step := f.World.Player.Step + 1
	for ; distance >= 0.05; distance /= 3 {
		for _, lift := range [2]float64{1, step} {
			if p, found := f.Ground(border.AddScaled(inward, distance).Add(up(lift)), lift+step+distance); found == own {
				return p
			}
		}
	}
	return border.Add(up(area.Hover))
}

// swims returns a link through the largest opening to each neighbour.
func (f *finder) swims(own int32) (links []Link) {
	openings := f.Areas[own].Openings
	slices.SortStableFunc(openings, func(a, b area.Opening) int {
		return cmp.Or(cmp.Compare(a.Beyond, b.Beyond), cmp.Compare(b.Size, a.Size))
	})
	for i, o := range openings {
		if i > 0 && openings[i-1].Beyond == o.Beyond || o.Size < 1 {
			continue
		}
		// A bot swims at the start until its area changes, so the start lies beyond the opening.
		past := o.Center.AddScaled(o.Out, 2)
		time := 1 + float64(narrowTime*max(0, 1-o.Size/(narrow*narrow)))
		links = append(links, Link{Link: move.Link{From: own, To: o.Beyond, Travel: aas.Swim, Start: past, End: past}, Time: time})
	}
	return links
}
