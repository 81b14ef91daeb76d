package build

import (
	"slices"

	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
)

// newEnv gives a stage a log and a library of its own, which tell what it said and used.
func (r *run) newEnv() *handover.Env {
	log := &diag.Log{File: r.Name, OnProgress: r.OnProgress, Feed: r.Feed}
	env := &handover.Env{Assets: r.Assets.StageLibrary(log), Log: log, Pool: r.Pool}
	if r.Resident {
		env.Memory = &r.steps
	}
	return env
}

// adoptFrom takes over the messages of a stage that has run, and returns them.
func (r *run) adoptFrom(log *diag.Log) []diag.Message {
	r.Feed.Flush() // before adopt, which would have it count each finding twice
	messages := log.Messages()
	r.adopt(messages)
	return messages
}

// adopt logs a stage's messages, but for those that an earlier stage has given.
func (r *run) adopt(messages []diag.Message) {
	known := map[[2]string]bool{}
	for _, m := range r.log.Messages() {
		known[[2]string{m.ID, m.Text}] = true
	}
	for _, m := range messages {
		if !known[[2]string{m.ID, m.Text}] {
			r.log.Add(m)
		}
	}
}

// withoutMapName lets kept messages serve a copy of the map under another name.
func withoutMapName(messages []diag.Message, name string) []diag.Message {
	return withPlaces(messages, func(at *diag.Place) {
		if at.File == name {
			at.File = ""
		}
	})
}

// moveMessages returns the messages for the same input at other lines and entity numbers. It fails
// if one of them is at a place that has no single counterpart.
func moveMessages(messages []diag.Message, from, to codec.Positions) (moved []diag.Message, ok bool) {
	if len(messages) == 0 {
		return nil, true
	}
	lines, entities := counterparts(from.Lines, to.Lines), counterparts(from.Entities, to.Entities)
	ok = true
	move := func(number int, places map[int32]int32) int {
		now, found := places[int32(number)]
		ok = ok && found && now >= 0
		return int(now)
	}
	moved = withPlaces(messages, func(at *diag.Place) {
		if at.File == "" && at.Line > 0 {
			at.Line = move(at.Line, lines)
		}
		if at.File == "" && at.Entity != nil {
			at.Entity = new(move(*at.Entity, entities))
		}
	})
	return moved, ok
}

// counterparts pairs up two lists. A number that stands opposite two different ones gets -1.
func counterparts(from, to []int32) map[int32]int32 {
	pairs := make(map[int32]int32, len(from))
	for i, old := range from[:min(len(from), len(to))] {
		if earlier, found := pairs[old]; found && earlier != to[i] {
			pairs[old] = -1
		} else {
			pairs[old] = to[i]
		}
	}
	return pairs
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
