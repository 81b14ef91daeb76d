package q3map2

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/query"
)

// otherStages gives a remedy for each of q3map2's stages that gobsp lacks.
func otherStages() map[string]string {
	const itself = "run q3map2 itself for that"
	return map[string]string{
		"-repack": "use 'gobsp pack'", "-analyze": "use 'gobsp info -v'", "-json": "use 'gobsp info -v'",
		"-shift": itself, "-export": itself, "-import": itself, "-fixaas": itself, "-mergebsp": itself,
	}
}

// stageWords returns the words that choose a stage which gobsp has.
func stageWords() []string {
	words := []string{"-info", "-scale", "-exportents"}
	for _, s := range new(run).stages() {
		words = append(words, s.word)
	}
	return append(words, "-vlight")
}

func isStage(word string) bool { return slices.Contains(stageWords(), strings.ToLower(word)) }

// checkValue refuses a stage's word as the value of an option, which is what a script's empty variable leads to.
func checkValue(value string) error {
	isMeant := func(stage string) bool { return diag.Distance(value, stage) <= 1 }
	if strings.HasPrefix(value, "-") && slices.ContainsFunc(append(stageWords(), "-onlyents"), isMeant) {
		return fmt.Errorf("lacks a value, since %s follows it; give one, or leave the option out", value)
	}
	return nil
}

// checkBSPIsMeant looks at a line that would run the bsp stage. q3map2 runs that for any line that names no
// other first, so a slip of the hand replaces a lit level with an unlit one.
func (r *run) checkBSPIsMeant(words []string) error {
	stray, err := r.strayWords(words)
	if err != nil || len(stray) == 0 || slices.ContainsFunc(words, option{names: "-onlyents"}.has) || !r.isLit() {
		return err
	}
	if word, stage := r.misplacedStage(stray); word != "" {
		return fmt.Errorf("with %s here, the line runs the bsp stage, which would replace the lit level; put %s first, or leave it out", word, stage)
	}
	if !namesBSP(words) {
		return fmt.Errorf("%q is no option of the bsp stage, which would replace the lit level; put the stage first, such as -light or -bsp", stray[0])
	}
	return nil
}

func namesBSP(words []string) bool {
	return slices.ContainsFunc(words, option{names: "-bsp -meta -onlyents"}.has)
}

// trial returns a run that takes options in place of this one, so that looking changes nothing.
func (r *run) trial() *run { return &run{log: &diag.Log{}, profile: new(*r.profile)} }

// strayWords returns the words that the bsp stage does not know. It is an error if they show that another stage
// is meant.
func (r *run) strayWords(words []string) ([]string, error) {
	if slices.ContainsFunc(words, option{names: "-autocaulk"}.has) {
		return nil, errors.New("-autocaulk is not supported; run q3map2 itself for that")
	}
	stray, err := take(words, r.trial().bspOptions(), &diag.Log{})
	if err != nil || len(stray) == 0 {
		return nil, err
	}
	stages := append(stageWords(), slices.Sorted(maps.Keys(otherStages()))...)
	if first := words[0]; first == stray[0] {
		if remedy, lacking := otherStages()[strings.ToLower(first)]; lacking {
			return nil, fmt.Errorf("the stage %s is not supported; %s", first, remedy)
		}
		if near := diag.Nearest(first, stages); near != "" && !strings.EqualFold(near, first) {
			return nil, fmt.Errorf("%q is no stage and no option of the bsp stage; did you mean %s?", first, near)
		}
	}
	if i := slices.IndexFunc(stray, option{names: strings.Join(stages, " ")}.has); i >= 0 && !namesBSP(words) {
		return nil, fmt.Errorf("%s must come before the stage's own options", stray[i])
	}
	return stray, nil
}

// misplacedStage returns the first word that is a stage's or nearly so, and that stage. It passes over -vis, since
// scripts in use have it on their bsp line, and over the options of vis and light.
func (r *run) misplacedStage(stray []string) (word, stage string) {
	trial := r.trial()
	harmless := slices.Concat(trial.visOptions(), trial.lightOptions(), []option{{names: "-vis"}})
	for _, word := range stray {
		stage := diag.Nearest(word, stageWords())
		if stage != "" && !slices.ContainsFunc(harmless, func(o option) bool { return o.has(word) }) {
			return word, stage
		}
	}
	return "", ""
}

func (r *run) isLit() bool {
	old, err := bsp.Open(r.beside(".bsp"))
	return err == nil && len(old.Pages())+query.ExternalPages(old)+len(old.LightGrid) > 0
}
