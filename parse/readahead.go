package parse

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gobsp/gobsp/internal/readahead"
)

// ReadAhead is [Read] with options that only gobsp's own builder can make. They save time, and never change the result.
func ReadAhead(name string, data []byte, options *readahead.Options) (*Map, error) {
	const sectionSize = 32 << 10
	if options == nil {
		return Read(name, data)
	}
	return readNamed(name, data, func(text string) []readBody { return readBodies(text, sectionSize, options) })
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

// readBodies returns the bodies of a file in their order. It may miss some, and may take for a body what is
// not one, such as the inside of a comment. The lexer decides, so neither changes the result.
func readBodies(text string, sectionSize int, options *readahead.Options) []readBody {
	kept := cmp.Or(options.Kept, new(atomic.Value))
	last, _ := kept.Load().([]readBody)
	sections, known := sectionsOf(text, sectionSize), indexBodies(last)
	found := make([][]readBody, len(sections))
	// Cancelling this would only leave the rest of the work to the lexer alone.
	_ = options.Pool.For(context.Background(), len(sections), func(i int) { found[i] = (&mapLexer{scanner: sections[i]}).readSection(known) })
	bodies := slices.Concat(found...)
	kept.Store(bodies)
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

func indexBodies(bodies []readBody) bodyIndex {
	index := make(bodyIndex, len(bodies))
	for i := range bodies {
		if b := &bodies[i]; len(b.text) >= indexedBytes {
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
