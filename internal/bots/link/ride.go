package link

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// A landing is a place beside a platform at one of its stops.
type landing struct {
	area int32
	at   geom.Vec
}

// addRides links the floors beside one stop of each platform with those beside the other.
func (f *finder) addRides() error {
	return f.gather(len(f.World.Platforms), func(_ *scratch, i int) (links []Link) {
		p := &f.World.Platforms[i]
		travel, stops := aas.Bobbing, 2
		if p.Lift {
			// A lift leaves its top only when nobody is on it.
			travel, stops = aas.Lift, 1
		}
		for stop := range stops {
			first, last := f.deck(p, stop), f.deck(p, 1-stop)
			exits := f.landings(last, func(l landing) bool {
				ride := move.Link{To: l.area, Travel: travel, Start: middleOfDeck(last), End: l.at}
				return f.arrives(ride, f.on(last, ride.Start).Follow(ride, false, nil))
			})
			entries := f.landings(first, func(l landing) bool {
				return f.on(first, l.at).Boards(move.Link{From: l.area, Travel: travel, Start: l.at, End: middleOfDeck(first)})
			})
			for _, from := range entries {
				// A bot waits until the top of a lift is below the start.
				start := from.at.With(2, max(from.at.Z, first.Max.Z-f.World.Player.Feet+2))
				for _, to := range exits {
					if f.zone(from.area) != f.zone(to.area) {
						l := move.Link{From: from.area, To: to.area, Travel: travel, Start: start, End: to.at}
						links = append(links, Link{l, surcharge(travel) + float64(100*p.Seconds), p, stop})
					}
				}
			}
		}
		return links
	})
}

// deck returns a platform at one of its stops, grown by the player.
func (f *finder) deck(p *world.Platform, stop int) geom.Box {
	return world.Volume{Bounds: p.Bounds.Moved(p.Stops[stop])}.Grown(f.World.Box(false)).Bounds
}

func middleOfDeck(deck geom.Box) geom.Vec { return deck.Center().With(2, deck.Max.Z+0.125) }

func (f *finder) on(deck geom.Box, origin geom.Vec) move.Player {
	p := move.Place(f.Map, origin, geom.Vec{})
	p.Platform = &deck
	return p
}

// landings returns, for each zone around a deck, the nearest place that passes a test.
func (f *finder) landings(deck geom.Box, serves func(landing) bool) (found []landing) {
	middle, half := middleOfDeck(deck), deck.Size().Scale(0.5)
	for _, gap := range [...]float64{8, 24, 48, 80} {
		for _, way := range [...][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 0.6}, {1, -0.6}, {-1, 0.6}, {-1, -0.6}, {0.6, 1}, {-0.6, 1}, {0.6, -1}, {-0.6, -1}} {
			beside := middle.Add(geom.V(half.X+gap, half.Y+gap, 0).Mul(geom.V(way[0], way[1], 0)))
			var l landing
			for _, lift := range [2]float64{move.Barrier, 1} {
				if l.area == 0 {
					l.at, l.area = f.Ground(beside.Add(up(lift)), lift+2*move.Barrier)
				}
			}
			known := slices.ContainsFunc(found, func(other landing) bool { return f.zone(other.area) == f.zone(l.area) })
			if fill := f.fill(l.area); l.area != 0 && !known && !fill.Has(world.Harmful|world.Low) && fill.Trigger == 0 && serves(l) {
				found = append(found, l)
			}
		}
	}
	return found
}

// underLift reports whether a point lies in a lift's shaft.
func (f *finder) underLift(p geom.Vec) bool {
	return slices.ContainsFunc(f.World.Platforms, func(lift world.Platform) bool {
		shaft := f.deck(&lift, 0).Union(f.deck(&lift, 1))
		return lift.Lift && shaft.Contains(p.With(2, math.Max(p.Z, shaft.Min.Z))) && p.Z > shaft.Min.Z-move.Barrier
	})
}
