package handover

import (
	"sync"

	"github.com/gobsp/gobsp/internal/codec"
)

// Memory holds the latest result of each of some steps inside a stage, so that they can be skipped after an edit that
// does not reach them. Any number of builds may share one. Its zero value is ready, and a nil one keeps nothing.
type Memory struct{ latest sync.Map }

type remembered struct {
	key   codec.Key
	value any
}

// Remember returns what compute does, or did the last time if the step's key was the same then. The key must
// stand for all that the result depends on. Nothing may change the result.
func Remember[T any](m *Memory, step string, key func() codec.Key, compute func() (T, error)) (T, error) {
	if m == nil {
		return compute()
	}
	wanted := key()
	if old, found := m.latest.Load(step); found && old.(remembered).key == wanted {
		return old.(remembered).value.(T), nil
	}
	value, err := compute()
	if err == nil {
		m.latest.Store(step, remembered{wanted, value})
	}
	return value, err
}
