package shader

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
)

const (
	// The markers stand where the stages of light styles go. The second is for a shader with an alpha test.
	styleMarker, equalDepthStyleMarker = "q3map_stylemarker", "q3map_stylemarker2"
	// copyOf names a copy's original. Engines skip every keyword that starts so.
	copyOf = "qer_copyOf"
)

var generatedName = regexp.MustCompile(`^(?i)(?:([^/]+)/[0-9a-f]{32}|maps/([^/]+)/nomipmaps[0-9]+)$`)

// GeneratedFor returns the level that a shader was generated for, by gobsp or by q3map2, or "" for any other shader.
func GeneratedFor(name string) string {
	if found := generatedName.FindStringSubmatch(name); found != nil {
		return found[1] + found[2]
	}
	return ""
}

// StageLight is the light that a copy of a shader draws from images.
type StageLight struct {
	// Page, unless empty, is the image that takes the place of $lightmap. It holds half the light that the screen shows.
	Page   string
	Styles []StyleStage
}

// StyleStage adds an image of one style's light.
type StyleStage struct {
	Style uint8
	Image string
	// RGBGen and AlphaGen are the words after those keywords. AlphaGen may be empty.
	RGBGen, AlphaGen string
}

// StyleRoom returns how many stages an engine lets a copy add for styles. marked says that the shader has a place
// for them, which only an engine without styles of its own needs.
func (s *Shader) StyleRoom(engine game.Engine) (room int, marked bool) {
	o := outlineOf(s.explicitText())
	room = mostStages(engine) - o.stages
	if engine.DrawsScriptedPages() {
		room -= len(o.lightmaps)
	}
	return max(0, room), o.marker.text != ""
}

// ShowsLightmap reports whether any stage draws the surface's lightmap.
func (s *Shader) ShowsLightmap() bool { return len(outlineOf(s.explicitText()).lightmaps) > 0 }

// doubling makes up for the light that a page lacks. An engine brightens its own lightmaps by four, less what its
// display adds, and leaves other images alone. It dims a wave by just what the display adds. So this stage doubles
// the picture where the display adds nothing, and changes nothing where the display doubles it.
const doubling = "\n\t{\n\t\tmap $whiteimage\n\t\tblendFunc GL_DST_COLOR GL_SRC_COLOR\n\t\trgbGen wave sin 1 0 0 0\n%s\t}\n"

// Copy returns the body, from brace to brace, of a shader that draws as this one does, but with some light.
func (s *Shader) Copy(light StageLight, engine game.Engine) string {
	text := s.explicitText()
	o := outlineOf(text)
	edits := []edit{{o.body, o.body, fmt.Sprintf("\n\t%s %s\n", copyOf, Word(s.Name))}}
	room := mostStages(engine) - o.stages - len(light.Styles)
	for i := 0; light.Page != "" && i < len(o.lightmaps); i++ {
		l := &o.lightmaps[i]
		image := Word(light.Page)
		if !l.hasTCGen {
			image += "\n\t\ttcGen lightmap"
		}
		edits = append(edits, edit{l.start, l.end, image})
		if l.multiplies() && room > 0 {
			edits, room = append(edits, edit{l.stageEnd, l.stageEnd, fmt.Sprintf(doubling, depthTest(l.equalDepth))}), room-1
		}
	}
	if marker := o.marker; marker.text != "" {
		var stages strings.Builder
		for _, style := range light.Styles {
			stages.WriteString(style.text(strings.EqualFold(marker.text, equalDepthStyleMarker)))
		}
		edits = append(edits, edit{marker.start, o.markerEnd, stages.String()})
	}
	// What an edit leaves of its line is of no use, and an engine's memory for scripts is small.
	lines := strings.FieldsFunc(edited(text, edits)[o.body-1:], func(r rune) bool { return r == '\n' || r == '\r' })
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }), "\n")
}

func (s StyleStage) text(equalDepth bool) string {
	alpha := ""
	if s.AlphaGen != "" {
		alpha = "\t\talphaGen " + s.AlphaGen + "\n"
	}
	return fmt.Sprintf("\n\t{\n\t\tmap %s\n\t\tblendFunc GL_SRC_ALPHA GL_ONE\n%s\t\trgbGen %s // style %d\n%s\t\ttcGen lightmap\n\t}\n",
		Word(s.Image), depthTest(equalDepth), s.RGBGen, s.Style, alpha)
}

