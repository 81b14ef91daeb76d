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

// A leap is a way across a gap that is worth a try.
type leap struct {
	from, to   *ledge
	start, end geom.Vec
	// effort is the share of the longest possible jump that it takes, and a little more if it is askew.
	effort float64
}

// addLeaps adds jumps across gaps. It works outward from the spawn points, so that no time goes to places
// that nobody gets to. Long falls are tried last, and only toward the triggers and items that are left.
func (f *finder) addLeaps() error {
	f.addTriggerLedges()
	everywhere := geom.NewBoxTree(len(f.zones), func(i int) geom.Box { return f.zones[i].bounds })
	leapt, dived := make([]bool, len(f.zones)), make([]bool, len(f.zones))
	for {
		var s scratch
		s.startTiming(len(f.zones))
		for _, a := range f.Spawns {
			f.flood(&s, f.zoneOf[a])
		}
		wave, goals, depth := takeNew(s.timed, leapt), everywhere, float64(deepestLeap)
		if wave == nil {
			if wave = takeNew(s.timed, dived); wave == nil {
				return nil
			}
			goals, depth = f.prizesLeft(), deepestDive
		}
		if err := f.gather(len(wave), func(s *scratch, i int) []Link { return f.leapsFrom(s, wave[i], goals, depth) }); err != nil {
			return err
		}
	}
}

// takeNew returns the zones that are not yet done, and marks them.
func takeNew(zones []int32, done []bool) (fresh []int32) {
	for _, z := range zones {
		if !done[z] {
			done[z], fresh = true, append(fresh, z)
		}
	}
	return fresh
}

// prizesLeft returns an index of the zones with a trigger or an item to which some spawn point has no way.
func (f *finder) prizesLeft() *geom.BoxTree {
	var s scratch
	started, visits := map[int32]bool{}, make([]int, len(f.zones))
	for _, a := range f.Spawns {
		if island := f.zone(a).island; a != 0 && !started[island] {
			started[island] = true
			s.startTiming(len(f.zones))
			f.flood(&s, f.zoneOf[a])
			for _, z := range s.timed {
				visits[z]++
			}
		}
	}
	wanted := make([]bool, len(f.zones))
	for _, a := range f.Homes {
		wanted[f.zoneOf[a]] = true
	}
	for _, trip := range f.Trips {
		wanted[f.zoneOf[trip.Area]] = true
	}
	return geom.NewBoxTree(len(f.zones), func(i int) geom.Box {
		if !wanted[i] || visits[i] == len(started) {
			return geom.EmptyBox()
		}
		return f.zones[i].bounds
	})
}

// flood lists the zones that a bot gets to from one, however long it takes.
func (f *finder) flood(s *scratch, from int32) {
	for s.queue = append(s.queue[:0], from); len(s.queue) > 0; {
		z := s.queue[len(s.queue)-1]
		s.queue = s.queue[:len(s.queue)-1]
		if s.times[z] != 0 {
			continue
		}
		s.times[z], s.timed = 1, append(s.timed, z)
		for _, w := range f.zones[z].ways {
			s.queue = append(s.queue, w.to)
		}
	}
}

// addTriggerLedges gives each trigger a rim to jump at.
func (f *finder) addTriggerLedges() {
	for _, trip := range f.Trips {
		if trip.Area == 0 {
			continue
		}
		z, a := f.zone(trip.Area), &f.Areas[trip.Area]
		z.bounds = geom.Box{Min: a.Bounds.Min.With(2, a.Center.Z), Max: a.Bounds.Max.With(2, a.Center.Z)}
		low, high := z.bounds.Min, z.bounds.Max
		corners := [...]geom.Vec{low, low.With(1, high.Y), high, low.With(0, high.X), low}
		for i, out := range [...]geom.Vec{{X: -1}, {Y: 1}, {X: 1}, {Y: -1}} {
			z.ledges = append(z.ledges, ledge{area.Border{A: corners[i], B: corners[i+1], Out: out}, trip.Area})
		}
	}
}

