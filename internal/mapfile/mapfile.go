// Package mapfile reads a .map for compiling: it reports faults to a log, and leaves out what the
// editor would not export and what the game could not read.
package mapfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/parse"
)

// Read parses the text of the log's map. On success the first entity is the world, no key has an
// empty name or value, and all keys can stand in an entity lump. Entities may have been left out,
// so messages must name an entity by its Number. The error is diag.ErrReported.
func Read(log *diag.Log, text []byte) (*parse.Map, error) {
	m, err := parse.Read(log.File, text)
	var faults parse.Faults
	if errors.As(err, &faults) {
		report(log, diag.Error, faults)
		return nil, diag.ErrReported
	}
	report(log, diag.Warning, m.Warnings)
	if !startsWithWorld(log, m) {
		return nil, diag.ErrReported
	}
	m.Entities = withoutOmittedLayers(log, m.Entities)
	for i := range m.Entities {
		cleanKeys(log, &m.Entities[i])
	}
	return m, nil
}

func report(log *diag.Log, severity diag.Severity, faults []parse.Fault) {
	for _, fault := range faults {
		at := diag.Line(fault.File, fault.Line)
		if fault.Entity >= 0 {
			at.Entity = &fault.Entity
		}
		if fault.Brush >= 0 {
			at.Brush = &fault.Brush
		}
		log.Add(diag.Message{ID: fault.ID, Severity: severity, Place: at,
			Text: "found " + fault.Found + ", expected " + fault.Expected, Remedy: fault.Remedy})
	}
}

// startsWithWorld moves the world to the front, where the game needs it.
func startsWithWorld(log *diag.Log, m *parse.Map) bool {
	i := slices.IndexFunc(m.Entities, func(e parse.Entity) bool { return strings.EqualFold(e.Value("classname"), "worldspawn") })
	if i < 0 {
		log.Errorf("no-world", diag.Place{}, "add a brush in the editor, and save the whole map rather than a selection",
			"the map has no worldspawn entity")
		return false
	}
	world := m.Entities[i]
	copy(m.Entities[1:], m.Entities[:i])
	m.Entities[0] = world
	return true
}

// cleanKeys drops empty keys, and defuses text that the game would take for the end of the entity.
func cleanKeys(log *diag.Log, e *parse.Entity) {
	e.Keys = slices.DeleteFunc(e.Keys, func(key parse.Key) bool { return key.Name == "" || key.Value == "" })
	for i := range e.Keys {
		key := &e.Keys[i]
		for _, text := range []*string{&key.Name, &key.Value} {
			if (*text)[0] == '}' {
				log.Warnf("brace-in-value", diag.Entity(key.Line, e.Number), "start the text with another character",
					"%.40q starts with }, which would stop the game; a space is put before it", *text)
				*text = " " + *text
			}
		}
	}
}
