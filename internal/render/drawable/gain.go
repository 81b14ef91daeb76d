package drawable

import (
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
)

// Gain is how bright the screen shows stored light, in hundredths.
type Gain int

// GainOf returns the gain of a level with these entities.
func GainOf(entities []bsp.Entity, profile *game.Profile) Gain {
	factor := profile.Light.Overbright
	if decodesSRGB(entities, profile) {
		factor = math.Pow(factor, 1/2.2) // the engine brightens the decoded light, and encodes it again
	}
	return Gain(math.Round(100 * factor))
}

// decodesSRGB reports whether the engine takes the light as sRGB. On DarkPlaces that is a setting of the
// game, while Dæmon learns it from q3map2's options.
func decodesSRGB(entities []bsp.Entity, profile *game.Profile) bool {
	if profile.Engine == game.DarkPlaces {
		return profile.Light.LightmapSRGB
	}
	if profile.Engine != game.Daemon || len(entities) == 0 {
		return false
	}
	words := strings.FieldsFunc(entities[0].Value("_q3map2_cmdline"), func(r rune) bool { return r == ' ' || r == ';' })
	return (slices.Contains(words, "-sRGB") || slices.Contains(words, "-sRGBlight")) && !slices.Contains(words, "-nosRGBlight")
}

// Brighten turns stored light into what the screen shows, keeping the hue if that is too much.
func (g Gain) Brighten(rgb []uint8) {
	top := max(int(g)*int(slices.Max(rgb)), 100*255)
	for i, channel := range rgb {
		rgb[i] = uint8(int(g) * int(channel) * 255 / top)
	}
}
