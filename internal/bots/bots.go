// Package bots makes the navigation file by which Quake III's bots find their way, and reports where a
// level lets its players down.
package bots

import (
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/link"
	"github.com/gobsp/gobsp/internal/bots/space"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
)

// Input is all that navigation depends on, beside the game.
type Input struct {
	// Level is a valid file. Its entity text, light and visibility are not read.
	Level    *bsp.File      `name:"the geometry"`
	Entities world.Entities `name:"the items, spawn points or movers"`
}

// NewInput takes a level with its entities, which start with the world.
func NewInput(level *bsp.File, entities []entity.Entity, profile *game.Profile) *Input {
	return &Input{level, world.ReadEntities(level, entities, profile)}
}

// Supported reports whether a game's bots read the files that Compile makes. If not, it logs why.
func Supported(profile *game.Profile, severity diag.Severity, log *diag.Log) bool {
	if profile.Bots.AAS == aas.Version {
		return true
	}
	text := "the bots of " + profile.Name + " read no .aas file of version 5, so none is written"
	if profile.Bots.Instead != "" {
		text += "; they use " + profile.Bots.Instead
	}
	log.Add(diag.Message{ID: "bots-other-format", Severity: severity, Text: text, Remedy: "make this game's navigation with its own tools"})
	return false
}

// Compile returns the navigation of a level, without its checksum, and logs what is wrong with the level.
// The error is diag.ErrReported if the log has the cause.
func Compile(ctx context.Context, in *Input, profile *game.Profile, log *diag.Log, pool par.Pool) (*aas.File, error) {
	graph, file, err := Navigate(ctx, in, profile, log, pool)
	if err == nil {
		checkMemory(file, log)
		review(graph, log)
	}
	return file, err
}

// Navigate is Compile without the findings. It also returns the graph, which has the shapes of the areas.
func Navigate(ctx context.Context, in *Input, profile *game.Profile, log *diag.Log, pool par.Pool) (*link.Graph, *aas.File, error) {
	w, err := world.New(ctx, in.Level, in.Entities, profile, pool)
	if err != nil {
		return nil, nil, err
	}
	if !checkExtent(w, log) {
		return nil, nil, diag.ErrReported
	}
	tree, err := space.Build(ctx, w, pool)
	if err != nil {
		return nil, nil, err
	}
	areas, err := area.Build(ctx, w, tree, pool)
	if err != nil {
		return nil, nil, err
	}
	graph, err := link.Find(ctx, areas, pool)
	if err != nil {
		return nil, nil, err
	}
	file := assemble(graph)
	if !checkLimits(graph, file, log) {
		return nil, nil, diag.ErrReported
	}
	return graph, file, nil
}

// CompileBytes returns the navigation file for the bytes of anybody's level.
func CompileBytes(ctx context.Context, level []byte, profile *game.Profile, log *diag.Log, pool par.Pool) (*aas.File, error) {
	if !Supported(profile, diag.Error, log) {
		return nil, diag.ErrReported
	}
	compiled, err := bsp.Read(level)
	if err != nil {
		return nil, err
	}
	entities, err := entity.OfFile(compiled)
	if err != nil {
		return nil, err
	}
	file, err := Compile(ctx, NewInput(compiled, entities, profile), profile, log, pool)
	if err == nil {
		file.Checksum = bsp.Checksum(level)
	}
	return file, err
}
