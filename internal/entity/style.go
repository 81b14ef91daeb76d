package entity

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// The games take the styles from FirstSwitchedStyle on for lights that they switch. OpenJK has none beyond those.
const FirstSwitchedStyle, switchedStyles = 32, 32

// switchStyleKey keeps the style that a switched light plays while it is on.
const switchStyleKey = "switch_style"

func styleOf(keys KeyReader) uint8 { return uint8(keys.NumberWithin(KeyStyle, 0, 0, game.LastStyle)) }

// IsSwitchedLight reports whether the game can turn an entity's light on and off.
func IsSwitchedLight(keys bsp.Entity, format bsp.Format) bool {
	return format.HasStyles() && IsLight(ClassOf(Entity{Keys: keys})) && keys.Value("targetname") != ""
}

// numberSwitchedLights gives a style of its own to each pair of a targetname and a style among the lights.
func numberSwitchedLights(entities []Entity, profile *game.Profile, log *diag.Log) {
	type group struct {
		name  string
		style uint8
	}
	var groups []group
	for i := range entities {
		e := &entities[i]
		if !IsSwitchedLight(e.Keys, profile.Format) {
			continue
		}
		g := group{strings.ToLower(e.Keys.Value("targetname")), styleOf(ReadKeys(*e, log))}
		number := slices.Index(groups, g)
		if number < 0 && len(groups) == switchedStyles {
			log.Errorf("too-many-switched-lights", e.Place(), "give lights that switch together one targetname, or remove it from those that never switch",
				"the lights have more than %d different pairs of a targetname and a style", switchedStyles)
			return
		}
		if number < 0 {
			number, groups = len(groups), append(groups, g)
		}
		e.Keys = without(e.Keys, "_style").With("style", strconv.Itoa(FirstSwitchedStyle+number))
		if g.style != 0 {
			e.Keys = e.Keys.With(switchStyleKey, strconv.Itoa(int(g.style)))
		}
	}
}

// Unswitched returns an entity of a finished level with the style that its map gave it.
func Unswitched(keys bsp.Entity, format bsp.Format) bsp.Entity {
	if style, _ := strconv.Atoi(keys.Value("style")); !IsSwitchedLight(keys, format) || style < FirstSwitchedStyle {
		return keys
	}
	if old := keys.Value(switchStyleKey); old != "" {
		return without(keys, switchStyleKey).With("style", old)
	}
	return without(keys, "style")
}

func without(keys bsp.Entity, name string) bsp.Entity {
	return slices.DeleteFunc(slices.Clone(keys), func(p bsp.Pair) bool { return strings.EqualFold(p.Key, name) })
}

// The values of rgbGen and alphaGen that the engines take. Any other would make one discard the shader, or stop.
const (
	argument = ` [-+]?(\d+\.?\d*|\.\d+)`
	shapes   = `sin|square|triangle|sawtooth|inversesawtooth`
)

var (
	rgbGens = regexp.MustCompile(`^(?i)(wave (` + shapes + `|noise)(` + argument + `){4}|const \((` + argument + `){3} \)|` +
		`identity|identityLighting|entity|oneMinusEntity|vertex|exactVertex|oneMinusVertex|lightingDiffuse)$`)
	alphaGens = regexp.MustCompile(`^(?i)(wave (` + shapes + `)(` + argument + `){4}|(const|portal)` + argument + `|` +
		`identity|entity|oneMinusEntity|vertex|oneMinusVertex|lightingSpecular)$`)
)

// StyleGens returns the rgbGen and the alphaGen, which may be empty, by which a generated shader plays a style.
func StyleGens(world Entity, style uint8, log *diag.Log) (rgbGen, alphaGen string) {
	read := func(suffix string, valid *regexp.Regexp, otherwise string) string {
		key := fmt.Sprintf("_style%d%s", style, suffix)
		value := strings.Join(strings.Fields(world.Keys.Value(key)), " ")
		if valid.MatchString(value) {
			return value
		}
		if value != "" {
			log.Warnf("bad-key-value", world.Place(), "give a value such as wave sin 0.5 0.5 0 1",
				"%s is %.60q, which no engine takes, so it is ignored", key, value)
		}
		return otherwise
	}
	return read("rgbGen", rgbGens, "wave noise 0.5 1 0 5.37"), read("alphaGen", alphaGens, "")
}
