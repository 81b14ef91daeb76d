package asset

import (
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/asset/model"
)

// loadedModel is a model with the list of files that were read for it. Each Library that asks for the
// model records those files as its own inputs.
type loadedModel struct {
	model *model.Model
	err   error
	uses  []Use
}

// Model returns a frame of a model. For one that is absent the error is fs.ErrNotExist.
func (l *Library) Model(name string, frame int) (*model.Model, error) {
	result := l.store.models.get(fmt.Sprint(frame, ":", name), func() loadedModel {
		read := l.store.recallModel(name, frame)
		if read.err == nil {
			l.store.Embed(read.model.Images)
		}
		return read
	})
	for _, use := range result.uses {
		l.used.LoadOrStore(use.Name, use.Sum)
	}
	return result.model, result.err
}

// recallModel takes an earlier store's model if none of its files has changed.
func (s *Store) recallModel(name string, frame int) loadedModel {
	// The spelling stands in for a sum, since a model may take the names of its materials from it.
	kind := fmt.Sprint("model", frame)
	old, found := recall[loadedModel](s, kind, name, func() string { return name })
	if found && !slices.ContainsFunc(old.value.uses, func(use Use) bool { return s.Sum(use.Name) != use.Sum }) {
		return old.value
	}
	reader := &Library{store: s}
	m, err := model.Read(name, frame, reader.ReadFile)
	read := loadedModel{m, err, reader.Used()}
	if err == nil {
		retain(s, kind, name, read, name)
	}
	return read
}
