package diag

import (
	"errors"
	"fmt"
	"slices"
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

func TestAFeedShowsEachFindingOnceAndBeforeTheWait(t *testing.T) {
	var heard []string
	feed := &Feed{Policy: Policy{Levels: map[string]string{"muted": "off"}}, Show: func(messages []Message) {
		for _, m := range messages {
			heard = append(heard, fmt.Sprint(m.ID, m.Repeats))
		}
	}}
	log := &Log{Feed: feed, OnProgress: func(p Progress) { heard = append(heard, p.Step) }}
	log.Errorf("grave", Place{}, "", "e")
	for line, id := range []string{"slow", "slow", "muted"} {
		log.Warnf(id, Line("a.map", line+1), "", "w")
	}
	log.Start("wait", 1)
	other := &Log{Feed: feed}
	other.Warnf("slow", Place{}, "", "w")
	other.Warnf("late", Place{}, "", "w")
	feed.Flush()
	feed.Flush()
	if want := []string{"slow1", "wait", "late0", "grave0"}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestPlainTextIsOneHarmlessLine(t *testing.T) {
	for text, want := range map[string]string{
		`C:\maps\Größe::1.map`: `C:\maps\Größe::1.map`, "a\r\nb\v\f\t\x1b\x00": `a\r\nb\v\f\t\x1b\x00`,
		"\u0085\u2028\u2029\u202e\x85": `\u0085\u2028\u2029\u202e` + "\ufffd", " \u00a0::error::": " \u00a0" + `\x3a:error::`, "a ###[error]": `a ###\x5berror]`,
	} {
		if got := Plain(text); got != want || Plain(got) != got {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
