package settings

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/savedtext"
)

type reader struct {
	path     string
	lines    keyLines
	log      *diag.Log
	sections []section
}

// read returns the top section and then the others, in file order.
func read(path string, text []byte, log *diag.Log) []section {
	r := reader{path: path, log: log}
	text = []byte(savedtext.Decode(text))
	var table map[string]any
	if err := toml.Unmarshal(text, &table); err != nil {
		r.syntaxFault(err)
		return nil
	}
	r.lines = findKeyLines(text)
	top := r.section(nil, table)
	return append([]section{top}, r.sections...)
}

func (r *reader) syntaxFault(err error) {
	at := diag.Line(r.path, 0)
	var syntax *toml.DecodeError
	if errors.As(err, &syntax) {
		at.Line, _ = syntax.Position()
	}
	r.log.Errorf("settings-syntax", at, `write key = value, with text in quotes and / in paths, as in assets = ["../baseq3"], and save it as UTF-8`,
		"%s", strings.TrimPrefix(err.Error(), "toml: "))
}

func (r *reader) faultf(key []string, format string, args ...any) {
	r.log.Errorf("bad-setting", diag.Line(r.path, r.lines.of(key)), "", format, args...)
}

// as returns the value of a key as a T, or reports what it should have been.
func as[T any](r *reader, key []string, value any, wanted string) T {
	typed, ok := value.(T)
	if !ok {
		r.faultf(key, "%s must be %s", key[len(key)-1], wanted)
	}
	return typed
}

func (r *reader) section(parent []string, table map[string]any) section {
	s := section{choices: Choices{}, levels: map[string]string{}}
	for key, value := range r.lines.inOrder(parent, table) {
		switch name := key[len(key)-1]; {
		case name == "game":
			s.game = as[string](r, key, value, "a name in quotes")
			if game.IsFile(s.game) {
				s.game = r.resolve(s.game)
			}
		case name == "engine":
			s.engine = as[string](r, key, value, "a program's path in quotes")
			if strings.ContainsAny(s.engine, `/\`) {
				s.engine, _ = filepath.Abs(r.resolve(s.engine)) // a file in the current folder must not look like a bare name
			}
		case name == "assets":
			const wanted = `a list of paths, such as ["../baseq3", "."]`
			for _, item := range as[[]any](r, key, value, wanted) {
				s.assets = append(s.assets, r.resolve(as[string](r, key, item, wanted)))
			}
		case name == "strict":
			s.strict = new(as[bool](r, key, value, "true or false"))
		case name == "messages":
			r.levels(key, as[map[string]any](r, key, value, "a table of levels by ID"), s.levels)
		case name == "maps" && parent == nil:
			r.overrides(key, as[map[string]any](r, key, value, "written as [maps.NAME]"))
		default:
			r.choice(key, fmt.Sprint(value), s.choices)
		}
	}
	return s
}

func (r *reader) choice(key []string, value string, choices Choices) {
	name := key[len(key)-1]
	if names := Names(); !slices.Contains(names, name) {
		r.faultf(key, "there is no setting %q%s", name, diag.DidYouMean(name, append(names, "game", "engine", "assets", "strict", "messages", "maps")))
	} else if err := Check(name, value); err != nil {
		r.faultf(key, "%v", err)
	}
	choices[name] = value
}

func (r *reader) levels(parent []string, table map[string]any, levels map[string]string) {
	for key, value := range r.lines.inOrder(parent, table) {
		id, level := key[len(key)-1], fmt.Sprint(value)
		if !slices.Contains(diag.IDs(), id) {
			r.faultf(key, "no message has the ID %q%s", id, diag.DidYouMean(id, diag.IDs()))
		} else if !slices.Contains(diag.LevelNames(), level) {
			r.faultf(key, "the level of %s is %q; it must be one of %s", id, level, strings.Join(diag.LevelNames(), ", "))
		}
		levels[id] = level
	}
}

func (r *reader) overrides(parent []string, table map[string]any) {
	for key, value := range r.lines.inOrder(parent, table) {
		s := r.section(key, as[map[string]any](r, key, value, "a table, written as [maps.NAME]"))
		s.pattern = key[len(key)-1]
		if !doublestar.ValidatePattern(s.pattern) || s.pattern == "" {
			r.faultf(key, `%q is no map name or pattern, such as "arena*"`, s.pattern)
		}
		r.sections = append(r.sections, s)
	}
}

// resolve takes a path from the file's folder. Either slash serves, so that a project can be shared.
func (r *reader) resolve(name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(r.path), name)
}
