package shader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// qfusionDirectives are the keywords by which Qfusion's scripts choose and share stages, and name skies. Like q3map2,
// the compiler takes no surfaceparm or other setting from a template, and obeys those under every condition.
func qfusionDirectives() map[string]directive {
	return map[string]directive{
		"if":            (*reader).condition,
		"endif":         func(r *reader) { r.fallback = false },
		"template":      (*reader).template,
		"skyparms2":     (*reader).joinedSky,
		"skyparmssides": (*reader).skySides,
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
	look := r.parse(&filled, new(int)).s.Look
	r.s.Stages = append(r.s.Stages, look.Stages...)
	if look.SkyParms {
		r.s.SkyParms, r.s.CloudHeight = true, look.CloudHeight
		r.s.JoinedSkyBox, r.s.SkySides = look.JoinedSkyBox, look.SkySides
		if look.SkyBox != "" {
			r.s.JoinedSkyBox = look.SkyBox + "_"
		}
	}
	r.s.Templates = append(r.s.Templates, name)
}

func (r *reader) joinedSky() {
	if stem := cleanPath(r.word()); isImage(stem) {
		r.s.JoinedSkyBox = stem
	}
	r.clouds()
}

// skySides reads six images. The name of a side, such as rt, repeats the image of that side.
func (r *reader) skySides() {
	sides := []string{"rt", "bk", "lf", "ft", "up", "dn"}
	for i := 0; i < len(sides) && r.hasArgument(); i++ {
		if image := r.name(); isImage(image) && !slices.Contains(sides, strings.ToLower(image)) {
			r.s.SkySides = append(r.s.SkySides, image)
		}
	}
	r.clouds()
}

// isImage is false of numbers, of the dash that leaves an image out, and of the engine's own images.
func isImage(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err != nil && word != "" && !strings.ContainsAny(word[:1], "-$*")
}

func appendImage(images []string, word string) []string {
	if isImage(word) {
		return append(images, word)
	}
	return images
}

// qfusionImage reads the keywords by which a stage names images in Qfusion alone.
func (r *reader) qfusionImage(stage *Stage, keyword string) (known bool) {
	switch keyword {
	case "material":
		r.material(stage)
	case "celshade":
		r.celShade(stage)
	case "distortion":
		r.extraImages(stage)
	case "cubemap", "shadecubemap", "surroundmap":
		stage.CubeMaps = appendImage(stage.CubeMaps, r.name())
	default:
		return false
	}
	return true
}

// material reads a stage's diffuse image, which is the shader's name unless it is given, and its further maps.
func (r *reader) material(stage *Stage) {
	stage.Lit = true
	diffuse := r.s.Name
	if r.hasArgument() {
		diffuse = r.name()
	}
	stage.Images = appendImage(stage.Images, diffuse)
	r.extraImages(stage)
}

func (r *reader) extraImages(stage *Stage) {
	for r.hasArgument() {
		stage.ExtraImages = appendImage(stage.ExtraImages, r.name())
	}
}

// celShade reads the base image, a cube for the shade, four further images, and a cube for the light.
func (r *reader) celShade(stage *Stage) {
	extra, cubes := &stage.ExtraImages, &stage.CubeMaps
	for _, list := range []*[]string{&stage.Images, cubes, extra, extra, extra, extra, cubes} {
		if r.hasArgument() {
			*list = appendImage(*list, r.name())
		}
	}
}
