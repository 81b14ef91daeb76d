package shader

import (
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// hasArgument reports whether the directive's line holds another word.
func (r *reader) hasArgument() bool {
	t := r.peek()
	return t.start < len(r.text) && !t.first && !t.isBrace()
}

func (r *reader) skipArguments() {
	for r.hasArgument() {
		r.next()
	}
}

// word returns the next argument, or "" with a warning.
func (r *reader) word() string {
	if !r.hasArgument() {
		r.warn("shader-value", "add it on the same line", "%s lacks an argument", r.keyword.text)
		return ""
	}
	t, _ := r.next()
	return t.text
}

func (r *reader) lowerWord() string { return strings.ToLower(r.word()) }

func (r *reader) name() string { return CleanName(r.word()) }

// compilerImage returns the image that the compiler reads for a word of the script. As in q3map2,
// whatever follows the last dot is an extension; the engine drops only those of image formats.
func (r *reader) compilerImage(word string) string {
	written, name := CleanName(word), cleanPath(word)
	read := strings.TrimSuffix(name, path.Ext(name))
	if read != written {
		r.s.Dotted = append(r.s.Dotted, DottedImage{diag.Line(r.s.File, r.line), written, read})
	}
	return read
}

// largestNumber keeps every product of a script's numbers finite.
const largestNumber = 1e9

// number reads as much of the next argument as is a number, as the engine does, and warns of the
// rest. It passes over the brackets of a vector.
func (r *reader) number() float64 {
	word := r.word()
	if word == "(" {
		word = r.word()
	}
	if r.peek().text == ")" {
		r.next()
	}
	word = strings.Trim(word, "()")
	prefix := numericPrefix(word)
	value, _ := strconv.ParseFloat(prefix, 64)
	if math.Abs(value) > largestNumber {
		value, prefix = math.Copysign(largestNumber, value), ""
	}
	if prefix != strings.TrimSuffix(word, "f") || prefix == "" {
		r.warn("shader-value", "write a plain number, with a point for decimals",
			"%s has %.64q, which is read as %g", r.keyword.text, word, value)
	}
	return value
}

// numericPrefix returns the longest start of a word that is a decimal number.
func numericPrefix(word string) string {
	const longest = 64
	end := len(word) - len(strings.TrimLeft(word, "0123456789+-.eE"))
	for end = min(end, longest); end > 0; end-- {
		if _, err := strconv.ParseFloat(word[:end], 64); err == nil {
			break
		}
	}
	return word[:end]
}

func (r *reader) integer() int { return int(r.number()) }

// size reads a length of at least one unit, or 0 for none.
func (r *reader) size() float64 {
	size := r.number()
	if size < 1 && size != 0 {
		r.warn("shader-value", "give at least 1", "%s is %g, which has no effect", r.keyword.text, size)
		return 0
	}
	return size
}

// optionalNumber reads a number if the line has one left.
func (r *reader) optionalNumber(otherwise float64) float64 {
	if r.hasArgument() && numericPrefix(r.peek().text) != "" {
		return r.number()
	}
	return otherwise
}

// vector reads three numbers. One in brackets may start on a later line.
func (r *reader) vector() geom.Vec {
	if r.peek().text == "(" {
		r.next()
	}
	x := r.number()
	y := r.number()
	return geom.V(x, y, r.number())
}

func (r *reader) unknownMethod(method string) {
	r.warn("shader-value", "see the manual's list of shader directives",
		"%s does not know %.64q, and has no effect", r.keyword.text, method)
	r.skipArguments()
}
