package parse

import (
	"slices"
	"strings"
	"sync/atomic"
)

// A Reader is [Read] for a program that has several cores, or that reads a map again after each edit. It
// keeps the brushes and patches of its last file, and does not parse again those whose text has not changed.
// Its Maps share memory, so their sides and control points must not be changed.
//
// The zero value is ready, and any number of goroutines may use one.
type Reader struct {
	last atomic.Pointer[[]readBody]
}

// Read returns what the function [Read] does. Unless forEach is nil, it shares out the work: it is to call job
// for each index below n, on any goroutines, and return once those calls have.
func (r *Reader) Read(name string, data []byte, forEach func(n int, job func(index int))) (*Map, error) {
	const sectionSize = 32 << 10
	return readNamed(name, data, func(text string) []readBody { return r.readAhead(text, sectionSize, forEach) })
}

// A readBody is a brush or a patch that was read ahead of the lexer, without a fault or a warning. It
// depends only on its own text, so the lexer can take it wherever it meets that text.
type readBody struct {
	body
	// text follows the opening brace, and ends with the closing one. start is its offset in the file.
	text               string
	start              int
	firstLine, endLine int
}

// readAhead returns the bodies of a file in their order. It may miss some, and may take for a body what is
// not one, such as the inside of a comment. The lexer decides, so neither changes the result.
func (r *Reader) readAhead(text string, sectionSize int, forEach func(int, func(int))) []readBody {
	sections, known := sectionsOf(text, sectionSize), indexBodies(r.last.Load())
	found := make([][]readBody, len(sections))
	job := func(i int) { found[i] = (&mapLexer{scanner: sections[i]}).readSection(known) }
	if forEach != nil {
		forEach(len(sections), job)
	} else {
		for i := range sections {
			job(i)
		}
	}
	bodies := slices.Concat(found...)
	r.last.Store(&bodies)
	return bodies
}

// sectionsOf returns a scanner for each part of a text. A part ends after a closing brace.
func sectionsOf(text string, size int) (sections []scanner) {
	for start, line := 0, 1; start < len(text); {
		end := min(start+size, len(text))
		if brace := strings.IndexByte(text[end:], '}'); brace >= 0 {
			end += brace + 1
		} else {
			end = len(text)
		}
		// A patch has a second closing brace.
		if rest := strings.TrimLeft(text[end:], " \t\r\n"); strings.HasPrefix(rest, "}") {
			end = len(text) - len(rest) + 1
		}
		sections = append(sections, scanner{text: text[:end], at: start, line: line})
		start, line = end, line+strings.Count(text[start:end], "\n")
	}
	return sections
}

func (l *mapLexer) readSection(known bodyIndex) (found []readBody) {
	for len(l.faults) < maxFaults {
		brace := strings.IndexByte(l.text[l.at:], '{')
		if brace < 0 {
			break
		}
		l.line += strings.Count(l.text[l.at:l.at+brace], "\n")
		l.at += brace + 1
		if b, ok := l.recallOrRead(known); ok {
			found = append(found, b)
		}
		l.broken, l.warnings = false, nil
	}
	return found
}

// recallOrRead passes the body whose opening brace has been taken. It reports false for an entity, and for a
// body that it must leave to the lexer.
func (l *mapLexer) recallOrRead(known bodyIndex) (b readBody, ok bool) {
	start, line, faults := l.at, l.line, len(l.faults)
	if old := known.find(l.text[start:]); old != nil {
		b = old.movedTo(line)
		l.at, l.line = start+len(b.text), b.endLine
	} else if c := l.peek(); c == '"' || c == '{' || l.broken {
		return b, false
	} else {
		b.body = l.body(line)
	}
	b.text, b.start, b.firstLine, b.endLine = l.text[start:l.at], start, line, l.line
	// Where a quoted text ends can depend on what follows the body.
	return b, len(l.faults) == faults && len(l.warnings) == 0 && !strings.Contains(b.text, `"`)
}

// movedTo returns the body as it would be if its opening brace stood on another line.
func (b readBody) movedTo(line int) readBody {
	shift := line - b.firstLine
	if shift == 0 {
		return b
	}
	b.firstLine, b.endLine = line, b.endLine+shift
	if b.patch != nil {
		b.patch = new(*b.patch)
		b.patch.Line = line
		return b
	}
	b.brush.Line, b.brush.Sides = line, slices.Clone(b.brush.Sides)
	for i := range b.brush.Sides {
		b.brush.Sides[i].Line += shift
	}
	return b
}

// takeReadBody passes the body that starts at an offset, if it has been read ahead.
func (l *mapLexer) takeReadBody(start, line int) (body, bool) {
	for len(l.ahead) > 0 && l.ahead[0].start < start {
		l.ahead = l.ahead[1:]
	}
	if len(l.ahead) == 0 || l.ahead[0].start != start || l.broken {
		return body{}, false
	}
	b := l.ahead[0].movedTo(line)
	l.at, l.line = start+len(b.text), b.endLine
	return b.body, true
}

// A bodyIndex finds a body by the first bytes of its text.
type bodyIndex map[string]*readBody

// indexedBytes is more than two sides of a brush take, which tell nearly all brushes apart, and less than four.
const indexedBytes = 192

func indexBodies(bodies *[]readBody) bodyIndex {
	if bodies == nil {
		return nil
	}
	index := make(bodyIndex, len(*bodies))
	for i := range *bodies {
		if b := &(*bodies)[i]; len(b.text) >= indexedBytes {
			index[b.text[:indexedBytes]] = b
		}
	}
	return index
}

// find returns the body that a text starts with, or nil.
func (index bodyIndex) find(text string) *readBody {
	if b := index[text[:min(len(text), indexedBytes)]]; b != nil && strings.HasPrefix(text, b.text) {
		return b
	}
	return nil
}
