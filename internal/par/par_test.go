package par

import (
	"context"
	"errors"
	"testing"
)

func TestEveryIndexRunsOnce(t *testing.T) {
	runs := make([]int, 1000)
	err := ForScratch(t.Context(), Pool{Threads: 5}, len(runs), func(_ *int, i int) { runs[i]++ })
	for i, n := range runs {
		if n != 1 || err != nil {
			t.Fatalf("index %d ran %d times, error %v", i, n, err)
		}
	}
}

func TestCancellingStopsTheLoop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	runs := 0
	err := Pool{Threads: 1}.For(ctx, 1000, func(int) {
		runs++
		cancel()
	})
	if runs != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("ran %d times, error %v", runs, err)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if raised, ok := recover().(*Panic); !ok || raised.Value != "broken" {
			t.Errorf("recovered %v", raised)
		}
	}()
	_ = Pool{Threads: 4}.For(t.Context(), 100, func(int) { panic("broken") })
}
