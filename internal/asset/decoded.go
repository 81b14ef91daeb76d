package asset

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"sync"
)

// Decoded keeps what has been made of images, models and scripts from one Store to the next, each with the sum of its
// files. It is safe for use from many goroutines, and its zero value is ready.
type Decoded struct{ results sync.Map }

// A subject is one form, such as the mean, of the asset of a name in lower case.
type subject struct{ kind, name string }

// recall returns an earlier result if its files still have the same sum.
func recall[V any](s *Store, kind, name string, sum func() string) (result loaded[V], found bool) {
	old, _ := s.config.Decoded.results.Load(subject{kind, strings.ToLower(name)})
	result, found = old.(loaded[V])
	return result, found && result.sum == sum()
}

// retain keeps a result without its file, which would hold the store's whole index in memory.
func retain[V any](s *Store, kind, name string, value V, sum string) {
	s.config.Decoded.results.Store(subject{kind, strings.ToLower(name)}, loaded[V]{value: value, sum: sum})
}

// A Summary is the little that light takes from an image, in a form that can be cached.
type Summary struct {
	Kind, Name, Sum string
	Mean            [4]float64
	// Thumbnail is nil for a mean.
	Thumbnail *image.NRGBA
}

// Summaries returns those that have been made of the images among some uses, in order.
func (s *Store) Summaries(uses []Use) (summaries []Summary) {
	used := map[Use]bool{}
	for _, use := range uses {
		used[use] = true
	}
	for key, value := range s.config.Decoded.results.Range {
		summary := Summary{Kind: key.(subject).kind, Name: key.(subject).name}
		if mean, is := value.(loaded[[4]float64]); is {
			summary.Sum, summary.Mean = mean.sum, mean.value
		} else if small, is := value.(loaded[*image.NRGBA]); is && summary.Kind != kindPixels {
			summary.Sum, summary.Thumbnail = small.sum, small.value
		}
		if summary.Sum != "" && used[Use{useImage + ":" + summary.Name, summary.Sum}] {
			summaries = append(summaries, summary)
		}
	}
	slices.SortFunc(summaries, func(a, b Summary) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind)) })
	return summaries
}

// Learn takes summaries from an earlier process. Each serves only while its image has the same contents.
func (s *Store) Learn(summaries []Summary) {
	for _, summary := range summaries {
		var value any = loaded[[4]float64]{value: summary.Mean, sum: summary.Sum}
		if summary.Thumbnail != nil {
			value = loaded[*image.NRGBA]{value: summary.Thumbnail, sum: summary.Sum}
		}
		s.config.Decoded.results.LoadOrStore(subject{summary.Kind, summary.Name}, value)
	}
}
