package asset

import "sync"

// Decoded keeps the latest pixels or mean of each image from one Store to the next. It is safe for use
// from many goroutines, and its zero value is ready.
type Decoded struct{ results sync.Map }

// recall returns an earlier store's result for an image whose files are as they were.
func recall[V any](s *Store, kind, name string) (result loaded[V], found bool) {
	if s.config.Decoded == nil {
		return result, false
	}
	old, _ := s.config.Decoded.results.Load([2]string{kind, name})
	result, found = old.(loaded[V])
	result.file = s.findImage(name)
	return result, found && result.sum == s.Sum(useImage+":"+name)
}

// retain keeps a result without its file, which would hold the store's whole index in memory.
func retain[V any](s *Store, kind, name string, result loaded[V]) {
	if s.config.Decoded != nil && result.ok() {
		s.config.Decoded.results.Store([2]string{kind, name}, loaded[V]{value: result.value, sum: result.sum})
	}
}
