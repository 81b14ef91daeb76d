package drawable

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
)

// Style says how the light of one style changes. Its values multiply the light's red, green and blue.
type Style struct {
	Number uint8 `json:"number"`
	// Name is the targetname of a switched light, and On says whether the game starts with it on.
	Name string `json:"name"`
	On   bool   `json:"on"`
	// Still is its value in a picture, while it is on.
	Still [3]float32 `json:"still"`
	// Frames are its values in turn, Rate of them in a second.
	Frames [][3]float32 `json:"frames"`
	Rate   float64      `json:"rate"`
}

// styleIndex returns the place of a style in the scene's, and adds it if it is new.
func (b *builder) styleIndex(number uint8) int {
	if at := slices.IndexFunc(b.Styles, func(s Style) bool { return s.Number == number }); at >= 0 {
		return at
	}
	style := Style{Number: number, On: true, Still: gray(1), Frames: [][3]float32{gray(1)}}
	if rgbGen, generated := b.rgbGens[number]; generated {
		style.playRGBGen(strings.Fields(strings.ToLower(rgbGen)))
	} else {
		style.playPattern(b.Entities, b.Format)
	}
	b.Styles = append(b.Styles, style)
	return len(b.Styles) - 1
}

func gray(x float64) [3]float32 {
	value := float32(min(max(x, 0), 1))
	return [3]float32{value, value, value}
}

// playRGBGen takes the words of a constant or a wave. Anything else stays at full strength.
func (s *Style) playRGBGen(words []string) {
	const steps = 64
	number := func(i int) float64 {
		x, err := strconv.ParseFloat(words[i], 32)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return 0
		}
		return x
	}
	switch {
	case len(words) != 6:
	case words[0] == "const":
		s.Still = [3]float32{gray(number(2))[0], gray(number(3))[0], gray(number(4))[0]}
		s.Frames = [][3]float32{s.Still}
	case words[0] == "wave":
		base, amplitude, phase, frequency := number(2), number(3), number(4), math.Abs(number(5))
		s.Still, s.Frames, s.Rate = gray(base), nil, steps*frequency
		if words[1] == "noise" {
			s.Rate = steps * frequency / noiseKnots
		}
		for i := range steps {
			_, t := math.Modf(math.Mod(phase, 1) + 1 + float64(float64(i)/steps))
			s.Frames = append(s.Frames, gray(base+float64(amplitude*wave(words[1], t))))
		}
	}
}

// noiseKnots is how many random values the noise runs through before it repeats.
const noiseKnots = 16

// wave returns a shape's value, from -1 to 1, at a share of its period. The engine's noise is only imitated.
func wave(shape string, t float64) float64 {
	switch shape {
	case "sin":
		sin, _ := geom.SinCosDegrees(360 * t)
		return sin
	case "square":
		return 1 - float64(2*math.Floor(2*t))
	case "triangle":
		return 1 - float64(4*math.Abs(math.Mod(t+0.25, 1)-0.5))
	case "sawtooth":
		return t
	case "inversesawtooth":
		return 1 - t
	}
	knot := func(i float64) float64 {
		return float64(uint8(uint32(i)%noiseKnots*(uint32(i)%noiseKnots+3)*2654435761>>24))/127.5 - 1
	}
	whole, part := math.Modf(float64(t * noiseKnots))
	return knot(whole) + float64(part*(knot(whole+1)-knot(whole)))
}

// playPattern takes a style of RBSP or FBSP from the level's switched lights and from its world's keys. The game's own
// patterns are not in the level, so a flicker stands in for them.
func (s *Style) playPattern(entities []bsp.Entity, format bsp.Format) {
	const startsOff, lettersPerSecond, flicker = 4, 20, "zzwxzzsvzzzqtzzxzuzz"
	played := strconv.Itoa(int(s.Number))
	if i := slices.IndexFunc(entities, func(e bsp.Entity) bool { return entity.IsSwitchedLight(e, format) && e.Value("style") == played }); i >= 0 {
		flags, _ := strconv.Atoi(entities[i].Value("spawnflags"))
		s.Name, s.On, played = entities[i].Value("targetname"), flags&startsOff == 0, entity.Unswitched(entities[i], format).Value("style")
	}
	if played == "" || played == "0" || len(entities) == 0 {
		return
	}
	var patterns [3]string
	for i, channel := range "rgb" {
		patterns[i] = cmp.Or(entities[0].Value(fmt.Sprintf("ls_%s%c", played, channel)), flicker)
	}
	s.Frames, s.Rate = make([][3]float32, len(patterns[0])), lettersPerSecond
	for step := range s.Frames {
		for i, letters := range patterns {
			s.Frames[step][i] = gray((float64(letters[step%len(letters)]) - 'a') / ('z' - 'a'))[0]
		}
	}
}

// StillValue returns what a picture multiplies one of Styles by.
func (s *Scene) StillValue(style int) [3]float32 {
	if !s.Styles[style].On {
		return [3]float32{}
	}
	return s.Styles[style].Still
}
