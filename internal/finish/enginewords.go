package finish

import (
	"slices"
	"strings"
)

// engineKey is the world key in which q3map2 records its command lines, divided by semicolons. Dæmon searches
// it for the words that say whether the level is sRGB and has pages of light directions.
const engineKey = "_q3map2_cmdline"

// engineWords returns the value of engineKey after this run, given the one before. What an earlier run of the
// same stages recorded is dropped, since the engine would obey it too.
func (in *Input) engineWords(old string) string {
	lit, light := in.Lighting != nil, in.Settings.Light
	var words []string
	for _, w := range []struct {
		word string
		on   bool
	}{
		{"-sRGBcolor", light.SRGBColors},
		{"-sRGBtex", light.SRGBTextures},
		{"-sRGBlight", lit && light.SRGBLight},
		{"-deluxe", lit && light.Deluxe && !light.VertexOnly},
	} {
		if w.on {
			words = append(words, w.word)
		}
	}
	if old == "" && words == nil {
		return ""
	}
	stage := "-bsp"
	if lit {
		stage = "-light"
	}
	lines := slices.DeleteFunc(strings.Split(old, ";"), func(line string) bool {
		return !in.Resumed || line == "" || slices.Contains(strings.Fields(line), "-light")
	})
	return strings.TrimSpace(strings.Join(append(lines, " "+stage+" "+strings.Join(words, " ")), ";"))
}
