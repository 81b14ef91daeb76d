// Package leveltest compiles the geometry of a small map for a test, and answers a mapper's questions
// about the result.
package leveltest

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/trace"
	"github.com/gobsp/gobsp/writer"
)

// Level is a compiled map with visibility and without light.
type Level struct {
	*handover.Geometry
	World    *trace.World
	Messages []diag.Message
	t        testing.TB
}

// Setup is what a test may change about a compile.
type Setup struct {
	// Script holds further shaders.
	Script  string
	Files   maptest.Files
	Options settings.Geometry
}

// Source is a map under construction, or an Edited one.
type Source interface{ Parsed() *parse.Map }

// Build compiles a map, and fails the test unless the result passes the verifier.
func Build(t testing.TB, m Source, setup ...Setup) *Level {
	t.Helper()
	l, assets, err := compile(t, m, setup)
	if err != nil {
		t.Fatalf("%v: %v", err, l.Messages)
	}
	log := &diag.Log{}
	if l.Portals != nil {
		far := entity.ReadFarPlane(entity.Entity{Keys: l.Kept()[0]}, log)
		visibility, err := build.Vis(t.Context(), &handover.Env{Log: log}, handover.NewVisInput(l.Portals, far, settings.Vis{}))
		if err != nil {
			t.Fatal(err)
		}
		l.File.Visibility = *visibility
	}
	// The key makes the verifier as strict as it is with any file of ours.
	marked, entities := *l.File, l.Kept()
	entities[0] = entities[0].With("_gobsp", "test")
	marked.EntityText = bsp.FormatEntities(entities)
	data, err := writer.Encode(&marked)
	if err != nil {
		t.Fatal(err)
	}
	if verify.Full(t.Context(), verify.Input{Name: "test.bsp", Data: data, Game: assets.Game()}, log, par.Pool{}) != nil {
		t.Fatalf("the result does not verify: %v", log.Messages())
	}
	l.World = trace.New(l.File)
	return l
}

// Unchecked compiles only the geometry of a map, and does not verify it.
func Unchecked(t testing.TB, m Source) *Level {
	t.Helper()
	l, _, err := compile(t, m, nil)
	if err != nil {
		t.Fatalf("%v: %v", err, l.Messages)
	}
	return l
}

// Refuse compiles a map that must fail. The Level has only its messages, and its Leak if it leaks.
func Refuse(t testing.TB, m Source, setup ...Setup) *Level {
	t.Helper()
	l, _, err := compile(t, m, setup)
	if !errors.Is(err, diag.ErrReported) {
		t.Fatalf("the compile gave %v, and should have reported errors", err)
	}
	return l
}

// Geometry runs the bsp stage on a map, and gives the file its entities.
func Geometry(ctx context.Context, m *parse.Map, assets *asset.Library, options settings.Geometry, log *diag.Log, pool par.Pool) (*handover.Geometry, error) {
	entities := entity.Resolve(m, options, assets.Game(), log)
	g, err := build.Geometry(ctx, &handover.Env{Assets: assets, Log: log, Pool: pool}, handover.NewGeometryInput(entities, options))
	if g == nil {
		return nil, err
	}
	text := entity.Lump(entities.Placed(g.Placements), false, assets.Game(), log)
	if err != nil {
		return g, err
	}
	g.File.EntityText = text
	return g, log.Err()
}

func compile(t testing.TB, m Source, setups []Setup) (*Level, *asset.Library, error) {
	var setup Setup
	if len(setups) > 0 {
		setup = setups[0]
	}
	maptest.KeepOnFailure(t, m.Parsed(), setup.Files, maptest.Files{"scripts/more.shader": setup.Script})
	files := maptest.Assets(setup.Files, maptest.Files{"scripts/more.shader": setup.Script})
	store, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{files}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	log := &diag.Log{File: "test.map"}
	assets := store.Library(log)
	level, err := Geometry(t.Context(), m.Parsed(), assets, setup.Options, log, par.Pool{})
	return &Level{Geometry: level, Messages: log.Messages(), t: t}, assets, err
}

// Says returns the message with an ID. It fails the test unless there is one, with all the words.
func (l *Level) Says(id string, words ...string) diag.Message {
	l.t.Helper()
	for _, m := range l.Messages {
		if m.ID != id {
			continue
		}
		for _, word := range words {
			if !strings.Contains(m.String(), word) {
				l.t.Errorf("%q is missing from: %s", word, m)
			}
		}
		return m
	}
	l.t.Fatalf("no message is %s: %v", id, l.Messages)
	return diag.Message{}
}

// Quiet fails the test if there is any message.
func (l *Level) Quiet() *Level {
	l.t.Helper()
	if len(l.Messages) > 0 {
		l.t.Errorf("unexpected messages: %v", l.Messages)
	}
	return l
}

// Kept returns the entities that the file holds.
func (l *Level) Kept() []bsp.Entity {
	entities, err := l.File.Entities()
	if err != nil {
		l.t.Fatal(err)
	}
	return entities
}

// Edited is a map that a test has changed after parsing.
type Edited parse.Map

// Parsed returns the map.
func (m *Edited) Parsed() *parse.Map { return (*parse.Map)(m) }
