package aas

import (
	"container/heap"
	"math"
	"slices"
)

// A visit is an arrival in an area.
type visit struct {
	area, link int32
	time       int
}

type visits []visit

func (v *visits) Len() int           { return len(*v) }
func (v *visits) Less(i, j int) bool { return (*v)[i].time < (*v)[j].time }
func (v *visits) Swap(i, j int)      { (*v)[i], (*v)[j] = (*v)[j], (*v)[i] }
func (v *visits) Push(x any)         { *v = append(*v, x.(visit)) }
func (v *visits) Pop() (last any) {
	last, *v = (*v)[len(*v)-1], (*v)[:len(*v)-1]
	return last
}

// crossing returns the time that the engine charges for the way between two points of an area.
func (f *File) crossing(area int32, a, b [3]float32) int {
	rate, squares := 0.33, 0.0
	if s := &f.Settings[area]; s.Presence&Standing == 0 {
		rate = 1.3
	} else if s.Flags&Liquid != 0 {
		rate = 1
	}
	for i := range a {
		d := float64(a[i]) - float64(b[i])
		squares += float64(d * d)
	}
	return int(min(max(math.Sqrt(squares)*rate, 1), math.MaxInt32))
}

// search returns the soonest arrival in each area by ordinary links, and the area before it. The time is 0
// where there is none.
func (f *File) search(start int32, origin [3]float32) (best []visit, before []int32) {
	best, before = make([]visit, len(f.Areas)), make([]int32, len(f.Areas))
	best[start] = visit{start, 0, 1}
	for queue := (visits{best[start]}); len(queue) > 0; {
		v, at := heap.Pop(&queue).(visit), origin
		if v != best[v.area] {
			continue
		}
		if v.area != start {
			at = f.Links[v.link].End
		}
		for i, l := range f.LinksOf(v.area) {
			next := visit{l.To, f.Settings[v.area].FirstLink + int32(i), v.time + f.crossing(v.area, at, l.Start) + int(l.Time)}
			harmful := f.Settings[l.To].Contents&^f.Settings[start].Contents&(Lava|Slime) != 0
			if old := best[l.To].time; l.Travel.Ordinary() && !harmful && (old == 0 || next.time < old) {
				best[l.To], before[l.To] = next, v.area
				heap.Push(&queue, next)
			}
		}
	}
	return best, before
}

// Route returns the quickest links without weapons or harm from a point in one area to another area, and
// their time in hundredths of a second.
func (f *File) Route(from int32, origin [3]float32, to int32) (links []Link, time int, found bool) {
	best, before := f.search(from, origin)
	if best[to].time == 0 {
		return nil, 0, false
	}
	for at := to; at != from; at = before[at] {
		links = append(links, f.Links[best[at].link])
	}
	slices.Reverse(links)
	return links, best[to].time, true
}

// Furthest returns the area with the longest route from one, and the time of that route.
func (f *File) Furthest(from int32) (area int32, time int) {
	best, _ := f.search(from, f.Areas[from].Center)
	last := slices.MaxFunc(best, func(a, b visit) int { return a.time - b.time })
	return last.area, last.time
}
