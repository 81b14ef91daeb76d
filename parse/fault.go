package parse

import (
	"fmt"
	"strconv"
	"strings"
)

// Fault is a place where a file is wrong or doubtful.
type Fault struct {
	// ID names the kind of fault, such as "decimal-comma".
	ID   string
	File string
	// Line counts from 1, and is 0 for a fault of the whole file.
	Line int
	// Entity and Brush are the numbers of what holds the fault, or -1.
	Entity, Brush int
	// Found, Expected and Remedy are phrases for people.
	Found, Expected, Remedy string
}

func (f Fault) Error() string {
	place := f.File
	if f.Line > 0 {
		place += ":" + strconv.Itoa(f.Line)
	}
	return fmt.Sprintf("%s: found %s, expected %s; %s", place, f.Found, f.Expected, f.Remedy)
}

// Faults is the error that Read returns: every fault that it found, in file order.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

const (
	idSyntax       = "map-syntax"
	idDecimalComma = "decimal-comma"
	idForeign      = "foreign-map"
	idEncoding     = "map-encoding"
	idLimit        = "map-limit"
	idPatchSize    = "patch-size"
	idQuote        = "quote-in-value"
	idNotANumber   = "texture-not-a-number"
)

const remedyByHand = "correct the line in a text editor, or go back to the editor's last backup"

func fileFault(id string, line int, found, expected, remedy string) Fault {
	return Fault{ID: id, Line: line, Entity: -1, Brush: -1, Found: found, Expected: expected, Remedy: remedy}
}

// quoted makes a piece of the file safe to print, and short.
func quoted(text string) string {
	const longest = 40
	if len(text) > longest {
		return strconv.Quote(text[:longest]) + "..."
	}
	return strconv.Quote(text)
}
