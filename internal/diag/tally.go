package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Tally counts things by kind, so that a limit that is passed can name what takes up the most.
type Tally struct {
	kinds   []kind
	numbers map[string]int
	total   int
	last    Place
}

type kind struct {
	name  string
	count int
	first Place
}

// Add counts one thing.
func (t *Tally) Add(name string, at Place) {
	number, known := t.numbers[name]
	if !known {
		if t.numbers == nil {
			t.numbers = map[string]int{}
		}
		number, t.numbers[name] = len(t.kinds), len(t.kinds)
		t.kinds = append(t.kinds, kind{name: name, first: at})
	}
	t.kinds[number].count++
	t.total, t.last = t.total+1, at
}

// Check records an error, at the last thing counted, if there are more than limit.
func (t *Tally) Check(log *Log, id, things string, limit int, remedy string) {
	const kindsNamed = 3
	if t.total <= limit {
		return
	}
	m := Message{ID: id, Severity: Error, Place: t.last, Remedy: remedy}
	m.Text = fmt.Sprintf("the map has %d %s, and the engine takes %d", t.total, things, limit)
	kinds := slices.Clone(t.kinds)
	slices.SortStableFunc(kinds, func(a, b kind) int { return cmp.Compare(b.count, a.count) })
	for _, k := range kinds[:min(len(kinds), kindsNamed)] {
		m.Notes = append(m.Notes, Note{k.first, fmt.Sprintf("%s takes %d, the first here", k.name, k.count)})
	}
	log.Add(m)
}
