package diag

import (
	"errors"
	"testing"
)

func TestMessagesAreSortedAndFolded(t *testing.T) {
	log := &Log{File: "a.map"}
	log.Errorf("leak", Entity(3, 1).At([3]float64{1, 2.5, -0.001}), "close the gap", "the map leaks")
	log.Warnf("tiny", Brush(90, 0, 7), "", "a tiny brush")
	log.Warnf("tiny", Brush(20, 0, 2), "", "a tiny brush")
	want := []string{
		"a.map:20: warning: a tiny brush (entity 0, brush 2) [tiny] (and 1 more)\n    a.map:90: also here (entity 0, brush 7)",
		"a.map:3: error: the map leaks (entity 1, at 1 2.5 0) [leak]\n    fix: close the gap",
	}
	got := log.Messages()
	if len(got) != len(want) || !errors.Is(log.Err(), ErrReported) {
		t.Fatalf("got %v, error %v", got, log.Err())
	}
	for i := range want {
		if got[i].String() != want[i] {
			t.Errorf("got %q, want %q", got[i], want[i])
		}
	}
}

func TestProgressReportsEachHundredth(t *testing.T) {
	var heard []Progress
	task := (&Log{OnProgress: func(p Progress) { heard = append(heard, p) }}).Start("vis", 1000)
	for range 1000 {
		task.Advance(1)
	}
	if len(heard) != 101 || heard[100] != (Progress{"vis", 1000, 1000}) {
		t.Errorf("heard %d reports, the last %v", len(heard), heard[len(heard)-1])
	}
}
