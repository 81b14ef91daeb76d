package cli

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// vectorFlag reads X,Y,Z, or three numbers between spaces as messages and editors give them.
type vectorFlag [3]float32

func (v *vectorFlag) Type() string   { return "X,Y,Z" }
func (v *vectorFlag) String() string { return "" }

func (v *vectorFlag) Set(text string) error {
	const farthest = 1 << 24 // beyond it, single precision cannot tell whole units apart
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	if len(words) != len(v) {
		return errors.New("give three numbers, as in 64,-128,24")
	}
	for i, word := range words {
		x, err := strconv.ParseFloat(word, 32)
		if err != nil || !(math.Abs(x) <= farthest) {
			return fmt.Errorf("%q is not a number within ±%d", word, farthest)
		}
		v[i] = float32(x)
	}
	return nil
}

// parseMask reads contents by the game's names or by number, between commas.
func parseMask(text string, profile *game.Profile) (mask bsp.Contents, err error) {
	known := map[string]bsp.Contents{
		"player": query.Mask(profile.Format, trace.MaskPlayer), "shot": query.Mask(profile.Format, trace.MaskShot), "all": ^bsp.Contents(0),
	}
	words := profile.Words()
	for c := bsp.Contents(1); c != 0; c <<= 1 {
		known[words.Contents(c)] = c
		if stored := profile.Format.Contents(c); stored != 0 {
			known[c.String()] = stored
		}
	}
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		number, err := strconv.ParseUint(word, 0, 32)
		switch {
		case err == nil:
			mask |= bsp.Contents(number)
		case known[word] == 0:
			return 0, usagef("--mask: there are no contents %q%s", word, diag.DidYouMean(word, slices.Sorted(maps.Keys(known))))
		default:
			mask |= known[word]
		}
	}
	if mask == 0 {
		return 0, usagef("--mask: an empty mask stops nothing")
	}
	return mask, nil
}
