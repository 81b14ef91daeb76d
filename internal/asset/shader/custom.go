package shader

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// CustomParms reads custinfoparms.txt, in which a mod adds surfaceparms: a block of names with
// hexadecimal contents, then one with surface flags. At a fault it returns those before it.
func CustomParms(file, text string) (map[string]game.Parm, *diag.Message) {
	parms := map[string]game.Parm{}
	l := lexer{text: text, line: 1}
	fault := func(t token, expected string) *diag.Message {
		return &diag.Message{
			ID: "custom-parms", Severity: diag.Warning, Place: diag.Line(file, t.line),
			Text:   fmt.Sprintf("found %q where %s belongs, so the rest of the file is left out", t.text, expected),
			Remedy: `write two blocks in braces, contents and then surface flags, with lines such as "wood 0x100000"`,
		}
	}
	for block := range 2 {
		if t, _ := l.next(); t.text != "{" {
			return parms, fault(t, "an opening brace")
		}
		for name, ok := l.next(); name.text != "}"; name, ok = l.next() {
			if !ok {
				return parms, fault(name, "a closing brace")
			}
			value, _ := l.next()
			bits, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(value.text), "0x"), 16, 32)
			if err != nil {
				return parms, fault(value, "a hexadecimal number")
			}
			set := game.Flags{Contents: bsp.Contents(bits)}
			if block == 1 {
				set = game.Flags{Surface: bsp.SurfaceFlags(bits)}
			}
			if key := strings.ToLower(name.text); parms[key] == (game.Parm{}) {
				parms[key] = game.Parm{Set: set}
			}
		}
	}
	return parms, nil
}
