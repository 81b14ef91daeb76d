package shader

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/suggest"
)

// maxReferences bounds the q3map_baseShader and q3map_deprecateShader steps behind one shader, so
// that a cycle ends.
const maxReferences = 16

// Catalog finds and reads the shaders of a set of scripts. Once the scripts are added it is safe
// for use from many goroutines.
type Catalog struct {
	game        *game.Profile
	directives  map[string]directive
	definitions map[string]*Definition
}

// NewCatalog returns a catalog that holds only the game's built-in shaders.
func NewCatalog(profile *game.Profile) *Catalog {
	return &Catalog{game: profile, directives: directives(), definitions: map[string]*Definition{}}
}

// Add adds the shaders of a script, except for names that are defined already.
func (c *Catalog) Add(script *Script) {
	for i := range script.Definitions {
		d := &script.Definitions[i]
		key := strings.ToLower(d.Name)
		if earlier := c.definitions[key]; earlier == nil || earlier.Fault != nil && d.Fault == nil {
			c.definitions[key] = d
		}
	}
}

// Names returns the names that the scripts define, in lower case and sorted.
func (c *Catalog) Names() []string { return slices.Sorted(maps.Keys(c.definitions)) }

// Read returns the shader of a name, which is Implicit if nothing defines it.
func (c *Catalog) Read(name string) *Shader {
	references := maxReferences
	return c.read(name, &references)
}

func (c *Catalog) read(name string, references *int) *Shader {
	name = CleanName(name)
	key := strings.ToLower(name)
	d := c.definitions[key]
	if d == nil {
		d = c.definitions[strings.TrimSuffix(key, path.Ext(key))]
	}
	if d == nil || d.Fault != nil {
		s := c.unscripted(key)
		if d != nil {
			s.Findings = append(s.Findings, *d.Fault)
		}
		return s
	}
	r := reader{Catalog: c, lexer: lexer{text: d.Text, line: d.Line}, s: New(d.Name), references: references}
	r.s.Source, r.s.File, r.s.Line, r.s.Text = Scripted, d.Script.File, d.Line, d.Text
	if d.Script.Fault != nil {
		r.s.Findings = append(r.s.Findings, *d.Script.Fault)
	}
	r.body()
	if r.successor != nil {
		r.successor.Findings = append(r.successor.Findings, r.s.Findings...)
		return r.successor
	}
	return r.s
}

func (c *Catalog) unscripted(key string) *Shader {
	s := New(key)
	if parms, ok := game.CommonParms(key); ok {
		s.Source = BuiltIn
		for _, parm := range parms {
			s.Flags = s.Apply(c.game.Parms[parm])
		}
	}
	return s
}

// CleanName returns the name of a shader or image with forward slashes and no image extension.
func CleanName(name string) string {
	name = strings.TrimLeft(strings.ReplaceAll(name, `\`, "/"), "/")
	extension := path.Ext(name)
	if slices.Contains(picture.Extensions(), strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// reader reads one definition, whose braces are known to match.
type reader struct {
	*Catalog
	lexer
	s *Shader
	// keyword is the directive being read, and faulty says that it has had its warning.
	keyword token
	faulty  bool
	// references counts down the other shaders that may still be read.
	references *int
	// successor takes the place of a deprecated shader.
	successor *Shader
}

func (r *reader) body() {
	r.next() // the name
	r.next() // the opening brace
	afterDirective := false
	for t, ok := r.next(); ok && t.text != "}"; t, ok = r.next() {
		if t.text == "{" {
			r.stage()
			afterDirective = false
			continue
		}
		r.keyword, r.faulty = t, false
		// Surplus arguments are common and harmless, but a second directive on a line counts.
		if !r.directive(strings.ToLower(t.text)) {
			if t.first || !afterDirective {
				r.unknownDirective()
			}
			r.skipArguments()
		}
		afterDirective = true
	}
}

func (r *reader) directive(keyword string) (known bool) {
	if read, ok := r.directives[keyword]; ok {
		read(r)
		return true
	}
	// These belong to editors and to DarkPlaces.
	if strings.HasPrefix(keyword, "qer_") || strings.HasPrefix(keyword, "dp") {
		r.skipArguments()
		return true
	}
	parm, ok := strings.CutPrefix(keyword, "q3map_")
	return ok && r.applyParm(parm)
}

func (r *reader) applyParm(name string) (known bool) {
	parm, known := r.game.Parms[name]
	r.s.Flags = r.s.Apply(parm)
	return known
}

func (r *reader) unknownDirective() {
	remedy := didYouMean(r.keyword.text, r.directives, "remove it, unless the game's engine reads it")
	r.warn("unknown-directive", remedy, "unknown shader directive %q has no effect", r.keyword.text)
}

func didYouMean[V any](word string, known map[string]V, otherwise string) string {
	if near := suggest.Nearest(word, slices.Sorted(maps.Keys(known))); near != "" {
		return "did you mean " + near + "?"
	}
	return otherwise
}

// warn records the first fault of the directive being read.
func (r *reader) warn(id, remedy, format string, args ...any) {
	const maxFindings = 32
	if r.faulty || len(r.s.Findings) >= maxFindings {
		return
	}
	r.faulty = true
	r.s.Findings = append(r.s.Findings, diag.Message{
		ID: id, Severity: diag.Warning, Place: diag.Line(r.s.File, r.keyword.line),
		Text: fmt.Sprintf(format, args...), Remedy: remedy,
	})
}

// referenced reads the shader that the next argument names, or returns nil.
func (r *reader) referenced() *Shader {
	name := r.name()
	if name == "" {
		return nil
	}
	if *r.references == 0 {
		r.warn("shader-value", "break the chain", "%s leads through more than %d shaders, or in a circle",
			r.keyword.text, maxReferences)
		return nil
	}
	*r.references--
	return r.read(name, r.references)
}

// inherit replaces what the compiler has read so far by another shader's settings.
func (r *reader) inherit() {
	base := r.referenced()
	if base == nil {
		return
	}
	if base.Source == Implicit {
		r.warn("shader-value", "check the name, and that its script is among the assets",
			"no script defines the base shader %s", base.Name)
	}
	s := r.s
	s.Flags, s.Images, s.Geometry, s.Light = base.Flags, base.Images, base.Geometry, base.Light
	s.TextureSize = [2]int{}
	s.Findings = append(s.Findings, base.Findings...)
}
