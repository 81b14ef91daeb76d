package par

import (
	"math"
	"testing"
	"time"
)

func TestMeterPredictsFromTheTimeOfEachItem(t *testing.T) {
	const workers = 4
	var now time.Duration
	pool := Pool{Threads: workers, Meter: &Meter{Clock: func() time.Duration { return now }}}
	loop := func(items ...time.Duration) { _ = pool.For(t.Context(), len(items), func(i int) { now += items[i] }) }
	for name, c := range map[string]struct {
		job        func()
		work, span time.Duration
		share      float64
	}{
		"serial code":     {func() { now += 80 }, 80, 80, 1},
		"an even loop":    {func() { loop(10, 10, 10, 10, 10, 10, 10, 10) }, 80, 20, 0},
		"half of each":    {func() { now += 40; loop(10, 10, 10, 10) }, 80, 50, 0.5},
		"a long last one": {func() { loop(10, 10, 10, 10, 40) }, 80, 50, 0.5},
		"nested loops": {func() {
			_ = pool.Do(t.Context(), func() { loop(10, 10, 10, 10) }, func() { loop(10, 10, 10, 10) })
		}, 80, 20, 0},
	} {
		f := pool.Meter.Measure(c.job)
		if share := f.SerialShare(workers); f.Work != c.work || f.Span != c.span || math.Abs(share-c.share) > 1e-9 {
			t.Errorf("%s: work %d, span %d and share %v, want %d, %d and %v", name, f.Work, f.Span, share, c.work, c.span, c.share)
		}
	}
}
