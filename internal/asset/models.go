package asset

import (
	"fmt"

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
		reader := &Library{store: l.store}
		m, err := model.Read(name, frame, reader.ReadFile)
		if err == nil {
			l.store.Embed(m.Images)
		}
		return loadedModel{m, err, reader.Used()}
	})
	for _, use := range result.uses {
		l.used.LoadOrStore(use.Name, use.Sum)
	}
	return result.model, result.err
}
