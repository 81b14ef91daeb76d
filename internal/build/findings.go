package build

import (
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
)

// anchor is where an entity stands in the map's text.
type anchor struct{ Number, Line int }

// findings are a stage's messages, with the places that the entities it read had at the time. Edits
// to other entities shift those places without changing the stage's result.
type findings struct {
	// Messages name no file where they are about the map, whose name may change too.
	Messages []diag.Message
	Read     []anchor
}

func findingsOf(mapName string, messages []diag.Message, read []anchor) findings {
	return findings{Read: read, Messages: withPlaces(messages, func(at *diag.Place) {
		if at.File == mapName {
			at.File = ""
		}
	})}
}

// movedTo returns the messages for the same entities in their new places. It fails if one is about
// an entity that is not among them.
func (f findings) movedTo(read []anchor) (moved []diag.Message, ok bool) {
	if ok = len(read) == len(f.Read); !ok {
		return nil, false
	}
	moved = withPlaces(f.Messages, func(at *diag.Place) {
		if at.Entity == nil && (at.File != "" || at.Line == 0) {
			return
		}
		i := f.holder(*at)
		if i < 0 {
			ok = false
			return
		}
		if at.Entity != nil {
			at.Entity = new(read[i].Number)
		}
		if at.File == "" && at.Line > 0 {
			at.Line += read[i].Line - f.Read[i].Line
		}
	})
	return moved, ok
}

// holder returns the index in Read of the entity that a place lies in, or -1.
func (f findings) holder(at diag.Place) int {
	if at.Entity != nil {
		return slices.IndexFunc(f.Read, func(a anchor) bool { return a.Number == *at.Entity })
	}
	nearest := -1
	for i, a := range f.Read {
		if a.Line <= at.Line && (nearest < 0 || a.Line > f.Read[nearest].Line) {
			nearest = i
		}
	}
	return nearest
}

// withPlaces returns a copy of the messages in which change has been applied to every place.
func withPlaces(messages []diag.Message, change func(at *diag.Place)) []diag.Message {
	messages = slices.Clone(messages)
	for i := range messages {
		m := &messages[i]
		change(&m.Place)
		m.Notes = slices.Clone(m.Notes)
		for j := range m.Notes {
			change(&m.Notes[j].Place)
		}
	}
	return messages
}
