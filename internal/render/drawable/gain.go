package drawable

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
)

// Gain is how bright the screen shows stored light, in hundredths.
type Gain int

// srgbGain is that of Dæmon with sRGB light. It decodes the light and then shows it four times as bright, which on
// the screen comes to about 4 to the power of 1/2.2.
const srgbGain Gain = 188

// GainOf returns the gain of a level with these entities. Dæmon learns of sRGB light from q3map2's options.
func GainOf(entities []bsp.Entity, profile *game.Profile) Gain {
	plainGain := Gain(100 * profile.Light.Overbright)
	if profile.Engine != game.Daemon || len(entities) == 0 {
		return plainGain
	}
	words := strings.FieldsFunc(entities[0].Value("_q3map2_cmdline"), func(r rune) bool { return r == ' ' || r == ';' })
	if (slices.Contains(words, "-sRGB") || slices.Contains(words, "-sRGBlight")) && !slices.Contains(words, "-nosRGBlight") {
		return srgbGain
	}
	return plainGain
}

// Brighten turns stored light into what the screen shows, keeping the hue if that is too much.
func (g Gain) Brighten(rgb []uint8) {
	top := max(int(g)*int(slices.Max(rgb)), 100*255)
	for i, channel := range rgb {
		rgb[i] = uint8(int(g) * int(channel) * 255 / top)
	}
}
