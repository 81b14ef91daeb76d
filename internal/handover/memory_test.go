package handover

import (
	"errors"
	"testing"
)

func keyOf(m *Memory, text string) func() Fingerprint {
	return func() Fingerprint {
		var h Hasher
		h.Text(text)
		return h.Sum(m)
	}
}

func TestATableKeepsTheItemsOfItsLastLoop(t *testing.T) {
	var memory Memory
	for _, loop := range []struct{ items, computed string }{{"abc", "abc"}, {"dca", "d"}, {"ab", "b"}} {
		table, computed := NewTable[rune](&memory, "letters", len(loop.items)), ""
		for i, item := range loop.items {
			got := table.Get(i, keyOf(&memory, string(item)), func() rune {
				computed += string(item)
				return item
			})
			if got != item {
				t.Errorf("%c has the result of %c", item, got)
			}
		}
		table.Keep()
		if computed != loop.computed {
			t.Errorf("of %s, %s were computed; want %s", loop.items, computed, loop.computed)
		}
	}
}

func TestAStepIsSkippedOnlyAfterASuccessWithItsKey(t *testing.T) {
	var memory Memory
	runs := 0
	for i, step := range []struct {
		memory *Memory
		key    string
		err    error
		want   int
	}{{nil, "a", nil, 1}, {&memory, "a", errors.New("cancelled"), 2}, {&memory, "a", nil, 3}, {&memory, "a", nil, 3}, {&memory, "b", nil, 4}} {
		got, _ := Remember(step.memory, "count", keyOf(step.memory, step.key), func() (int, error) {
			runs++
			return runs, step.err
		})
		if got != step.want {
			t.Errorf("step %d gives the result of run %d; want %d", i, got, step.want)
		}
	}
}
