package trace_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
)

func floor() *fixture { return newFixture().brush(stone, vec{-256, -256, -16}, vec{256, 256, 0}) }

func TestMovesStopAnEighthShortOfAFloor(t *testing.T) {
	t.Parallel()
	w := floor().world(t)
	hit := w.Trace(trace.Query{From: vec{10, 10, 100}, To: vec{10, 10, -100}})
	want := trace.Result{
		Fraction: 0.499375, End: hit.End, Plane: bsp.Plane{Normal: vec{0, 0, 1}},
		Flags: bsp.SurfaceSlick, Contents: bsp.ContentsSolid, Brush: 0, Surface: -1,
	}
	if hit != want {
		t.Errorf("got %+v, want %+v", hit, want)
	}
	wantNear(t, "the line's end", hit.End, vec{10, 10, 0.125})
	wantNear(t, "the player's end", w.Trace(player(vec{10, 10, 100}, vec{10, 10, -100})).End, vec{10, 10, 24.125})
	if slide := w.Trace(player(vec{-100, 9, 24.125}, vec{100, -9, 24.125})); slide.Fraction != 1 || slide.Brush != -1 {
		t.Errorf("a player who stands on the floor cannot walk: %+v", slide)
	}
}

func TestStartingInside(t *testing.T) {
	t.Parallel()
	w := floor().world(t)
	for name, c := range map[string]struct {
		trace.Query
		start, all bool
		fraction   float32
	}{
		"and leaving":    {trace.Query{From: vec{5, 5, -8}, To: vec{5, 5, 50}}, true, false, 1},
		"and staying":    {trace.Query{From: vec{5, 5, -8}, To: vec{50, 5, -8}}, true, true, 0},
		"touching":       {player(vec{5, 5, 24}, vec{5, 5, 24}), true, true, 0},
		"not quite":      {player(vec{5, 5, 24.1}, vec{5, 5, 24.1}), false, false, 1},
		"of other kinds": {trace.Query{From: vec{5, 5, -8}, To: vec{6, 5, -8}, Mask: bsp.ContentsWater}, false, false, 1},
	} {
		if got := w.Trace(c.Query); got.StartSolid != c.start || got.AllSolid != c.all || got.Fraction != c.fraction {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestWaterIsReportedButStopsOnlyOnRequest(t *testing.T) {
	t.Parallel()
	w := floor().brush(water, vec{-64, -64, 0}, vec{64, 64, 32}).brush(clip, vec{-8, -8, 16}, vec{8, 8, 64}).world(t)
	dive := trace.Query{From: vec{30, 30, 100}, To: vec{30, 30, -100}}
	hit := w.Trace(dive)
	wantNear(t, "the dive's end", hit.End, vec{30, 30, 0.125})
	if got := w.ContentsAlong(trace.Query{From: dive.From, To: hit.End}); got != bsp.ContentsWater {
		t.Errorf("the dive passed through %v", got)
	}
	dive.Mask = bsp.ContentsWater
	wantNear(t, "the splash", w.Trace(dive).End, vec{30, 30, 32.125})
	for point, want := range map[vec]bsp.Contents{
		{0, 0, 20}: bsp.ContentsWater | bsp.ContentsPlayerClip, {30, 0, 32}: bsp.ContentsWater, {30, 0, 32.01}: 0,
	} {
		if got := w.PointContents(point); got != want {
			t.Errorf("at %v there is %v, want %v", point, got, want)
		}
	}
}

func TestACapsuleSinksDeeperOnARampThanABox(t *testing.T) {
	t.Parallel()
	const half = math.Sqrt2 / 2
	w := newFixture().brush(stone, vec{-200, -200, -200}, vec{200, 200, 200}, bsp.Plane{Normal: vec{half, 0, half}}).world(t)
	drop := player(vec{0, 0, 150}, vec{0, 0, -100})
	wantNear(t, "the box", w.Trace(drop).End, vec{0, 0, 24 + 15 + 0.125*math.Sqrt2})
	drop.Capsule = true
	wantNear(t, "the capsule", w.Trace(drop).End, vec{0, 0, 24 - 15 + 15.125*math.Sqrt2})
}

func TestPatchesCollideFromTheFrontByCoarseFacets(t *testing.T) {
	t.Parallel()
	w := newFixture().hump(40).world(t)
	// One halving leaves each chord 10 units from the curve, which is flat enough.
	hit := w.Trace(trace.Query{From: vec{64, 9, 100}, To: vec{64, 9, -100}})
	if hit.Surface != 0 || hit.Brush != -1 || hit.Flags != bsp.SurfaceSlick {
		t.Errorf("got %+v", hit)
	}
	wantNear(t, "the line's end", hit.End, vec{64, 9, 20.13})
	wantNear(t, "the player on the ridge", w.Trace(player(vec{0, 9, 200}, vec{0, 9, 0})).End, vec{0, 9, 64.125})
	if up := w.Trace(trace.Query{From: vec{64, 9, -100}, To: vec{64, 9, 100}}); up.Fraction != 1 {
		t.Errorf("a line from behind was stopped: %+v", up)
	}
	if !w.Trace(player(vec{64, 9, 10}, vec{64, 9, 10})).AllSolid || w.PointContents(vec{64, 9, 19}) != 0 {
		t.Error("a patch must overlap a box, and hold no point")
	}
}

func TestModelsMoveAndTurn(t *testing.T) {
	t.Parallel()
	w := floor().model().brush(stone, vec{0, -4, 0}, vec{64, 4, 96}).world(t)
	across := trace.Query{From: vec{200, 32, 50}, To: vec{0, 32, 50}}
	door := trace.Placement{Model: 1, Origin: vec{100, 0, 0}}
	if w.Trace(trace.Query{From: vec{9, 50, 50}, To: vec{9, -50, 50}}).Fraction != 1 || w.TraceModel(across, door).Fraction != 1 {
		t.Error("the shut door is in the world, or in the way")
	}
	door.Angles = vec{0, 90, 0}
	hit := w.TraceModel(across, door)
	wantNear(t, "the end at the open door", hit.End, vec{104.125, 32, 50})
	wantNear(t, "its normal", hit.Plane.Normal, vec{1, 0, 0})
	for _, c := range []struct{ angles, inside vec }{
		{vec{0, 90, 0}, vec{100, 60, 90}}, {vec{90, 0, 0}, vec{190, 0, -60}}, {vec{0, 0, 90}, vec{160, -90, 0}},
	} {
		door.Angles = c.angles
		if w.ModelContents(c.inside, door) != bsp.ContentsSolid {
			t.Errorf("at angles %v the door does not hold %v", c.angles, c.inside)
		}
	}
	if w.TraceModel(across, trace.Placement{Model: 7}).Fraction != 1 {
		t.Error("a model that does not exist stopped a trace")
	}
}

func TestTheShortCutsChangeNothing(t *testing.T) {
	t.Parallel()
	w, random, hits := clutter(t), rand.New(rand.NewPCG(2, 2)), 0
	for range 20_000 {
		q := randomQuery(random)
		fast, plain := w.Trace(q), w.Explain(q, func(trace.Step) {})
		if fast != plain {
			t.Fatalf("%+v:\nfast  %+v\nplain %+v", q, fast, plain)
		}
		// The order of the brushes decides ties, and which one a stuck move names.
		if brute := w.TraceModel(q, trace.Placement{}); fast.Fraction != brute.Fraction && fast.Surface < 0 {
			t.Fatalf("%+v:\ntree  %+v\nbrute %+v", q, fast, brute)
		}
		if fast.Fraction < 1 {
			hits++
		}
	}
	if hits < 2000 {
		t.Errorf("only %d traces hit anything", hits)
	}
}

func TestExplainListsWhatIsMetInOrder(t *testing.T) {
	t.Parallel()
	w := newFixture().brush(stone, vec{50, -64, -64}, vec{60, -8, 64}).world(t)
	var kinds []trace.StepKind
	var indices []int
	w.Explain(trace.Query{From: vec{-100, -20, 0}, To: vec{100, -20, 0}}, func(s trace.Step) {
		kinds, indices = append(kinds, s.Kind), append(indices, s.Index)
	})
	if !slices.Equal(kinds, []trace.StepKind{"node", "node", "leaf", "node", "leaf", "side", "side", "brush"}) ||
		!slices.Equal(indices, []int{0, 2, leafD, 1, leafB, 0, 1, 0}) {
		t.Errorf("got %v %v", kinds, indices)
	}
}

func TestQueriesAllocateNothing(t *testing.T) {
	w, random, sum := clutter(t), rand.New(rand.NewPCG(3, 3)), 0
	ground := ridge(t)
	w.Trace(trace.Query{From: vec{0, 0, 101}, To: vec{0, 0, 99}})
	allocations := testing.AllocsPerRun(200, func() {
		q := randomQuery(random)
		sum += w.Trace(q).Brush + w.TraceModel(q, trace.Placement{Angles: q.To}).Brush + int(w.ContentsAlong(q)|w.PointContents(q.To))
		ground.Segment(q.From, q.To)
		for leaf := range w.LeafsAlong(q.From, q.To) {
			sum += leaf
		}
		for leaf := range w.LeafsInBox(q.Min, q.Max) {
			sum += leaf
		}
		for leaf := range w.VisibleLeafs(q.From) {
			sum += leaf
		}
		for surface := range w.VisibleSurfaces(q.From) {
			sum += surface
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations a round", allocations)
	}
}

func TestGoroutinesGetTheSameAnswers(t *testing.T) {
	t.Parallel()
	shared, alone := clutter(t), clutter(t)
	var answers [4][500]trace.Result
	var group sync.WaitGroup
	for i := range answers {
		group.Go(func() {
			random := rand.New(rand.NewPCG(4, 4))
			for j := range answers[i] {
				answers[i][j] = shared.Trace(randomQuery(random))
			}
		})
	}
	group.Wait()
	random := rand.New(rand.NewPCG(4, 4))
	for j := range answers[0] {
		want := alone.Trace(randomQuery(random))
		for i := range answers {
			if answers[i][j] != want {
				t.Fatalf("goroutine %d, trace %d: got %+v, want %+v", i, j, answers[i][j], want)
			}
		}
	}
}

func BenchmarkTrace(b *testing.B) {
	w, random := clutter(b), rand.New(rand.NewPCG(5, 5))
	for b.Loop() {
		w.Trace(randomQuery(random))
	}
}
