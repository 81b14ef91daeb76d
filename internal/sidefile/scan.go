package sidefile

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// SyntaxError is a fault in a .prt or .srf file.
type SyntaxError struct {
	Line int
	Text string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Text) }

// scanner splits a side file into words. It keeps its first error and then yields only zero values.
type scanner struct {
	rest []byte
	line int
	err  error
}

func newScanner(text []byte) *scanner {
	return &scanner{rest: []byte(savedtext.Decode(text)), line: 1}
}

func (s *scanner) failf(format string, args ...any) {
	if s.err == nil {
		s.err, s.rest = &SyntaxError{s.line, fmt.Sprintf(format, args...)}, nil
	}
}

func (s *scanner) unexpected(word, wanted string) {
	if word == "" {
		s.failf("the file ends where %s should be", wanted)
	}
	s.failf("found %.40q where %s should be", word, wanted)
}

// more skips space and comments, and reports whether a word follows.
func (s *scanner) more() bool {
	for len(s.rest) > 0 {
		switch c := s.rest[0]; {
		case c == '/' && bytes.HasPrefix(s.rest, []byte("//")):
			s.skipLine()
			continue
		case c > ' ':
			return true
		case c == '\n':
			s.line++
		}
		s.rest = s.rest[1:]
	}
	return false
}

func (s *scanner) skipLine() {
	end := bytes.IndexAny(s.rest, "\r\n")
	if end < 0 {
		end = len(s.rest)
	}
	s.rest = s.rest[end:]
}

// take returns the bytes up to the next space or to one of the marks, which are words of their own.
func (s *scanner) take(marks string) string {
	if !s.more() {
		return ""
	}
	end := 0
	for end < len(s.rest) && s.rest[end] > ' ' && bytes.IndexByte([]byte(marks), s.rest[end]) < 0 {
		end++
	}
	end = max(end, 1)
	word := string(s.rest[:end])
	s.rest = s.rest[end:]
	return word
}

func (s *scanner) word() string { return s.take("(){}") }

// name returns a word that may hold brackets, or stand in quotes.
func (s *scanner) name() string {
	if !s.more() || s.rest[0] != '"' {
		return s.take("")
	}
	end := 1 + bytes.IndexAny(s.rest[1:], "\"\n")
	if end == 0 || s.rest[end] != '"' {
		s.failf("a quoted name has no closing quote")
		return ""
	}
	name := string(s.rest[1:end])
	s.rest = s.rest[end+1:]
	return name
}

func (s *scanner) expect(wanted string) {
	if word := s.word(); word != wanted {
		s.unexpected(word, wanted)
	}
}

// integer reads a whole number from low to high.
func (s *scanner) integer(what string, low, high int) int {
	word := s.word()
	n, err := strconv.Atoi(word)
	if err != nil {
		s.unexpected(word, what)
	} else if n < low || n > high {
		s.failf("%s is %d, but must be from %d to %d", what, n, low, high)
	}
	if s.err != nil {
		return 0
	}
	return n
}

// number reads a value of the given bit size whose magnitude is at most limit.
func (s *scanner) number(bitSize int, limit float64) float64 {
	word := s.word()
	x, err := strconv.ParseFloat(word, bitSize)
	if err != nil || math.IsNaN(x) || math.Abs(x) > limit {
		s.unexpected(word, fmt.Sprintf("a number of at most %g", limit))
		return 0
	}
	return x
}

func (s *scanner) vector(bitSize int, limit float64) geom.Vec {
	s.expect("(")
	v := geom.V(s.number(bitSize, limit), s.number(bitSize, limit), s.number(bitSize, limit))
	s.expect(")")
	return v
}

// appendCoordinates appends "x y z " with the fewest digits that read back to the same bits.
func appendCoordinates(out []byte, v geom.Vec, bitSize int) []byte {
	for _, x := range v.Array() {
		out = append(strconv.AppendFloat(out, x, 'f', -1, bitSize), ' ')
	}
	return out
}
