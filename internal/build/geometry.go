package build

import (
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/csg"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/surface"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/tree"
	"github.com/gobsp/gobsp/writer"
)

// Level is what the bsp stage makes: a file that loads, and what vis and light need beside it.
type Level struct {
	File *bsp.File
	// Portals is nil for a map that leaks.
	Portals *handover.Portals
	Notes   []handover.SurfaceNote
	// Entities holds every entity of the map, with the keys that the compiler has set.
	Entities []entity.Entity
	// Leak is the way from the void in to an entity, or nil.
	Leak []geom.Vec
}

// Geometry runs the bsp stage. It goes on after an error in the map as far as it can, to report the
// rest. If the map leaks, the error comes with a Level that holds only the Leak.
func Geometry(ctx context.Context, m *parse.Map, assets *asset.Library, options settings.Geometry, log *diag.Log, pool par.Pool) (*Level, error) {
	s, err := csg.Build(ctx, m, assets, options, log, pool)
	if s == nil || s.World().Bounds.Empty() {
		return nil, err
	}
	partition, err := tree.Build(ctx, s, log, pool)
	if partition == nil {
		return nil, err
	}
	if partition.Nodes == nil {
		entity.EntityText(s.Entities, options, s.Game, log)
		return &Level{Leak: partition.Leak}, err
	}
	surfaces, err := surface.Build(ctx, s, partition, assets, log, pool)
	if surfaces == nil {
		return nil, err
	}
	file, notes, err := writer.Assemble(s, partition, surfaces, log)
	if err != nil {
		return nil, err
	}
	return &Level{File: file, Portals: partition.Portals, Notes: notes, Entities: s.Entities, Leak: partition.Leak}, nil
}
