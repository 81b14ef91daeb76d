package query

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// Numbers reads up to three numbers as the game does: a word counts for as much of it as is a number,
// and the list ends there. Those that are missing are zero.
func Numbers(text string) (v geom.Vec, count int) {
	const longest = 64
	for word := range strings.FieldsSeq(text) {
		digits := word[:min(longest, len(word)-len(strings.TrimLeft(word, "0123456789+-.eE")))]
		x, err := strconv.ParseFloat(digits, 64)
		for errors.Is(err, strconv.ErrSyntax) && digits != "" {
			digits = digits[:len(digits)-1]
			x, err = strconv.ParseFloat(digits, 64)
		}
		if err != nil || math.Abs(x) > math.MaxInt32 {
			break
		}
		v, count = v.With(count, x), count+1
		if digits != word || count == 3 {
			break
		}
	}
	return v, count
}

// Origin returns an entity's position.
func Origin(e bsp.Entity) geom.Vec {
	v, _ := Numbers(e.Value("origin"))
	return v
}

// ModelOf returns the model that an entity names as "*n". It returns 0 and false if the file has no such model.
func (c Compiled) ModelOf(e bsp.Entity) (int, bool) {
	number, inline := strings.CutPrefix(e.Value("model"), "*")
	if model, err := strconv.Atoi(number); inline && err == nil && model >= 0 && model < len(c.Models) {
		return model, true
	}
	return 0, false
}
