package gobsp_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func room() *maptest.Map {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Add(maptest.Box(100, 100, 0, 132, 132, 64), maptest.Hump(10, 150, 0, 90, 230, 40, maptest.Floor))
	m.Light(60, 128, 96, 200)
	return m
}

func inMemory(m *maptest.Map) gobsp.Options {
	return gobsp.Options{Source: m.Text(), AssetFS: []fs.FS{maptest.Assets()}}
}

func TestCompilesRunSideBySideAndAgreeAtAnyThreadCount(t *testing.T) {
	var results [3]*gobsp.Result
	var group sync.WaitGroup
	for i, threads := range []int{1, 2, 5} {
		group.Go(func() {
			options := inMemory(room())
			options.Threads, options.Settings = threads, map[string]string{"preset": "final"}
			var err error
			if results[i], err = gobsp.Compile(t.Context(), "room.map", options); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if first := results[0].BSP; first == nil || !bytes.Equal(first, results[1].BSP) || !bytes.Equal(first, results[2].BSP) {
		t.Error("the files differ")
	}
}

func TestAWrittenLevelVerifiesAgainstItsSourceAlone(t *testing.T) {
	source, level := room().Write(t), filepath.Join(t.TempDir(), "room.bsp")
	result, err := gobsp.Compile(t.Context(), source, gobsp.Options{Strict: true})
	if err = errors.Join(err, result.WriteFile(level)); err != nil {
		t.Fatal(err)
	}
	if _, err := gobsp.Verify(t.Context(), level, source, gobsp.Options{}); err != nil {
		t.Error(err)
	}
	if _, err := gobsp.Verify(t.Context(), "nowhere/room.bsp", source, gobsp.Options{Source: result.BSP}); err != nil {
		t.Error("in memory:", err)
	}
	other := room()
	other.Add(maptest.Box(150, 20, 0, 240, 100, 100))
	if _, err := gobsp.Verify(t.Context(), level, other.Write(t), gobsp.Options{}); !errors.Is(err, gobsp.ErrInput) {
		t.Errorf("against another source, the error is %v", err)
	}
}

func TestALeakIsAnInputErrorWithItsPath(t *testing.T) {
	m := room()
	m.Point("item_health", 1000, 0, 0)
	result, err := gobsp.Compile(t.Context(), "room.map", inMemory(m))
	last := result.Messages[len(result.Messages)-1]
	if !errors.Is(err, gobsp.ErrInput) || !strings.Contains(err.Error(), "room.map:") || last.ID != "leak" || len(last.Path) < 2 {
		t.Errorf("error %v, last message %v", err, last)
	}
	if result.WriteFile(filepath.Join(t.TempDir(), "room.bsp")) == nil {
		t.Error("a failed compile was written")
	}
}

func TestOtherErrorsKeepTheirKind(t *testing.T) {
	options := inMemory(room())
	ctx, cancel := context.WithCancel(t.Context())
	options.Progress = func(string, int, int) { cancel() }
	if _, err := gobsp.Compile(ctx, "room.map", options); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
	options.Progress = func(string, int, int) { panic("broken") }
	if _, err := gobsp.Compile(t.Context(), "room.map", options); !errors.Is(err, gobsp.ErrInternal) {
		t.Errorf("after a panic: %v", err)
	}
	options.Settings = map[string]string{"presets": "final"}
	if _, err := gobsp.Compile(t.Context(), "room.map", options); err == nil || !strings.Contains(err.Error(), "did you mean preset?") {
		t.Errorf("with a misspelt setting: %v", err)
	}
	if _, err := gobsp.Compile(t.Context(), "absent.map", gobsp.Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("without a file: %v", err)
	}
}

func TestOddValuesGiveErrorsAndNoPanic(t *testing.T) {
	if got := (gobsp.Message{Severity: 9, Notes: []gobsp.Note{{}}}).String(); !strings.HasPrefix(got, "Severity(9): ") {
		t.Errorf("got %q", got)
	}
	var noContext context.Context
	options := inMemory(room())
	options.Threads, options.Settings = math.MaxInt, map[string]string{"preset": "draft"}
	result, err := gobsp.Compile(noContext, "", options)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := gobsp.Verify(noContext, "", "", gobsp.Options{Source: result.BSP, Threads: math.MinInt}); err != nil {
		t.Error(err)
	}
	source := room().Write(t)
	_, noMap := gobsp.Compile(t.Context(), "", gobsp.Options{})
	_, noLevel := gobsp.Verify(t.Context(), "", "", gobsp.Options{Source: []byte{}})
	_, noTree := gobsp.Compile(t.Context(), source, gobsp.Options{AssetFS: []fs.FS{nil}})
	for i, err := range []error{noMap, noLevel, noTree, (*gobsp.Result)(nil).WriteFile("a.bsp"), result.WriteFile(source)} {
		if err == nil || errors.Is(err, gobsp.ErrInternal) {
			t.Errorf("case %d gave %v", i, err)
		}
	}
}

func TestABuilderRedoesOnlyWhatChanged(t *testing.T) {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Light(100, 100, 100, 200)
	options := inMemory(m)
	options.Settings, options.Preset, options.Light.Bounces = nil, gobsp.Draft, new(1)
	builder := gobsp.NewBuilder("room.map", options)
	if _, err := builder.Rebuild(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	m.Light(50, 200, 100, 100)
	warm, err := builder.Rebuild(t.Context(), m.Text())
	if err != nil || !warm.Stages[1].Reused || !warm.Stages[2].Reused || warm.Stages[3].Reused {
		t.Fatalf("got %v and %+v", err, warm.Stages)
	}
	options = inMemory(m)
	options.Settings = map[string]string{"preset": "draft", "bounces": "1"}
	if cold, err := gobsp.Compile(t.Context(), "room.map", options); err != nil || !bytes.Equal(warm.BSP, cold.BSP) {
		t.Errorf("a cold build with the same settings as text gives %v, or other bytes", err)
	}
}

func TestUnsavedTextIsBuiltWithTheAssetsAroundItsMap(t *testing.T) {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Add(maptest.Box(100, 100, 100, 140, 140, 110, maptest.Lamp))
	builder := gobsp.NewBuilder(m.Write(t), gobsp.Options{Preset: gobsp.Draft})
	saved, err := builder.Rebuild(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if unsaved, err := builder.Rebuild(t.Context(), m.Text()); err != nil || !bytes.Equal(unsaved.BSP, saved.BSP) {
		t.Errorf("the same text, unsaved, gives %v, or other bytes: %v", err, unsaved.Messages)
	}
}

func TestAKeptStageDoesNotRepeatAWarningThatWasMended(t *testing.T) {
	files := maptest.Assets(maptest.Files{"maps/level.map": string(maptest.Room(0, 0, 0, 256, 256, 128).Text())})
	folder := filepath.Join(t.TempDir(), "pkg", "map-level_src.dpkdir")
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	builder := gobsp.NewBuilder(filepath.Join(folder, "maps", "level.map"), gobsp.Options{Settings: map[string]string{"stop-after": "vis"}})
	for _, deps := range []string{"tex-absent\n", ""} {
		if err := os.WriteFile(filepath.Join(folder, "DEPS"), []byte(deps), 0o600); err != nil {
			t.Fatal(err)
		}
		result, err := builder.Rebuild(t.Context(), nil)
		warned := slices.ContainsFunc(result.Messages, func(m gobsp.Message) bool { return m.ID == "missing-package" })
		if err != nil || warned != (deps != "") {
			t.Errorf("with DEPS %q: %v, %v", deps, err, result.Messages)
		}
	}
}
