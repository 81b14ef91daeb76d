package entity

import (
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/parse"
)

// TrenchBroom saves a layer or a group as a func_group with an ID. Whatever lies within one names
// that ID. The world stands for the default layer.
const (
	keyID    = "_tb_id"
	keyLayer = "_tb_layer"
	keyGroup = "_tb_group"
	keyOmit  = "_tb_layer_omit_from_export"
)

// withoutOmittedLayers leaves out the layers marked "omit from export", with all that they hold.
func withoutOmittedLayers(log *diag.Log, entities []parse.Entity) []parse.Entity {
	var pending []int
	for i := range entities {
		if e := &entities[i]; e.Value(keyOmit) == "1" {
			pending = append(pending, i)
			log.Infof("layer-omitted", diag.Entity(e.Line, e.Number), "the layer %.40q is left out, as it is marked \"omit from export\"", layerName(e))
		}
	}
	if pending == nil {
		return entities
	}
	members := membersByID(entities)
	omitted := map[int]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		i := pending[0]
		omitted[entities[i].Number] = true
		if id := entities[i].Value(keyID); id != "" || i == 0 {
			pending = append(pending, members[id]...)
			delete(members, id)
		}
	}
	if world := &entities[0]; omitted[world.Number] {
		world.Brushes, world.Patches, omitted[world.Number] = nil, nil, false
	}
	return slices.DeleteFunc(entities, func(e parse.Entity) bool { return omitted[e.Number] })
}

// membersByID lists what lies directly in each layer and group; "" is the default layer.
func membersByID(entities []parse.Entity) map[string][]int {
	members := map[string][]int{}
	for i := 1; i < len(entities); i++ {
		e := &entities[i]
		if e.Value("_tb_type") == "_tb_layer" {
			continue
		}
		id := e.Value(keyGroup)
		if id == "" {
			id = e.Value(keyLayer)
		}
		members[id] = append(members[id], i)
	}
	return members
}

func layerName(e *parse.Entity) string {
	if name := e.Value("_tb_name"); name != "" {
		return name
	}
	return "Default Layer"
}
