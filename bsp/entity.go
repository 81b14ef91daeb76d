package bsp

import (
	"fmt"
	"slices"
	"strings"
)

// Pair is one key of an entity, with its value.
type Pair struct{ Key, Value string }

// Entity is a list of pairs, in file order.
type Entity []Pair

// Value returns the first value of a key, or "". Keys ignore case.
func (e Entity) Value(key string) string {
	if i := e.index(key); i >= 0 {
		return e[i].Value
	}
	return ""
}

// With returns a copy in which key has the value.
func (e Entity) With(key, value string) Entity {
	out := slices.Clone(e)
	if i := e.index(key); i >= 0 {
		out[i].Value = value
		return out
	}
	return append(out, Pair{key, value})
}

func (e Entity) index(key string) int {
	return slices.IndexFunc(e, func(p Pair) bool { return strings.EqualFold(p.Key, key) })
}

// FormatEntities returns the text of an entity lump. The format has no escapes, so no key or value
// may hold a double quote or a NUL.
func FormatEntities(entities []Entity) string {
	var b strings.Builder
	for _, e := range entities {
		b.WriteString("{\n")
		for _, p := range e {
			b.WriteString(`"` + p.Key + `" "` + p.Value + "\"\n")
		}
		b.WriteString("}\n")
	}
	return b.String()
}

// Entities splits EntityText as the game does. The first entity is the world.
func (f *File) Entities() ([]Entity, error) {
	if f == nil {
		return nil, nil
	}
	var entities []Entity
	in := entityScanner{text: f.EntityText}
	for {
		open, ok := in.next()
		if !ok {
			return entities, nil
		}
		if open != "{" {
			return nil, fmt.Errorf("entity %d starts with %.40q, not with {", len(entities), open)
		}
		entity := Entity{}
		for {
			key, ok := in.next()
			if strings.HasPrefix(key, "}") {
				break
			}
			value, more := in.next()
			if !ok || !more {
				return nil, fmt.Errorf("entity %d has no closing }", len(entities))
			}
			if strings.HasPrefix(value, "}") {
				return nil, fmt.Errorf("key %.40q of entity %d has no value", key, len(entities))
			}
			entity = append(entity, Pair{key, value})
		}
		entities = append(entities, entity)
	}
}

type entityScanner struct{ text string }

// next returns a word or a quoted string, and skips comments.
func (s *entityScanner) next() (token string, ok bool) {
	for {
		s.text = strings.TrimLeftFunc(s.text, func(r rune) bool { return r <= ' ' })
		switch {
		case s.text == "":
			return "", false
		case strings.HasPrefix(s.text, "//"):
			_, s.text, _ = strings.Cut(s.text, "\n")
		case strings.HasPrefix(s.text, "/*"):
			_, s.text, _ = strings.Cut(s.text[2:], "*/")
		case s.text[0] == '"':
			token, s.text, _ = strings.Cut(s.text[1:], `"`)
			return token, true
		default:
			end := strings.IndexFunc(s.text, func(r rune) bool { return r <= ' ' })
			if end < 0 {
				end = len(s.text)
			}
			token, s.text = s.text[:end], s.text[end:]
			return token, true
		}
	}
}
