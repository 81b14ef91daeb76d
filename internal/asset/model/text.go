package model

import (
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
)

// numberedLines yields the lines of a text file from 1, however they end.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := text
		for number := 1; rest != ""; number++ {
			end := strings.IndexAny(rest, "\r\n")
			if end < 0 {
				end = len(rest)
			}
			if !yield(number, rest[:end]) {
				return
			}
			rest = strings.TrimPrefix(strings.TrimPrefix(rest[end:], "\r"), "\n")
		}
	}
}

// wordReader takes values from the words of one statement, and keeps the first fault.
type wordReader struct {
	words []string
	line  int
	err   error
}

func (r *wordReader) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: "+format, append([]any{r.line}, args...)...)
	}
}

// word returns the next word, or "".
func (r *wordReader) word() string {
	if len(r.words) == 0 {
		return ""
	}
	word := r.words[0]
	r.words = r.words[1:]
	return word
}

// number reads as 0 the "nan" and "1.#QNAN" that exporters give to the normals of slivers. Values are
// separated by spaces, so a comma can only be a decimal comma.
func (r *wordReader) number() float64 {
	word := r.word()
	x, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	switch {
	case math.IsNaN(x), err != nil && (strings.Contains(word, "1.#") || strings.Contains(word, "nan")):
		return 0
	case err != nil || math.Abs(x) > maxMagnitude:
		r.failf("found %.40q, expected a number within ±1e9", word)
		return 0
	}
	return x
}

func (r *wordReader) vec() geom.Vec { return geom.V(r.number(), r.number(), r.number()) }

func (r *wordReader) color() [4]float64 {
	color := white()
	for i := range 3 {
		color[i] = float64(min(max(r.number(), 0), 1) * 255)
	}
	return color
}

// limit fails once a list has grown past what any model needs.
func (r *wordReader) limit(triangles, points int) {
	if triangles > maxTriangles || points > maxPoints {
		r.failf("%w", errTooLarge)
	}
}
