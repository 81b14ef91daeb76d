package link

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// A drop is a ledge with what lies below it.
type drop struct {
	*ledge
	// top is on the ledge. bottom is in the area below, which is 0 for the void or a steep slope.
	top, bottom geom.Vec
	below       int32
}

// dropFrom looks down from some distance beyond a ledge.
func (f *finder) dropFrom(l *ledge, distance float64) (drop, bool) {
	middle := l.middle()
	over := f.Trace(middle.AddScaled(l.Out, -0.1).Add(up(1)), middle.AddScaled(l.Out, distance).Add(up(1)), world.Solid).End
	if over.Sub(middle).Dot(l.Out) < 0.5 {
		return drop{}, false
	}
	d, depth := drop{ledge: l, top: middle}, over.Z-f.World.Bounds.Min.Z
	hit := f.Trace(over, over.Sub(up(depth)), world.Solid|liquid)
	d.bottom = hit.End
	if inside := hit.End.Sub(up(1)); f.fill(f.At(inside)).Has(liquid) {
		d.bottom, d.below = inside, f.At(inside)
	} else if hit.Normal.Z >= f.World.Player.FloorNormal && f.zoneOf[f.OfLeaf[hit.Leaf]] != 0 {
		d.below = f.OfLeaf[hit.Leaf]
	}
	return d, true
}

// dropsOf returns a zone's drops, by the zone below and then with the widest first.
func (f *finder) dropsOf(z *zone, distance float64) (drops []drop) {
	for i := range z.ledges {
		if d, open := f.dropFrom(&z.ledges[i], distance); open && f.zone(d.below) != z {
			drops = append(drops, d)
		}
	}
	slices.SortStableFunc(drops, func(a, b drop) int {
		return cmp.Or(cmp.Compare(f.zoneOf[a.below], f.zoneOf[b.below]), cmp.Compare(b.Len(), a.Len()))
	})
	return drops
}

// addDrops links each zone with those below its ledges: down by a step off, and up by a jump.
func (f *finder) addDrops() error {
	return f.gather(len(f.zones), func(s *scratch, i int) (links []Link) {
		z := &f.zones[i]
		if len(z.ledges) == 0 {
			return nil
		}
		s.startTiming(len(f.zones))
		f.spread(s, int32(i), 1, shortWalk)
		// tries counts, for each zone below, the attempts down and up. A success uses them all.
		tries := map[int32][2]int{}
		for _, d := range f.dropsOf(z, dropReach) {
			below := f.zoneOf[d.below]
			used := tries[below]
			if s.timeTo(below) <= shortWalk && f.zones[below].island == z.island {
				continue
			}
			for way, attempt := range [2]func(drop) (Link, bool){f.stepOff, f.climb} {
				if used[way] >= attempts || way == 1 && !f.climbable(d) {
					continue
				}
				used[way]++
				if l, ok := attempt(d); ok {
					links = append(links, l)
					if below != 0 {
						used[way] = attempts
					}
				}
			}
			tries[below] = used
		}
		return links
	})
}

func (f *finder) stepOff(d drop) (Link, bool) {
	if f.fill(d.below).Has(world.Harmful) || d.bottom.Z <= f.World.Bounds.Min.Z+1 {
		f.Brinks[d.area] = true
		return Link{}, false
	}
	l := move.Link{From: d.area, To: d.below, Travel: aas.Ledge, Start: f.onFloor(d.area, d.top, d.Out.Neg(), 0.5), End: d.bottom}
	approaches := f.approaches(l)
	proved, outcome, ok := f.prove(l, approaches)
	if !ok && outcome.Fate == move.Arrived && f.zone(outcome.Area) != f.zone(d.area) {
		// A slope or a trigger has taken the bot elsewhere, which may serve as well.
		l.To, l.End = outcome.Area, outcome.At
		proved, outcome, ok = f.prove(l, approaches)
	}
	f.Brinks[d.area] = f.Brinks[d.area] || outcome.Fate == move.Died
	if f.underLift(l.End) {
		proved.Time += liftShaftTime
	}
	return proved, ok
}

func (f *finder) climbable(d drop) bool {
	return d.below != 0 && f.fill(d.below).Trigger == 0 && !f.fill(d.area).Has(world.Harmful) &&
		d.top.Z-d.bottom.Z <= f.jumpHeight()+f.World.Player.Step
}

// climb tries a jump up onto a ledge, from the floor or out of a liquid.
func (f *finder) climb(d drop) (Link, bool) {
	l := move.Link{From: d.below, To: d.area, Travel: aas.Barrier, Start: d.bottom, End: f.onFloor(d.area, d.top, d.Out.Neg(), landingInset)}
	if f.fill(d.below).Has(liquid) {
		l.Travel, l.Start = aas.WaterJump, f.Trace(d.bottom, d.bottom.Sub(up(8)), world.Solid).End
	}
	proved, _, ok := f.prove(l, f.approaches(l))
	return proved, ok
}

// addRocketJumps adds a way up to each ledge near a prize, where the other ways are long.
func (f *finder) addRocketJumps() error {
	body := &f.World.Player
	if body.RocketSpeed == 0 {
		return nil
	}
	highest := f.rise(body.JumpSpeed+body.RocketSpeed) - rocketMargin
	return f.gather(len(f.Homes), func(s *scratch, i int) []Link {
		home := f.Homes[i]
		if home == 0 || !f.World.Items[i].Prize {
			return nil
		}
		s.startTiming(len(f.zones))
		f.spread(s, f.zoneOf[home], 1, shortWalk)
		left := attempts
		for _, z := range slices.Clone(s.timed) {
			if f.zones[z].island != f.zone(home).island {
				continue
			}
			for _, d := range f.dropsOf(&f.zones[z], rocketReach) {
				height := d.top.Z - d.bottom.Z
				if d.below == 0 || f.fill(d.below) != (world.Fill{}) || height > highest || height < f.jumpHeight()+body.Step || left == 0 {
					continue
				}
				s.startTiming(len(f.zones))
				f.spread(s, f.zoneOf[d.below], 1, surcharge(aas.RocketJump))
				if s.times[z] != 0 {
					continue
				}
				left--
				l := move.Link{From: d.below, To: d.area, Travel: aas.RocketJump, Start: d.bottom, End: f.onFloor(d.area, d.top, d.Out.Neg(), 2*landingInset)}
				if proved, _, ok := f.prove(l, f.approaches(l)); ok {
					return []Link{proved}
				}
			}
		}
		return nil
	})
}

// Rest returns where a player stands or swims to take an item, and the area there, or 0.
func Rest(m *area.Map, item world.Spot) (geom.Vec, int32) {
	p, fits := Free(m, item.Origin, itemReach)
	if !fits && !item.Suspended {
		// An item is smaller than a player, and may fall out of a shaft or a clip brush.
		p, fits = Free(m, m.World.DropItem(item.Origin), itemReach)
	}
	if !fits {
		return p, 0
	}
	depth := p.Z - m.World.Bounds.Min.Z
	if item.Suspended {
		depth = itemReach + m.World.Player.Feet
	}
	rest, own := m.Ground(p, depth)
	if own == 0 && m.Areas[m.At(p)].Fill.Has(liquid) {
		return p, m.At(p)
	}
	return rest, own
}
