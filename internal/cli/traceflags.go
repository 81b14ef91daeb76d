package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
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

// maskFlag reads contents by name or by number, between commas.
type maskFlag bsp.Contents

func (m *maskFlag) Type() string   { return "CONTENTS" }
func (m *maskFlag) String() string { return "" }

func (m *maskFlag) Set(text string) error {
	known := map[string]bsp.Contents{"player": trace.MaskPlayer, "shot": trace.MaskShot, "all": ^bsp.Contents(0)}
	names := []string{"player", "shot", "all"}
	for bit := range 32 {
		c := bsp.Contents(1) << bit
		known[c.String()], names = c, append(names, c.String())
	}
	*m = 0
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		number, err := strconv.ParseUint(word, 0, 32)
		if err != nil && known[word] == 0 {
			return fmt.Errorf("there are no contents %q%s", word, diag.DidYouMean(word, names))
		}
		*m |= maskFlag(number) | maskFlag(known[word])
	}
	if *m == 0 {
		return errors.New("an empty mask stops nothing")
	}
	return nil
}
