package cut

import (
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
)

func TestSavingsAreWhatThePlanesGive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	points := make([]geom.Vec, 200)
	for i := range points {
		points[i] = geom.V(900*random.Float64()-5000, 300*random.Float64(), 80*random.Float64()+700)
	}
	var r slicer
	var b tally
	r.fit(points[:50])
	// Of each five points, one is in the cell, and the rest make two lines from which something else is seen.
	for i := 0; i < len(points); i += 5 {
		own, other, more := r.measure(points[i], points[i]), r.measure(points[i+1], points[i+2]), r.measure(points[i+3], points[i+4])
		other.add(&more)
		b.addOwn(&own, 1)
		b.addOther(&other, 1)
	}
	for d := range directions {
		var savings byRun
		b.addSavings(&savings, d)
		if r[d].count != slabs-1 {
			t.Fatalf("there are %d planes in direction %d", r[d].count, d)
		}
		for first := range slabs {
			for last := first; last < slabs; last++ {
				outside := func(w geom.Winding) bool {
					return first > 0 && w.SideOf(r.plane(d, first-1), 0) == geom.Back || last < slabs-1 && w.SideOf(r.plane(d, last), 0) == geom.Front
				}
				var within, unseen float64
				for i := 0; i < len(points); i += 5 {
					if !outside(points[i : i+1]) {
						within++
					}
					if outside(points[i+1:i+3]) && outside(points[i+3:i+5]) {
						unseen++
					}
				}
				if savings[first][last] != within*unseen {
					t.Fatalf("slabs %d to %d in direction %d save %v; want %v times %v", first, last, d, savings[first][last], within, unseen)
				}
			}
		}
	}
}

func TestWideningStaysInEachDirection(t *testing.T) {
	e := extent{0x0001_8000_0100_8000}
	e.widen()
	if want := (extent{0x0003_c000_0380_c000}); e != want {
		t.Errorf("got %x; want %x", e, want)
	}
}
