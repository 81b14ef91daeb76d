package parse

import (
	"fmt"
	"strings"
)

// scanner walks the text of a file and gathers its faults.
type scanner struct {
	text     string
	at, line int
	// entity and brush say where the scanner is, for faults.
	entity, brush    int
	faults, warnings []Fault
	// broken is set by a fault and mutes those that would follow from it, until the caller has
	// found a place to go on from.
	broken bool
}

// peek skips space and comments, and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c == ' ':
			s.at++
		case c < ' ':
			s.pass(1)
		case c != '/' && c != ';' && c != '#', !s.skipComment():
			return c
		}
	}
	return 0
}

// peekOnLine is peek within the line: it returns 0 at the line's end and at a // comment.
func (s *scanner) peekOnLine() byte {
	for s.at < len(s.text) && (s.text[s.at] == ' ' || s.text[s.at] == '\t') {
		s.at++
	}
	if rest := s.text[s.at:]; rest != "" && rest[0] > ' ' && !strings.HasPrefix(rest, "//") {
		return rest[0]
	}
	return 0
}

// pass moves over n bytes, and counts the LF, CRLF and lone CR among them.
func (s *scanner) pass(n int) {
	for end := s.at + n; s.at < end; s.at++ {
		if c := s.text[s.at]; c == '\n' || c == '\r' && !strings.HasPrefix(s.text[s.at+1:], "\n") {
			s.line++
		}
	}
}

func (s *scanner) skipComment() bool {
	switch rest := s.text[s.at:]; {
	case strings.HasPrefix(rest, "/*"):
		end := strings.Index(rest[2:], "*/")
		if end < 0 {
			s.stop(idSyntax, "a /* comment that never ends", "*/", remedyByHand)
			return true
		}
		s.pass(end + len("/**/"))
	case rest[0] != '/' || strings.HasPrefix(rest, "//"):
		s.skipLine()
	default:
		return false
	}
	return true
}

func (s *scanner) skipLine() {
	for s.at < len(s.text) && s.text[s.at] != '\n' && s.text[s.at] != '\r' {
		s.at++
	}
}

// word returns the text up to the next space, and does not move.
func (s *scanner) word() string {
	end := s.at
	for end < len(s.text) && s.text[end] > ' ' {
		end++
	}
	return s.text[s.at:end]
}

// take moves over c if that comes next.
func (s *scanner) take(c byte) bool {
	if s.broken || s.peek() != c {
		return false
	}
	s.at++
	return true
}

func (s *scanner) expect(c byte, purpose string) {
	if !s.take(c) {
		s.unexpected(fmt.Sprintf("%c %s", c, purpose))
	}
}

func (s *scanner) unexpected(expected string) {
	switch {
	case s.broken:
	case s.at == len(s.text):
		s.stop(idSyntax, endOfFile, expected, remedyCutShort)
	case s.word() == "":
		s.fail(idSyntax, "the end of the line", expected, remedyByHand)
	default:
		s.fail(idSyntax, quoted(s.word()), expected, remedyByHand)
	}
}

const (
	endOfFile      = "the end of the file"
	remedyCutShort = "the file is cut short: save it again, or go back to the editor's last backup"
)

func (s *scanner) here(id, found, expected, remedy string) Fault {
	return Fault{ID: id, Line: s.line, Entity: s.entity, Brush: s.brush, Found: found, Expected: expected, Remedy: remedy}
}

func (s *scanner) warn(id, found, expected, remedy string) {
	if len(s.warnings) < maxFaults {
		s.warnings = append(s.warnings, s.here(id, found, expected, remedy))
	}
}

func (s *scanner) fail(id, found, expected, remedy string) {
	if s.broken {
		return
	}
	s.broken = true
	s.faults = append(s.faults, s.here(id, found, expected, remedy))
	if len(s.faults) >= maxFaults {
		s.at = len(s.text)
	}
}

// stop records a fault after which nothing more can be read.
func (s *scanner) stop(id, found, expected, remedy string) {
	s.fail(id, found, expected, remedy)
	s.at = len(s.text)
}

// resume lets faults be heard again, unless the text is used up.
func (s *scanner) resume() { s.broken = s.broken && s.at == len(s.text) }
