package shader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// Script is the outline of a shader file: where each definition lies, with none of them read yet.
type Script struct {
	File        string
	Definitions []Definition
	// EngineRank orders the scripts for the engine, which takes a name from the highest that has it.
	EngineRank int
	// Fault is the file's first misplaced brace, or nil.
	Fault *diag.Message
}

// Definition is one shader in a script.
type Definition struct {
	Script *Script
	// Name has forward slashes, and lacks the suffix ":q3map".
	Name string
	// CompilerOnly says that the name had that suffix, which hides it from the engine.
	CompilerOnly bool
	Line         int
	// Text runs from the name to the last brace.
	Text string
	// Fault is a misplaced brace or an open comment that makes the definition unusable, or nil.
	Fault *diag.Message
	// oddLine is the line of its first non-ASCII space or byte-order mark, or 0.
	oddLine int
}

const compilerOnly = ":q3map"

// Scan outlines a script. After a misplaced brace it carries on at the next shader.
func Scan(file, text string) *Script {
	s := scanner{lexer: lexer{text: text, line: 1}, script: &Script{File: file}}
	for t, ok := s.next(); ok; t, ok = s.next() {
		if !t.isBrace() && s.peek().text == "{" {
			s.definition(t)
		} else {
			s.stray(t)
		}
	}
	if strings.Contains(text, "/*") {
		l := lexer{text: text, line: 1, onComment: s.script.addSwallowed}
		for more := true; more; {
			_, more = l.next()
		}
	}
	return s.script
}

// addSwallowed adds, each with a fault, the shaders inside an unclosed comment, which runs on to the end
// of the file or to the end of a later comment.
func (s *Script) addSwallowed(inside string, line int, closed bool) {
	opensComment := func(word string) bool { return strings.HasPrefix(word, "/*") }
	if closed && !slices.ContainsFunc(strings.Fields(inside), opensComment) {
		return
	}
	for _, d := range Scan(s.File, strings.ReplaceAll(inside, "/*", "  ")).Definitions {
		if !strings.Contains(d.Text, "{") {
			continue
		}
		d.Script, d.Line = s, d.Line+line-1
		d.Fault = &diag.Message{
			ID: "shader-syntax", Severity: diag.Warning, Place: diag.Line(s.File, line), Remedy: "end the comment with */",
			Text: fmt.Sprintf("a comment is not closed, so shader %s is part of it, and is left out", d.Name),
		}
		s.Definitions = append(s.Definitions, d)
	}
}

type scanner struct {
	lexer
	script *Script
}

func (s *scanner) definition(name token) {
	d := s.named(name)
	for depth := 0; ; {
		before := s.lexer
		t, ok := s.next()
		d.oddLine = cmp.Or(d.oddLine, t.oddLine)
		switch {
		case !ok || depth > 0 && s.startsShader(t):
			s.lexer = before
			s.lose(&d, d.Line, "lacks a closing brace")
			depth = 0
		case t.text == "{":
			depth++
			if depth > 2 {
				s.lose(&d, t.line, "opens a stage inside a stage")
			}
		case t.text == "}":
			depth--
		}
		if depth == 0 {
			break
		}
	}
	d.Text = s.text[name.start:s.at]
	s.script.Definitions = append(s.script.Definitions, d)
}

func (s *scanner) named(name token) Definition {
	d := Definition{Script: s.script, Name: strings.ReplaceAll(name.text, `\`, "/"), Line: name.line, oddLine: name.oddLine}
	if stem := len(d.Name) - len(compilerOnly); stem > 0 && strings.EqualFold(d.Name[stem:], compilerOnly) {
		d.Name, d.CompilerOnly = d.Name[:stem], true
	}
	return d
}

// startsShader reports whether the word just read is a path that opens a line and a block. No
// directive looks like that, so it is where to carry on after a fault.
func (s *scanner) startsShader(t token) bool {
	return t.first && isPath(t.text) && s.peek().text == "{"
}

func isPath(word string) bool { return strings.IndexAny(word, `/\`) > 0 }

// stray passes over text that is outside every shader, and works out which shader it belongs to.
func (s *scanner) stray(first token) {
	words, braces := 0, 0
	for t, ok := first, true; ok; {
		if t.isBrace() {
			braces++
		} else {
			words++
		}
		// If the stray text has opened no block, any word that starts a line and precedes a { names the next
		// shader, even without a slash.
		simple := braces == 0 || braces+words == 1 && first.text == "}"
		before := s.lexer
		t, ok = s.next()
		if s.startsShader(t) || simple && t.first && !t.isBrace() && s.peek().text == "{" {
			s.lexer = before
			break
		}
	}
	definitions := s.script.Definitions
	switch {
	case isPath(first.text):
		first.text = strings.TrimSuffix(first.text, "{")
		d := s.named(first)
		s.lose(&d, d.Line, "is not followed by an opening brace that stands alone")
		s.script.Definitions = append(definitions, d)
	case braces > 0 && braces+words > 1 && len(definitions) > 0:
		s.lose(&definitions[len(definitions)-1], first.line, "ends too early, so that its last lines are outside it")
	default:
		s.fault(first.line, fmt.Sprintf("%.64q stands outside every shader", first.text))
	}
}

func (s *scanner) lose(d *Definition, line int, problem string) {
	if d.Fault == nil {
		d.Fault = s.fault(line, fmt.Sprintf("shader %s %s, and is left out", d.Name, problem))
	}
}

func (s *scanner) fault(line int, text string) *diag.Message {
	message := &diag.Message{
		ID: "shader-syntax", Severity: diag.Warning, Place: diag.Line(s.script.File, line),
		Text:   text + "; ioquake3 ignores a whole script whose braces do not match, and older engines lose the shaders after the fault",
		Remedy: "match the braces, with white space around each",
	}
	if s.script.Fault == nil {
		s.script.Fault = message
	}
	return message
}
