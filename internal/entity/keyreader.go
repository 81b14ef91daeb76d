package entity

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// KeyReader reads the values of one entity, and warns of those that are not what their key takes.
type KeyReader struct {
	entity Entity
	log    *diag.Log
}

// ReadKeys returns a reader that reports to log.
func ReadKeys(entity Entity, log *diag.Log) KeyReader { return KeyReader{entity, log} }

// Place returns where the entity is written.
func (r KeyReader) Place() diag.Place { return r.entity.Place() }

// Text returns the value of the first spelling that has one, or "".
func (r KeyReader) Text(key Key) string {
	_, value := r.find(key)
	return value
}

func (r KeyReader) find(key Key) (name, value string) {
	for name := range strings.SplitSeq(string(key), " ") {
		if value := r.entity.Keys.Value(name); value != "" {
			return name, value
		}
	}
	return "", ""
}

// Number returns a key's value, and whether it has one.
func (r KeyReader) Number(key Key) (float64, bool) {
	numbers := r.Leading(key, 1)
	if len(numbers) == 0 {
		return 0, false
	}
	return numbers[0], true
}

// NumberOr returns a key's value, or fallback if it has none.
func (r KeyReader) NumberOr(key Key, fallback float64) float64 {
	if value, ok := r.Number(key); ok {
		return value
	}
	return fallback
}

// NumberWithin is NumberOr for a key with a range. It warns of a value outside, and returns the nearer end.
func (r KeyReader) NumberWithin(key Key, fallback, least, most float64) float64 {
	value, given := r.Number(key)
	if !given {
		return fallback
	}
	used := min(max(value, least), most)
	if value < least {
		r.WarnOfValue(key, diag.Number(used), "give at least "+diag.Number(least))
	} else if value > most {
		r.WarnOfValue(key, diag.Number(used), "give at most "+diag.Number(most))
	}
	return used
}

// WarnOfValue reports that a key is not taken as it is written.
func (r KeyReader) WarnOfValue(key Key, used, remedy string) {
	name, value := r.find(key)
	r.log.Warnf("bad-key-value", r.Place(), remedy, "%s is %.60q, which is taken as %s", name, value, used)
}

// On reports whether a switch is set to anything but 0.
func (r KeyReader) On(key Key) bool { return r.NumberOr(key, 0) != 0 }

// Vector returns a value of three numbers, and whether the key has one.
func (r KeyReader) Vector(key Key) (geom.Vec, bool) {
	numbers := r.Leading(key, 3)
	if len(numbers) == 3 {
		return geom.V(numbers[0], numbers[1], numbers[2]), true
	}
	if name, value := r.find(key); len(numbers) > 0 {
		r.log.Warnf("bad-key-value", r.Place(), "give three numbers with spaces between them",
			"%s is %.60q, which is not three numbers, so it is ignored", name, value)
	}
	return geom.Vec{}, false
}

// Scales returns a value of three numbers, or of one that stands for all three.
func (r KeyReader) Scales(key Key) (geom.Vec, bool) {
	if numbers := r.Numbers(key, 3); len(numbers) == 1 {
		return geom.V(numbers[0], numbers[0], numbers[0]), true
	}
	return r.Vector(key)
}

// Leading is Numbers, with a warning if more words follow them.
func (r KeyReader) Leading(key Key, most int) []float64 {
	numbers := r.Numbers(key, most)
	if len(numbers) == most {
		if words := strings.Fields(r.Text(key)); len(words) > most {
			r.WarnOfValue(key, fmt.Sprintf("%.60q", strings.Join(words[:most], " ")), "delete the rest")
		}
	}
	return numbers
}

// Numbers returns up to most numbers from the start of a value. As in the engine, a word counts for
// as much of it as is a number, and the list ends there.
func (r KeyReader) Numbers(key Key, most int) []float64 {
	name, value := r.find(key)
	var numbers []float64
	for word := range strings.FieldsSeq(value) {
		if len(numbers) == most {
			break
		}
		number, length := leadingNumber(word)
		if length > 0 {
			numbers = append(numbers, number)
		}
		if length < len(word) {
			r.warnOfWord(name, word, length)
			break
		}
	}
	return numbers
}

func (r KeyReader) warnOfWord(name, word string, length int) {
	remedy, reading := "write plain numbers with spaces between them", "is ignored"
	if strings.Contains(word, ",") {
		remedy = "write decimals with a point, and spaces between numbers"
	}
	if length > 0 {
		reading = "is read as " + word[:length]
	}
	r.log.Warnf("bad-key-value", r.Place(), remedy, "%.60q in %s is not a number, and %s", word, name, reading)
}

// leadingNumber returns the longest start of a word that is a decimal number, unless that is huge.
func leadingNumber(word string) (number float64, length int) {
	const longest, largest = 64, 1e12
	word = word[:min(len(word), longest)]
	for length = len(word) - len(strings.TrimLeft(word, "0123456789+-.eE")); length > 0; length-- {
		switch number, err := strconv.ParseFloat(word[:length], 64); {
		case math.Abs(number) > largest:
			return 0, 0
		case err == nil:
			return number, length
		}
	}
	return 0, 0
}

// optional returns a key's number, or nil if it has none.
func (r KeyReader) optional(key Key) *float64 {
	if value, given := r.Number(key); given {
		return &value
	}
	return nil
}

// optionalVector returns a key's three numbers, or nil if it has none.
func (r KeyReader) optionalVector(key Key) *geom.Vec {
	if value, given := r.Vector(key); given {
		return &value
	}
	return nil
}

// name returns a value by which entities find each other. Like the game, it ignores case.
func (r KeyReader) name(key Key) string { return strings.ToLower(r.Text(key)) }
