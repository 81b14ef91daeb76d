package parse

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// Read parses the content of a .map file. The name is used only in faults. The error is a Faults,
// which holds the first fault of each faulty line, up to a hundred.
func Read(name string, data []byte) (*Map, error) {
	return readNamed(name, data, func(string) []readBody { return nil })
}

func readNamed(name string, data []byte, readAhead func(text string) []readBody) (*Map, error) {
	m, faults := read(data, readAhead)
	if len(faults) > 0 {
		slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
		faults = slices.CompactFunc(faults, func(a, b Fault) bool { return a.Line == b.Line })
		return nil, Faults(inFile(name, faults))
	}
	m.Warnings = inFile(name, m.Warnings)
	return m, nil
}

func read(data []byte, readAhead func(text string) []readBody) (*Map, []Fault) {
	if len(data) > MaxSize {
		return nil, []Fault{fileFault(idLimit, 0, "a file that is too large", fmt.Sprintf("at most %d MiB", MaxSize>>20),
			"check that this is the map's source")}
	}
	text := savedtext.Decode(data)
	if fault, ok := foreignFile(text); ok {
		return nil, []Fault{fault}
	}
	if fault, ok := tooMuch(text); ok {
		return nil, []Fault{fault}
	}
	l := newLexer(text)
	l.ahead = readAhead(text)
	l.bodies = make([]body, 0, len(l.ahead))
	m := &Map{Entities: l.entities()}
	if len(l.faults) > 0 {
		return nil, l.faults
	}
	if fault, ok := foreignGame(text, m); ok {
		return nil, []Fault{fault}
	}
	m.Warnings = l.warnings
	return m, nil
}

func inFile(name string, faults []Fault) []Fault {
	for i := range faults {
		faults[i].File = name
	}
	return faults
}
