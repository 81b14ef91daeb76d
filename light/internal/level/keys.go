package level

import (
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// Keys reads an entity's numbers. A malformed one counts as far as it parses: the bsp stage has
// already warned of it.
type Keys bsp.Entity

// Text returns the value of the first of some synonyms that the entity has.
func (k Keys) Text(names ...string) string {
	for _, name := range names {
		if value := bsp.Entity(k).Value(name); value != "" {
			return value
		}
	}
	return ""
}

// Numbers returns the numbers in a value.
func (k Keys) Numbers(names ...string) (numbers []float64) {
	for word := range strings.FieldsSeq(k.Text(names...)) {
		numbers = append(numbers, leadingNumber(word))
	}
	return numbers
}

// Number returns a value, or fallback if there is none.
func (k Keys) Number(fallback float64, names ...string) float64 {
	if numbers := k.Numbers(names...); len(numbers) > 0 {
		return numbers[0]
	}
	return fallback
}

// Vector returns a value of three numbers.
func (k Keys) Vector(name string) (geom.Vec, bool) {
	if n := k.Numbers(name); len(n) >= 3 {
		return geom.V(n[0], n[1], n[2]), true
	}
	return geom.Vec{}, false
}

// leadingNumber keeps its result small enough that sums of products stay finite in float32.
func leadingNumber(word string) float64 {
	const longest, largest = 64, 1e7
	for end := min(len(word), longest); end > 0; end-- {
		if x, err := strconv.ParseFloat(word[:end], 64); err == nil && !math.IsNaN(x) {
			return max(-largest, min(largest, x))
		}
	}
	return 0
}
