package verify_test

import (
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
)

// foreign returns a damaged file that does not say that gobsp made it.
func foreign(t *testing.T, good []byte, damage func(victim)) []byte {
	return damaged(t, good, func(v victim) {
		v.EntityText = strings.Replace(v.EntityText, `"_gobsp"`, `"_other"`, 1)
		damage(v)
	})
}

// withoutNUL ends the entity lump with its text, which is padded to so many bytes past a multiple of 32.
func withoutNUL(t *testing.T, good []byte, past int) []byte {
	data := foreign(t, good, func(v victim) { v.EntityText += strings.Repeat("\n", 32-len(v.EntityText)%32+past) })
	binary.LittleEndian.PutUint32(data[12:], binary.LittleEndian.Uint32(data[12:])-1)
	return data
}

func unaligned(data []byte) []byte {
	data = slices.Insert(data, 144, 0)
	for i := range 17 {
		binary.LittleEndian.PutUint32(data[8+8*i:], binary.LittleEndian.Uint32(data[8+8*i:])+1)
	}
	return data
}

func TestOnlyWhatTheGamesEngineRefusesIsAnError(t *testing.T) {
	t.Parallel()
	on := func(engines ...game.Engine) string {
		return strings.Join(slices.DeleteFunc(game.Names(), func(name string) bool {
			p, _ := game.Lookup(name)
			return !slices.Contains(engines, p.Engine) || !p.Loads(bsp.IBSP46)
		}), ", ")
	}
	all, darkPlaces, modern := on(game.IOQuake3, game.DarkPlaces, game.Daemon, game.Qfusion), on(game.DarkPlaces),
		on(game.DarkPlaces, game.Daemon, game.Qfusion)
	good := compile(t, goodMap(), map[string]string{"stop-after": "vis"})
	for name, c := range map[string]struct {
		data  []byte
		suits string
	}{
		"unaligned lumps":       {unaligned(foreign(t, good, func(victim) {})), all},
		"no NUL, but padding":   {withoutNUL(t, good, 1), all},
		"no NUL and no padding": {withoutNUL(t, good, 0), modern},
		"a fog with no brush":   {foreign(t, good, func(v victim) { v.Fogs[0].Brush = -1 }), modern},
		"a wild fog brush":      {foreign(t, good, func(v victim) { v.Fogs[0].Brush = 9999 }), darkPlaces},
		"an unknown surface":    {foreign(t, good, func(v victim) { v.planar().Type = 9 }), darkPlaces},
		"40 fogs":               {foreign(t, good, func(v victim) { v.Fogs = slices.Repeat(v.Fogs, 40) }), modern},
		"300 fogs":              {foreign(t, good, func(v victim) { v.Fogs = slices.Repeat(v.Fogs, 300) }), darkPlaces},
		"9,000 models":          {foreign(t, good, func(v victim) { v.Models = append(v.Models, make([]bsp.Model, 9000)...) }), ""},
	} {
		for chosen := range strings.FieldsSeq("quake3 tremulous nexuiz unvanquished qfusion ja") {
			in := verify.Input{Name: "test.bsp", Data: c.data}
			in.Game, _ = game.Lookup(chosen)
			_, errors := findings(t, in)
			if suits := slices.Contains(strings.Split(c.suits, ", "), chosen); suits != (len(errors) == 0) {
				t.Errorf("%s in %s: got %v", name, chosen, errors)
			}
			for _, m := range errors {
				if _, named, _ := strings.Cut(m.String(), "the file suits "); strings.Split(named, ";")[0] != c.suits {
					t.Errorf("%s in %s: %v", name, chosen, m)
				}
			}
		}
	}
}

func TestDarkPlacesNeedsNoWorldspawnAndNoBrushesInItsLeafs(t *testing.T) {
	t.Parallel()
	data := foreign(t, compile(t, goodMap(), map[string]string{"stop-after": "vis"}), func(v victim) {
		unlist(v.LeafBrushes, v.brushAt(vec{96, 96, 32}), 0)
		v.EntityText = strings.Replace(v.EntityText, "worldspawn", "other", 1)
	})
	for name, want := range map[string]diag.Severity{"quake3": diag.Error, "nexuiz": diag.Warning} {
		in := verify.Input{Name: "test.bsp", Data: data}
		in.Game, _ = game.Lookup(name)
		full, _ := findings(t, in)
		for _, id := range []string{"bsp-brush-unlisted", "bsp-entity-syntax"} {
			if m, ok := find(full, id); !ok || m.Severity != want {
				t.Errorf("%s: got %v", name, full)
			}
		}
	}
}

func TestALevelThatOutgrowsTheHunkIsWarnedOf(t *testing.T) {
	t.Parallel()
	good := compile(t, goodMap(), map[string]string{"stop-after": "vis"})
	// Each copy of a soup of 900 vertices takes 53 KiB in the renderer.
	withSoups := func(count int) []byte {
		return foreign(t, good, func(v victim) {
			soup := bsp.Surface{Type: bsp.TriangleSoup, Fog: -1, Vertices: bsp.Range{First: int32(len(v.Vertices)), Count: 900}}
			v.Vertices = append(v.Vertices, make([]bsp.Vertex, 900)...)
			v.Surfaces = append(v.Surfaces, slices.Repeat([]bsp.Surface{soup}, count)...)
		})
	}
	for _, c := range []struct {
		game  string
		soups int
		warns bool
	}{{"quake3", 2100, false}, {"quake3", 2300, true}, {"urbanterror", 2300, false}, {"xonotic", 30_000, false}} {
		in := verify.Input{Name: "test.bsp", Data: withSoups(c.soups)}
		in.Game, _ = game.Lookup(c.game)
		var log diag.Log
		if err := verify.Quick(t.Context(), in, &log, par.Pool{}); err != nil {
			t.Fatal(log.Messages())
		}
		if _, warns := find(log.Messages(), "bsp-memory"); warns != c.warns {
			t.Errorf("%+v: got %v", c, log.Messages())
		}
	}
}

func TestACompileWarnsOfMemory(t *testing.T) {
	t.Parallel()
	profile := filepath.Join(t.TempDir(), "small.toml")
	if err := os.WriteFile(profile, []byte("[limits]\nhunk-megs = 13\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	result, err := gobsp.Compile(t.Context(), "test.map", gobsp.Options{Source: goodMap().Text(), AssetFS: []fs.FS{maptest.Assets()}, Game: profile})
	if err != nil || !slices.ContainsFunc(result.Messages, func(m gobsp.Message) bool { return m.ID == "bsp-memory" }) {
		t.Errorf("got %v, %v", result.Messages, err)
	}
}
