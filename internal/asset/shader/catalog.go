package shader

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// maxReferences bounds the q3map_baseShader and q3map_deprecateShader steps behind one shader, so
// that a cycle ends.
const maxReferences = 16

// Catalog finds and reads the shaders of a set of scripts. Once the scripts are added it is safe
// for use from many goroutines.
type Catalog struct {
	game        *game.Profile
	directives  map[string]directive
	definitions map[string][]*Definition
	// generalKeywords and stageKeywords are ioquake3's.
	generalKeywords, stageKeywords map[string]int
}

// NewCatalog returns a catalog that holds only the game's built-in shaders.
func NewCatalog(profile *game.Profile) *Catalog {
	c := &Catalog{
		game: profile, directives: directives(), definitions: map[string][]*Definition{},
		generalKeywords: quake3Keywords(false), stageKeywords: quake3Keywords(true),
	}
	if profile.Engine == game.Qfusion {
		maps.Copy(c.directives, qfusionDirectives())
	}
	return c
}

// Add adds the shaders of a script. The first well-formed definition of a name is the one that counts.
func (c *Catalog) Add(script *Script) {
	for i := range script.Definitions {
		d := &script.Definitions[i]
		key := strings.ToLower(d.Name)
		c.definitions[key] = append(c.definitions[key], d)
	}
}

// Read returns the shader of a name, which is Implicit if nothing defines it.
func (c *Catalog) Read(name string) *Shader {
	references := maxReferences
	return c.read(name, &references)
}

func (c *Catalog) read(name string, references *int) *Shader {
	key, referenced := strings.ToLower(CleanName(name)), *references < maxReferences
	all := c.definitions[key]
	if all == nil {
		all = c.definitions[strings.TrimSuffix(key, path.Ext(key))]
	}
	sound := slices.IndexFunc(all, func(d *Definition) bool { return d.Fault == nil })
	if sound < 0 {
		s := c.unscripted(key)
		if all != nil {
			s.Findings = append(s.Findings, *all[0].Fault)
		}
		return s
	}
	r := c.parse(all[sound], references)
	if r.successor != nil {
		r.successor.Findings = append(r.successor.Findings, r.s.Findings...)
		return r.successor
	}
	if sound > 0 {
		r.s.Findings = append(r.s.Findings, *all[0].Fault)
	}
	if taken := c.addEngineView(r.s, all[sound:], references); taken != nil && !referenced {
		c.warnIfDiscarded(r.s, taken)
	}
	return r.s
}

func (c *Catalog) parse(d *Definition, references *int) *reader {
	r := &reader{Catalog: c, lexer: lexer{text: d.Text, line: d.Line}, s: New(d.Name), references: references}
	r.s.Flags = c.game.Unmarked()
	r.s.Source, r.s.File, r.s.Line = Scripted, d.Script.File, d.Line
	if d.Script.Fault != nil {
		r.s.Findings = append(r.s.Findings, *d.Script.Fault)
	}
	if d.oddLine > 0 {
		r.s.Findings = append(r.s.Findings, diag.Message{
			ID: "shader-syntax", Severity: diag.Warning, Place: diag.Line(d.Script.File, d.oddLine),
			Text:   "shader " + d.Name + " has a byte-order mark or a no-break space, which is read as a space; some engines take it for part of a word",
			Remedy: "delete the character, which an editor does not show, or type the line again",
		})
	}
	r.body()
	return r
}

// addEngineView sets how the engine will draw the shader. Of several definitions with one name the
// compiler reads all[0], but the engine may choose another. It returns the engine's choice, or nil.
func (c *Catalog) addEngineView(s *Shader, all []*Definition, references *int) *Definition {
	visible := slices.DeleteFunc(slices.Clone(all), func(d *Definition) bool { return d.CompilerOnly || d.Fault != nil })
	if len(visible) == 0 {
		s.Look = Look{Stages: []Stage{imageStage(s.Name), lightmapFilter()}}
		return nil
	}
	taken := slices.MaxFunc(visible, func(a, b *Definition) int { return a.Script.EngineRank - b.Script.EngineRank })
	s.Text = taken.Text
	if taken == all[0] || SameText(taken.Text, all[0].Text) {
		return taken
	}
	s.Look = c.parse(taken, references).s.Look
	if !all[0].CompilerOnly {
		s.Rival = new(diag.Line(taken.Script.File, taken.Line))
	}
	return taken
}

// SameText reports whether two definitions differ only in layout, comments and case.
func SameText(a, b string) bool {
	left, right := lexer{text: a}, lexer{text: b}
	for {
		l, moreLeft := left.next()
		r, moreRight := right.next()
		if !moreLeft || !moreRight || !strings.EqualFold(l.text, r.text) {
			return !moreLeft && !moreRight
		}
	}
}

func (c *Catalog) unscripted(key string) *Shader {
	s := New(key)
	s.Flags = c.game.Unmarked()
	if parms, ok := c.game.CommonParms(key); ok {
		s.Source = BuiltIn
		for _, parm := range parms {
			s.Flags = s.Apply(c.game.Parms[parm])
		}
	}
	return s
}

// CleanName returns the name of a shader or image with forward slashes and no image extension.
func CleanName(name string) string {
	name = cleanPath(name)
	extension := path.Ext(name)
	if slices.Contains(picture.Extensions(), strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

func cleanPath(name string) string { return strings.TrimLeft(strings.ReplaceAll(name, `\`, "/"), "/") }
