package q3map2

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
)

// otherStages gives a remedy for each of q3map2's stages that gobsp lacks.
func otherStages() map[string]string {
	const itself = "run q3map2 itself for that"
	return map[string]string{
		"-repack": "use 'gobsp pack'", "-analyze": "use 'gobsp info -v'", "-json": "use 'gobsp info -v'",
		"-shift": itself, "-export": itself, "-import": itself, "-fixaas": itself, "-mergebsp": itself,
	}
}

// checkBSPIsMeant looks at a line that names no stage. q3map2 runs the bsp stage for any such line, so
// a slip of the hand replaces a lit level with an unlit one.
func (r *run) checkBSPIsMeant(words []string) error {
	if slices.ContainsFunc(words, option{names: "-autocaulk"}.has) {
		return errors.New("-autocaulk is not supported; run q3map2 itself for that")
	}
	// A run of its own takes the options, so that looking changes nothing.
	trial := &run{log: &diag.Log{}, profile: new(*r.profile)}
	stray, err := take(words, trial.bspOptions(), trial.log)
	if err != nil || len(stray) == 0 {
		return err
	}
	stageWords := append(slices.Sorted(maps.Keys(otherStages())), "-exportents", "-scale")
	for _, s := range r.stages()[1:] {
		stageWords = append(stageWords, s.word)
	}
	if first := words[0]; first == stray[0] {
		if remedy, lacking := otherStages()[strings.ToLower(first)]; lacking {
			return fmt.Errorf("the stage %s is not supported; %s", first, remedy)
		}
		if near := diag.Nearest(first, append(stageWords, "-info")); near != "" && !strings.EqualFold(near, first) {
			return fmt.Errorf("%q is no stage and no option of the bsp stage; did you mean %s?", first, near)
		}
	}
	if slices.ContainsFunc(words, option{names: "-bsp -meta -onlyents"}.has) {
		return nil
	}
	if i := slices.IndexFunc(stray, option{names: strings.Join(stageWords, " ")}.has); i >= 0 {
		return fmt.Errorf("%s must come before the stage's own options", stray[i])
	}
	if old, err := bsp.Open(r.beside(".bsp")); err == nil && len(old.Pages())+len(old.LightGrid) > 0 {
		return fmt.Errorf("%q is no option of the bsp stage, which would replace the lit level; put the stage first, such as -light or -bsp", stray[0])
	}
	return nil
}
