package entity

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/parse"
)

// ReadMap parses the text of the log's map. On success the first entity is the world, no key has an
// empty name or value, and all keys can stand in an entity lump. Entities may have been left out,
// so messages must name an entity by its Number. The error is diag.ErrReported.
func ReadMap(log *diag.Log, text []byte) (*parse.Map, error) {
	return ReadMapWith(parse.Read, log, text)
}

// ReadMapWith is ReadMap with another way to parse.
func ReadMapWith(read func(name string, data []byte) (*parse.Map, error), log *diag.Log, text []byte) (*parse.Map, error) {
	m, err := read(log.File, text)
	var faults parse.Faults
	if errors.As(err, &faults) {
		report(log, diag.Error, faults)
		return nil, diag.ErrReported
	}
	return Checked(m, log)
}

// Checked is ReadMap for a map that has been parsed. It changes only a copy.
func Checked(parsed *parse.Map, log *diag.Log) (*parse.Map, error) {
	m := &parse.Map{Entities: slices.Clone(parsed.Entities)}
	report(log, diag.Warning, parsed.Warnings)
	for i := range m.Entities {
		m.Entities[i].Keys = slices.Clone(m.Entities[i].Keys)
		trimKeys(log, &m.Entities[i])
	}
	if !startsWithWorld(log, m) {
		return nil, diag.ErrReported
	}
	m.Entities = withoutOmittedLayers(log, m.Entities)
	for i := range m.Entities {
		e := &m.Entities[i]
		cleanKeys(log, e)
		if i > 0 && isWorld(*e) {
			log.Warnf("second-worldspawn", diag.Entity(e.Line, e.Number), "make it a func_group, and move its keys to the first worldspawn",
				"only the first worldspawn is the world, so the game shows nothing of this one, and its keys do not count for the map")
		}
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

func isWorld(e parse.Entity) bool { return strings.EqualFold(e.Value("classname"), "worldspawn") }

// isUnseen is true of spaces, and of characters with no width, such as a byte-order mark.
func isUnseen(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// trimKeys drops the spaces that an editor does not show. Like q3map2, it takes them off the end of
// any value; around a key's name or a class they get a warning.
func trimKeys(log *diag.Log, e *parse.Entity) {
	trimName := func(name string, line int) string {
		trimmed := strings.TrimFunc(name, isUnseen)
		if trimmed != name && trimmed != "" {
			log.Warnf("space-in-key", diag.Entity(line, e.Number), "delete the space", "%.40q starts or ends with a space, and is read as %.40q", name, trimmed)
		}
		return trimmed
	}
	for i := range e.Keys {
		key := &e.Keys[i]
		key.Name = trimName(key.Name, key.Line)
		if strings.EqualFold(key.Name, "classname") {
			key.Value = trimName(key.Value, key.Line)
		}
		key.Value = strings.TrimRight(key.Value, " \t\n")
	}
}

// startsWithWorld moves the world to the front, where the game needs it.
func startsWithWorld(log *diag.Log, m *parse.Map) bool {
	i := slices.IndexFunc(m.Entities, isWorld)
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
