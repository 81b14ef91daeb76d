package shader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// qfusionDirectives are the keywords by which Qfusion's scripts choose and share stages. Like q3map2, the compiler
// takes no surfaceparm or other setting from a template, and obeys those under every condition.
func qfusionDirectives() map[string]directive {
	return map[string]directive{
		"if":       (*reader).condition,
		"endif":    func(r *reader) { r.fallback = false },
		"template": (*reader).template,
	}
}

// condition takes each feature that a script asks about, such as "deluxe", to be there.
func (r *reader) condition() {
	r.fallback = strings.HasPrefix(r.word(), "!")
	r.skipArguments()
}

// template adds the stages of another definition, with the arguments in place of $1, $2 and so on.
func (r *reader) template() {
	const mostArguments, longestArgument = 16, 64
	name := r.name()
	var pairs []string
	for n := 1; r.hasArgument() && n <= mostArguments; n++ {
		// The later ones come first, so that $1 does not match the start of $10.
		pairs = slices.Insert(pairs, 0, "$"+strconv.Itoa(n), fmt.Sprintf("%.*s", longestArgument, r.word()))
	}
	all := r.definitions[strings.ToLower(name)]
	sound := slices.IndexFunc(all, func(d *Definition) bool { return d.Fault == nil })
	if sound < 0 || *r.references == 0 {
		r.warn("shader-value", "name a shader that is among the assets, and has no template itself", "the template %.64s cannot be read", name)
		return
	}
	*r.references--
	filled := *all[sound]
	filled.Name, filled.Text = r.s.Name, strings.NewReplacer(pairs...).Replace(filled.Text)
	r.s.Stages = append(r.s.Stages, r.parse(&filled, new(int)).s.Stages...)
	r.s.Templates = append(r.s.Templates, name)
}

// material reads a stage's diffuse image, which is the shader's name unless it is given, and its further maps.
func (r *reader) material(stage *Stage) {
	isImage := func(word string) bool {
		_, err := strconv.ParseFloat(word, 64)
		return err != nil && word != "" && !strings.ContainsAny(word[:1], "-$*")
	}
	stage.Lit = true
	diffuse := r.s.Name
	if r.hasArgument() {
		diffuse = r.name()
	}
	if isImage(diffuse) {
		stage.Images = append(stage.Images, diffuse)
	}
	for r.hasArgument() {
		if image := r.name(); isImage(image) {
			stage.ExtraImages = append(stage.ExtraImages, image)
		}
	}
}
