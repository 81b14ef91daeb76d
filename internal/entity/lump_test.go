package entity

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// The settings start from the game's default, so the option has the last word.
func TestTheOptionDecidesWhetherLightsAreKept(t *testing.T) {
	profile := game.Quake3()
	profile.Light.KeepLights = true
	entities := []Entity{{Keys: bsp.Entity{{Key: "classname", Value: "worldspawn"}}}, {Keys: bsp.Entity{{Key: "classname", Value: "light"}}}}
	for _, keep := range []bool{false, true} {
		if text := Lump(entities, keep, profile, &diag.Log{}); strings.Contains(text, `"light"`) != keep {
			t.Errorf("with KeepLights %v the lump is %s", keep, text)
		}
	}
}
