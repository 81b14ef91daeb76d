// Package diag carries findings and progress from the stages to whoever started them.
package diag

import (
	"fmt"
	"strconv"
	"strings"
)

// Severity says how much a message matters.
type Severity uint8

// An Error stops the build; the others do not.
const (
	Info Severity = iota
	Warning
	Error
)

func (s Severity) String() string {
	if s > Error {
		return fmt.Sprintf("Severity(%d)", uint8(s))
	}
	return [...]string{"info", "warning", "error"}[s]
}

// Place is where a finding lies. The zero value is nowhere.
type Place struct {
	// File is empty for the map being compiled, whose name the Log fills in.
	File string
	// Line counts from 1.
	Line int
	// Entity and Brush count from 0 in file order, as editors do; patches count as brushes.
	Entity, Brush *int
	Position      *[3]float64
}

// Line returns a line of a file.
func Line(file string, line int) Place { return Place{File: file, Line: line} }

// Entity returns an entity of the map.
func Entity(line, entity int) Place { return Place{Line: line, Entity: &entity} }

// Brush returns a brush or a patch of the map.
func Brush(line, entity, brush int) Place { return Place{Line: line, Entity: &entity, Brush: &brush} }

// At returns the place with a position in the world.
func (p Place) At(position [3]float64) Place {
	p.Position = &position
	return p
}

// Message is one finding.
type Message struct {
	// ID names the kind of finding, such as "missing-image". Users filter by it, so it never changes.
	ID       string
	Severity Severity
	Place
	// Text says what is wrong and Remedy what to do. Neither ends with a full stop.
	Text, Remedy string
	// Notes point at other places that bear on the finding.
	Notes []Note
	// Path is a line through the world that shows the finding, such as the way out of a leak.
	Path [][3]float64
	// Gap holds the lowest and the highest corner of the opening that Path runs through, if there is one.
	Gap *[2][3]float64
	// Repeats counts the further findings with the same ID and Text that were folded into this one.
	Repeats int
}

// SeeLeakFile ends the remedy for a leak. A caller that saves no such file takes it off.
const SeeLeakFile = "; the .lin file shows the way in the editor"

// Note is a remark on a second place.
type Note struct {
	Place
	Text string
}

// String gives the message as the command prints it, starting with "file:line:".
func (m Message) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s%s: %s%s [%s]", m.prefix(), m.Severity, Plain(m.Text), m.suffix(), Plain(m.ID))
	if m.Repeats > 0 {
		fmt.Fprintf(&b, " (and %d more)", m.Repeats)
	}
	for _, note := range m.Notes {
		fmt.Fprintf(&b, "\n    %s%s%s", note.prefix(), Plain(note.Text), note.suffix())
	}
	if m.Remedy != "" {
		b.WriteString("\n    fix: " + Plain(m.Remedy))
	}
	return b.String()
}

func (p Place) prefix() string {
	switch {
	case p.File == "":
		return ""
	case p.Line == 0:
		return Plain(p.File) + ": "
	}
	return fmt.Sprintf("%s:%d: ", Plain(p.File), p.Line)
}

func (p Place) suffix() string {
	var parts []string
	if p.Entity != nil {
		parts = append(parts, fmt.Sprint("entity ", *p.Entity))
	}
	if p.Brush != nil {
		parts = append(parts, fmt.Sprint("brush ", *p.Brush))
	}
	if p.Position != nil {
		parts = append(parts, "at "+Point(*p.Position))
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// Point spells a position as an editor's "go to" box takes it.
func Point(p [3]float64) string { return Number(p[0]) + " " + Number(p[1]) + " " + Number(p[2]) }

// Number spells a length with at most two decimals.
func Number(x float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}
