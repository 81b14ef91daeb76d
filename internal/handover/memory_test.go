package handover

import (
	"errors"
	"testing"

	"github.com/gobsp/gobsp/internal/codec"
)

func TestAStepIsSkippedOnlyAfterASuccessWithItsKey(t *testing.T) {
	var memory Memory
	runs := 0
	for i, step := range []struct {
		memory *Memory
		key    string
		err    error
		want   int
	}{{nil, "a", nil, 1}, {&memory, "a", errors.New("cancelled"), 2}, {&memory, "a", nil, 3}, {&memory, "a", nil, 3}, {&memory, "b", nil, 4}} {
		got, _ := Remember(step.memory, "count", func() codec.Key { return codec.KeyOf(step.key) }, func() (int, error) {
			runs++
			return runs, step.err
		})
		if got != step.want {
			t.Errorf("step %d gives the result of run %d; want %d", i, got, step.want)
		}
	}
}
