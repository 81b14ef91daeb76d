package handover

import (
	"hash/maphash"
	"sync"
)

// Memory holds the latest results of some steps inside a stage, so that they can be skipped where an edit has not
// reached. Any number of builds may share one. Its zero value is ready, and a nil one keeps nothing.
//
// A result is found by a Fingerprint, which must cover all that it depends on. Nothing may change a result.
type Memory struct {
	latest sync.Map
	seed   sync.Once
	seeds  [2]maphash.Seed
}

// Recall returns what was last kept for a step, or the zero value.
func Recall[T any](m *Memory, step string) T {
	kept, _ := m.latest.Load(step)
	value, _ := kept.(T)
	return value
}

// Keep replaces what is kept for a step.
func (m *Memory) Keep(step string, value any) { m.latest.Store(step, value) }

type result[T any] struct {
	key   Fingerprint
	value T
}

// Remember returns what compute does, or did the last time if the step's key was the same then.
func Remember[T any](m *Memory, step string, key func() Fingerprint, compute func() (T, error)) (T, error) {
	if m == nil {
		return compute()
	}
	wanted := key()
	if old := Recall[*result[T]](m, step); old != nil && old.key == wanted {
		return old.value, nil
	}
	value, err := compute()
	if err == nil {
		m.Keep(step, &result[T]{wanted, value})
	}
	return value, err
}

// A Table is Remember for each item of a parallel loop. A nil one keeps nothing.
type Table[T any] struct {
	memory *Memory
	step   string
	old    map[Fingerprint]T
	fresh  []result[T]
}

// NewTable starts a loop of n items.
func NewTable[T any](m *Memory, step string, n int) *Table[T] {
	if m == nil {
		return nil
	}
	return &Table[T]{m, step, Recall[map[Fingerprint]T](m, step), make([]result[T], n)}
}

// Get returns the result of one item. It may have had any index in the last loop.
func (t *Table[T]) Get(index int, key func() Fingerprint, compute func() T) T {
	if t == nil {
		return compute()
	}
	wanted := key()
	value, found := t.old[wanted]
	if !found {
		value = compute()
	}
	t.fresh[index] = result[T]{wanted, value}
	return value
}

// Keep ends a loop that has run to its end, and forgets the results that it did not use.
func (t *Table[T]) Keep() {
	if t == nil {
		return
	}
	results := make(map[Fingerprint]T, len(t.fresh))
	for _, r := range t.fresh {
		results[r.key] = r.value
	}
	t.memory.Keep(t.step, results)
}
