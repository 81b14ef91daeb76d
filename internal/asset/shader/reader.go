package shader

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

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
	// fallback says that the stages being read are for graphics cards that lack a feature.
	fallback bool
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
	// These belong to editors, to DarkPlaces and to the game's own engine.
	if strings.HasPrefix(keyword, "qer_") || strings.HasPrefix(keyword, "dp") || slices.Contains(r.game.ShaderKeywords, keyword) {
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
	remedy := r.nearest(r.keyword.text, maps.Keys(r.directives), "remove it, unless the game's engine reads it")
	r.warn("unknown-directive", remedy, "unknown shader directive %.64q has no effect", r.keyword.text)
}

// nearest offers the known word that a misspelt one may stand for. It is slow, so it runs only for a
// warning that will be kept.
func (r *reader) nearest(word string, known iter.Seq[string], otherwise string) string {
	const longestWord = 64
	if r.mayWarn() && len(word) <= longestWord {
		if near := diag.Nearest(word, slices.Sorted(known)); near != "" {
			return "did you mean " + near + "?"
		}
	}
	return otherwise
}

func (r *reader) mayWarn() bool {
	const maxFindings = 32
	return !r.faulty && len(r.s.Findings) < maxFindings
}

// warn records the first fault of the directive being read.
func (r *reader) warn(id, remedy, format string, args ...any) {
	if !r.mayWarn() {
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
