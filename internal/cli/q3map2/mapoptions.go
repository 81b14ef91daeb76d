package q3map2

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// ReadMapOptions returns the command lines that Xonotic's script, xonotic-map-compiler, runs for a map with
// this text in its NAME.map.options. A stage's word replaces the script's defaults for that stage, unless a
// plus follows it.
func ReadMapOptions(text string, log *diag.Log) (lines [][]string) {
	stages := map[string][]string{
		"-bsp": strings.Fields("-meta -maxarea -samplesize 8"),
		"-vis": {},
		"-light": strings.Fields("-lightmapsize 1024 -deluxe -patchshadows -samples 4 -bounce 8 -bouncegrid " +
			"-dirty -dirtdepth 64 -dirtscale 0.8 -backsplash 0 0"),
	}
	var words, omitted []string
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		if strings.HasPrefix(line, "-") {
			words = append(words, strings.Fields(line)...)
		}
	}
	current := "-bsp"
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case slices.Contains([]string{"-bsp", "-vis", "-light", "-minimap"}, word):
			current = word
			if i+1 < len(words) && words[i+1] == "+" {
				i++
			} else {
				stages[word] = nil
			}
		case word == "-scale":
			current = word
			log.Warnf("unsupported-option", diag.Place{}, "run gobsp q3map2 -scale on the compiled level",
				"no setting stands for the stage -scale, so gobsp compile leaves the level at the size of its map")
		case word == "-novis" || word == "-nolight" || word == "-nominimap":
			omitted = append(omitted, "-"+word[len("-no"):])
		case word == "-order" || word == "-timeout_stealing" || strings.HasSuffix(word, "_timeout"):
			i++
		case word == "-sRGB" || word == "-nosRGB":
			stages["-light"] = append(stages["-light"], word)
		case strings.HasPrefix(word, "--no-"):
			stages[current] = withoutOption(stages[current], word[len("--no"):])
		case strings.HasPrefix(word, "--"):
			stages[current] = append(stages[current], word[1:])
		default:
			stages[current] = append(stages[current], word)
		}
	}
	for _, stage := range []string{"-bsp", "-vis", "-light"} {
		if slices.Contains(omitted, stage) {
			log.Warnf("unsupported-option", diag.Place{}, "set fast-vis or stop-after if the stage takes too long",
				"-no%s is not taken over, so gobsp compile runs that stage", stage[1:])
		} else {
			lines = append(lines, append([]string{stage}, stages[stage]...))
		}
	}
	return lines
}

// withoutOption removes an option and the values that follow it.
func withoutOption(words []string, name string) []string {
	inside := false
	return slices.DeleteFunc(words, func(word string) bool {
		if strings.HasPrefix(word, "-") {
			inside = word == name
		}
		return inside
	})
}
