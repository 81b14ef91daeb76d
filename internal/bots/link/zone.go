package link

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// A zone is a few areas that lie a short walk apart. One link serves from one zone to another, which spares
// most of the simulation.
type zone struct {
	areas  []int32
	center geom.Vec
	ledges []ledge
	// bounds holds the ledges.
	bounds geom.Box
	ways   []way
	// island is the same for all zones between which a bot can walk or swim.
	island int32
}

// A way is the quickest known link to another zone, with the time from center to center.
type way struct {
	to   int32
	time float64
}

// A ledge is a stretch of an area's border that no wall closes.
type ledge struct {
	area.Border
	area int32
}

type zoning struct {
	zones  []zone
	zoneOf []int32
}

// sets is a union-find forest.
type sets []int32

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = int32(i)
	}
	return s
}

func (s sets) find(i int32) int32 {
	for s[i] != i {
		s[i], i = s[s[i]], s[s[i]]
	}
	return i
}

func (s sets) join(a, b int32) {
	a, b = s.find(a), s.find(b)
	s[max(a, b)] = min(a, b)
}

func (f *finder) findZones() error {
	near, islands := newSets(len(f.Areas)), newSets(len(f.Areas))
	for _, links := range f.Out {
		for _, l := range links {
			from, to := &f.Areas[l.From], &f.Areas[l.To]
			back := slices.ContainsFunc(f.Out[l.To], func(other Link) bool { return other.To == l.From })
			if !back || (from.Fill.Contents^to.Fill.Contents)&(world.Harmful|world.DoNotEnter) != 0 {
				continue
			}
			islands.join(l.From, l.To)
			if from.Fill.Contents == to.Fill.Contents && area.Block(from.Center, zoneSize) == area.Block(to.Center, zoneSize) {
				near.join(l.From, l.To)
			}
		}
	}
	f.zones, f.zoneOf = make([]zone, 1), make([]int32, len(f.Areas))
	for i, a := range f.Areas {
		own := int32(i)
		if a.Floor == 0 && !a.Fill.Has(world.Liquid) && a.Fill.Trigger == 0 {
			continue
		}
		f.zoneOf[own] = f.zoneOf[near.find(own)]
		if f.zoneOf[own] == 0 {
			f.zoneOf[own], f.zones = int32(len(f.zones)), append(f.zones, zone{island: islands.find(own)})
		}
		z := f.zone(own)
		z.areas = append(z.areas, own)
		z.center = z.center.Lerp(a.Center, 1/float64(len(z.areas)))
	}
	for _, links := range f.Out {
		for _, l := range links {
			f.connect(l)
		}
	}
	return f.pool.For(f.ctx, len(f.zones), func(i int) { f.findLedges(&f.zones[i]) })
}

func (f *finder) zone(a int32) *zone { return &f.zones[f.zoneOf[a]] }

// connect notes a link among the ways between zones, unless routes avoid it.
func (f *finder) connect(l Link) {
	from, to := f.zone(l.From), f.zone(l.To)
	if from == to || !l.Travel.Ordinary() || f.fill(l.To).Contents&^f.fill(l.From).Contents&(world.Harmful|world.DoNotEnter) != 0 {
		return
	}
	w := way{f.zoneOf[l.To], l.Time + float64(walkTime*(from.center.Sub(l.Start).Len()+to.center.Sub(l.End).Len()))}
	if i := slices.IndexFunc(from.ways, func(old way) bool { return old.to == w.to }); i >= 0 {
		from.ways[i].time = min(from.ways[i].time, w.time)
		return
	}
	from.ways = append(from.ways, w)
}

func (f *finder) findLedges(z *zone) {
	z.bounds = geom.EmptyBox()
	for _, own := range z.areas {
		if fill := f.fill(own); fill.Has(world.Liquid) || fill.Trigger != 0 {
			continue
		}
		for _, run := range f.runs[own] {
			if run.Beyond != 0 && (!f.fill(run.Beyond).Has(world.Harmful) || f.fill(own).Has(world.Harmful)) {
				continue
			}
			pieces := math.Ceil(run.Len() / ledgeLength)
			for i := range int(pieces) {
				l := ledge{run, own}
				l.A, l.B = run.A.Lerp(run.B, float64(i)/pieces), run.A.Lerp(run.B, float64(i+1)/pieces)
				beyond := l.middle().AddScaled(l.Out, 1)
				if f.LeafAt(beyond.Add(up(1))) != 0 || f.LeafAt(beyond.Add(up(f.jumpHeight()))) != 0 {
					z.ledges, z.bounds = append(z.ledges, l), z.bounds.Add(l.A).Add(l.B)
				}
			}
		}
	}
}

func (l *ledge) middle() geom.Vec { return l.A.Lerp(l.B, 0.5) }

// nearest returns the point that is nearest to p as seen from above, though not at a very end.
func (l *ledge) nearest(p geom.Vec) geom.Vec {
	along := area.Flat(l.B.Sub(l.A))
	length := along.Len()
	margin := min(ledgeMargin/length, 0.5)
	return l.A.Lerp(l.B, min(max(p.Sub(l.A).Dot(along)/(length*length), margin), 1-margin))
}

// scratch is a worker's memory.
type scratch struct {
	// times holds how soon a bot gets to each zone that is listed in timed. It is 0 for the others.
	times []float64
	timed []int32
	queue []int32
	near  []int32
}

// startTiming forgets the times of an earlier search.
func (s *scratch) startTiming(zones int) {
	if s.times == nil {
		s.times = make([]float64, zones)
	}
	for _, z := range s.timed {
		s.times[z] = 0
	}
	s.timed = s.timed[:0]
}

// timeTo returns how soon a bot gets to a zone, which is infinite beyond the horizon of the search.
func (s *scratch) timeTo(zone int32) float64 {
	if s.times[zone] == 0 {
		return math.Inf(1)
	}
	return s.times[zone]
}

// spread lowers the times of the zones, up to a horizon, given that a bot is in one of them at some time.
func (f *finder) spread(s *scratch, from int32, time, horizon float64) {
	s.queue = s.queue[:0]
	arrive := func(z int32, time float64) {
		if time < s.timeTo(z) && time <= horizon {
			s.times[z], s.timed, s.queue = time, append(s.timed, z), append(s.queue, z)
		}
	}
	arrive(from, time)
	for i := 0; i < len(s.queue); i++ {
		z := s.queue[i]
		for _, w := range f.zones[z].ways {
			arrive(w.to, s.times[z]+w.time)
		}
	}
}