func depthTest(equal bool) string {
	if equal {
		return "\t\tdepthFunc equal\n"
	}
	return ""
}

// Word returns a name as one word of a script.
func Word(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return `"` + name + `"`
	}
	return name
}

// An edit replaces a part of a text.
type edit struct {
	start, end int
	text       string
}

func edited(text string, edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for _, e := range edits {
		out.WriteString(text[done:e.start] + e.text)
		done = e.end
	}
	return out.String() + text[done:]
}

// explicitText returns the shader's definition, with the stages written out that the engine would supply.
func (s *Shader) explicitText() string {
	if s.Text == "" {
		return "implicit\n{" + implicitStages("", s.Name) + "}"
	}
	l := lexer{text: s.Text}
	for t, ok := l.next(); ok; t, ok = l.next() {
		if kind := strings.ToLower(t.text); slices.Contains([]string{"implicitmap", "implicitmask", "implicitblend"}, kind) {
			image := s.Name
			if next := l.peek(); !next.first && !next.isBrace() {
				l.next()
				if next.text != "-" {
					image = CleanName(next.text)
				}
			}
			return edited(s.Text, []edit{{t.start, l.at, implicitStages(kind, image)}})
		}
	}
	return s.Text
}

// implicitStages returns what one of Enemy Territory's implicit directives stands for. Any other kind gives the stages
// of a bare image.
func implicitStages(kind, image string) string {
	stage := func(lines ...string) string { return "\n\t{\n\t\t" + strings.Join(lines, "\n\t\t") + "\n\t}\n" }
	const lightmap, filter, plain, equal = "map $lightmap", "blendFunc GL_DST_COLOR GL_ZERO", "rgbGen identity", "depthFunc equal"
	// The oldest engines try other formats only in place of this one.
	texture := "map " + Word(image+".tga")
	switch kind {
	case "implicitmask":
		return "cull none" + stage(texture, "alphaFunc GE128", "depthWrite") + stage(lightmap, plain, equal) +
			equalDepthStyleMarker + stage(texture, filter, plain, equal)
	case "implicitblend":
		return "cull none" + stage(texture, "blendFunc GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA") + stage(lightmap, filter, plain) + styleMarker + "\n"
	}
	return stage(lightmap, plain) + styleMarker + stage(texture, filter, plain)
}

// An outline has the places in a definition at which a copy differs.
type outline struct {
	// body is just after the first brace.
	body, stages int
	lightmaps    []lightmapStage
	// marker is the first of the style markers, and has no text if there is none.
	marker    token
	markerEnd int
}

// A lightmapStage has the word $lightmap from start to end, and its closing brace just before stageEnd.
type lightmapStage struct {
	start, end, stageEnd int
	hasTCGen, equalDepth bool
	source, destination  Blend
}

// multiplies reports whether all that is drawn once the stage is done is in proportion to its light.
func (l *lightmapStage) multiplies() bool {
	return (l.source == DstColor || l.source == One && l.destination == Zero || l.source == Zero) &&
		(l.destination == Zero || l.destination == SrcColor || l.destination == OneMinusDstAlpha)
}

func outlineOf(text string) (o outline) {
	r := reader{lexer: lexer{text: text}, faulty: true}
	r.next() // the name
	r.next() // the opening brace
	o.body = r.at
	var stage lightmapStage
	inStage := false
	for t, ok := r.next(); ok; t, ok = r.next() {
		switch word := strings.ToLower(t.text); {
		case word == "{":
			stage, inStage, o.stages = lightmapStage{source: One}, true, o.stages+1
		case !inStage:
			if o.marker.text == "" && (word == styleMarker || word == equalDepthStyleMarker) {
				o.marker, o.markerEnd = t, r.at
			}
		case word == "}":
			stage.stageEnd, inStage = r.at, false
			if stage.end > 0 {
				o.lightmaps = append(o.lightmaps, stage)
			}
		case word == "$lightmap":
			stage.start, stage.end = t.start, r.at
		case word == "tcgen" || word == "texgen":
			stage.hasTCGen = true
		case word == "depthfunc":
			stage.equalDepth = r.lowerWord() == "equal"
		case word == "blendfunc":
			stage.source, stage.destination = r.blend()
		}
	}
	return o
}