// leapsFrom returns the jumps from a zone to those of an index that lie at most some depth below it.
func (f *finder) leapsFrom(s *scratch, own int32, index *geom.BoxTree, depth float64) (links []Link) {
	z := &f.zones[own]
	if len(z.ledges) == 0 || f.fill(z.areas[0]).Has(world.Low|world.Harmful) || f.fill(z.areas[0]).Trigger != 0 {
		return nil
	}
	far := f.jumpLength(-depth)
	s.near = index.Search(s.near[:0], geom.Box{
		Min: z.bounds.Min.Sub(geom.V(far, far, depth)), Max: z.bounds.Max.Add(geom.V(far, far, f.jumpHeight()+f.World.Player.Step)),
	})
	if len(s.near) == 0 {
		return nil
	}
	s.startTiming(len(f.zones))
	f.spread(s, own, 1, leapHorizon)
	apart := func(other int32) float64 { return f.zones[other].center.Sub(z.center).Len() }
	slices.SortFunc(s.near, func(a, b int32) int { return cmp.Or(cmp.Compare(apart(a), apart(b)), cmp.Compare(a, b)) })
	for _, other := range s.near {
		time := surcharge(aas.Jump) + float64(walkTime*apart(other))
		if len(f.zones[other].ledges) == 0 || f.fill(f.zones[other].areas[0]).Has(world.Low|world.Harmful) || s.timeTo(other) < min(time+leapGain, leapHorizon+1) {
			continue
		}
		for _, l := range f.bestLeaps(z, &f.zones[other]) {
			if proved, ok := f.tryLeap(l); ok {
				links = append(links, proved)
				f.spread(s, other, min(time, leapHorizon-leapGain), leapHorizon)
				break
			}
		}
	}
	return links
}

// jumpLength returns how far a running jump carries to a floor at some height, or NaN if that is too high.
func (f *finder) jumpLength(height float64) float64 {
	body := &f.World.Player
	return min(body.Speed*f.flightTime(body.JumpSpeed, height-body.Step), longestLeap)
}

// bestLeaps returns the few easiest leaps between two zones that have a clear line.
func (f *finder) bestLeaps(from, to *zone) []leap {
	gap := area.Flat(to.bounds.Min.Sub(from.bounds.Max).Max(from.bounds.Min.Sub(to.bounds.Max)).Max(geom.Vec{})).Len()
	far := f.jumpLength(to.bounds.Min.Z - from.bounds.Max.Z)
	if !(gap < far) {
		return nil
	}
	var leaps []leap
	for i := range from.ledges {
		a := &from.ledges[i]
		for k := range to.ledges {
			b := &to.ledges[k]
			way := area.Flat(b.middle().Sub(a.middle()))
			if way.Dot(a.Out) <= 0 || way.Dot(b.Out) > 0 || way.Dot(way) > (far+ledgeLength)*(far+ledgeLength) {
				continue
			}
			start := a.nearest(b.nearest(a.middle()))
			end := b.nearest(start)
			way = area.Flat(end.Sub(start))
			length := way.Len()
			effort, square := length/f.jumpLength(end.Z-start.Z), way.Dot(a.Out)/length
			if effort < 1 && square > leastSquareness {
				// A short ledge is a poor place to start or to land.
				cramped := 1/(4+a.Len()) + 1/(4+b.Len())
				leaps = append(leaps, leap{a, b, start, end, effort + float64((1-square)/4) + cramped})
			}
		}
	}
	slices.SortStableFunc(leaps, func(a, b leap) int { return cmp.Compare(a.effort, b.effort) })
	best := leaps[:0]
	for _, l := range leaps[:min(len(leaps), 4*attempts)] {
		if len(best) < attempts && f.clearArc(l) {
			best = append(best, l)
		}
	}
	return best
}

// clearArc spares the simulation where a wall stands between two ledges.
func (f *finder) clearArc(l leap) bool {
	top := l.start.Lerp(l.end, 0.5).With(2, math.Max(l.start.Z+float64(f.jumpHeight()/2), l.end.Z+1))
	start, end := l.start.AddScaled(l.from.Out, -1).With(2, top.Z), l.end.AddScaled(l.to.Out, 1).Add(up(f.World.Player.Step))
	return f.Trace(start, top, world.Solid).Fraction == 1 && f.Trace(top, end, world.Solid).Fraction == 1
}

// tryLeap prefers to run off a ledge, which a bot does more surely than it jumps.
func (f *finder) tryLeap(c leap) (Link, bool) {
	l := move.Link{From: c.from.area, To: c.to.area, End: f.Areas[c.to.area].Center}
	l.Start = f.onFloor(l.From, c.start, c.from.Out.Neg(), 0.5)
	if f.fill(l.To).Trigger == 0 {
		l.End = f.onFloor(l.To, c.end, c.to.Out.Neg(), landingInset)
	}
	way := l.End.Sub(l.Start)
	for _, l.Travel = range []aas.Travel{aas.Ledge, aas.Jump} {
		if l.Travel == aas.Ledge && !(area.Flat(way).Len() < f.World.Player.Speed*f.flightTime(0, way.Z)) {
			continue
		}
		if proved, _, ok := f.prove(l, f.approaches(l)); ok {
			return proved, true
		}
	}
	return Link{}, false
}
