package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
)

// ErrReported is what a stage returns when it stops for errors that it has put in the Log.
var ErrReported = errors.New("the input has errors")

// Log gathers the messages of one job. It is safe for use from many goroutines, and its zero value
// is ready. Set the fields before the first use.
type Log struct {
	// File names the map, for messages that name no other file.
	File string
	// OnProgress hears how far a stage is. Calls never overlap.
	OnProgress func(Progress)
	// Feed, unless nil, shows the messages while the job runs. Logs may share one.
	Feed *Feed

	mutex    sync.Mutex
	messages []Message
	progress sync.Mutex
}

// Add records a message.
func (l *Log) Add(m Message) {
	m.File = cmp.Or(m.File, l.File)
	m.Notes = slices.Clone(m.Notes)
	for i := range m.Notes {
		if note := &m.Notes[i]; note.Line > 0 {
			note.File = cmp.Or(note.File, l.File)
		}
	}
	l.Feed.add(m)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.messages = append(l.messages, m)
}

// Infof records a remark that asks for no action.
func (l *Log) Infof(id string, at Place, format string, args ...any) {
	l.Add(Message{ID: id, Severity: Info, Place: at, Text: fmt.Sprintf(format, args...)})
}

// Warnf records a warning.
func (l *Log) Warnf(id string, at Place, remedy, format string, args ...any) {
	l.Add(Message{ID: id, Severity: Warning, Place: at, Text: fmt.Sprintf(format, args...), Remedy: remedy})
}

// Errorf records an error. The stage goes on to find more, and then returns Err.
func (l *Log) Errorf(id string, at Place, remedy, format string, args ...any) {
	l.Add(Message{ID: id, Severity: Error, Place: at, Text: fmt.Sprintf(format, args...), Remedy: remedy})
}

// Err returns ErrReported if an error has been recorded.
func (l *Log) Err() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if slices.ContainsFunc(l.messages, func(m Message) bool { return m.Severity == Error }) {
		return ErrReported
	}
	return nil
}

// Messages returns the findings in an order that does not depend on timing, with errors last, where
// warnings cannot scroll them away. Those with the same ID and Text are folded into the first.
func (l *Log) Messages() []Message {
	l.mutex.Lock()
	all := slices.Clone(l.messages)
	l.mutex.Unlock()
	return ordered(all)
}

// ordered returns messages sorted and folded.
func ordered(all []Message) []Message {
	// The printed form settles ties. It is slow to make, so each is made once at most.
	printed, order := make([]string, len(all)), make([]int, len(all))
	textOf := func(i int) string {
		if printed[i] == "" {
			printed[i] = all[i].String()
		}
		return printed[i]
	}
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &all[i], &all[j]
		if place := cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)); place != 0 {
			return place
		}
		return cmp.Compare(textOf(i), textOf(j))
	})
	var folded []Message
	first := map[[2]string]int{}
	for _, number := range order {
		m := all[number]
		i, seen := first[m.key()]
		if !seen {
			first[m.key()] = len(folded)
			folded = append(folded, m)
			continue
		}
		folded[i].fold(m)
	}
	return folded
}

// key is the same for findings that are folded together.
func (m Message) key() [2]string { return [2]string{m.ID, m.Text} }

// repeatsListed is how many folded findings keep their place, as notes.
const repeatsListed = 4

func (m *Message) fold(repeat Message) {
	if m.Repeats < repeatsListed && repeat.Line > 0 && (repeat.Line != m.Line || repeat.File != m.File) {
		m.Notes = append(slices.Clip(m.Notes), Note{repeat.Place, "also here"})
	}
	m.Repeats += 1 + repeat.Repeats
}
