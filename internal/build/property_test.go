package build

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

// A project is all that a build reads.
type project struct {
	text    []byte
	files   maptest.Files
	choices settings.Choices
}

func (p project) build(t *testing.T, b *Builder) (*Result, error) {
	assets, err := b.OpenAssets(t.Context(), asset.Config{FS: []fs.FS{maptest.Assets(p.files)}})
	if err != nil {
		t.Fatal(err)
	}
	defer assets.Close()
	resolved, err := settings.Resolve(assets.Game(), p.choices)
	if err != nil {
		t.Fatal(err)
	}
	return b.Build(t.Context(), Job{Name: "edited.map", Source: p.text, Assets: assets, Settings: resolved, SideFiles: true})
}

// An editor makes random edits. It knows keys and settings only from their tables, so new ones are covered too.
type editor struct{ *rand.Rand }

func pick[T any](e editor, choices ...T) T { return choices[e.IntN(len(choices))] }

func (e editor) shader() string {
	return pick(e, maptest.Wall, maptest.Red, maptest.Lamp, maptest.Glass, maptest.Grate, maptest.Fog, maptest.Sun,
		maptest.Caulk, "common/origin", "edited/lamp", "test/absent")
}

func (e editor) value(key string) string {
	switch {
	case key == "classname":
		return pick(e, "light", "lightJunior", "info_null", "item_health", "misc_model", "misc_gamemodel", "func_door", "func_group", "_decal", "misc_portal_surface")
	case key == "model":
		return pick(e, "*1", "*2", maptest.BoxMD3, maptest.BoxOBJ)
	case strings.Contains(key, "target") || strings.Contains(key, "clone"):
		return pick(e, "mark", "MARK", "door")
	case key == "origin":
		return fmt.Sprint(e.IntN(530)-10, e.IntN(256), e.IntN(128))
	}
	return pick(e, "0", "1", "2", "4", "6", "30", "200", "1 0.5 0.2", "64 32 64", "4,5", "", e.shader(), "*;textures/"+e.shader())
}

func (e editor) setKey(target *parse.Entity) string {
	name := pick(e, "classname", "origin", "origin", "model", "target", "targetname")
	if e.IntN(2) == 0 || target.Number == 0 {
		name = pick(e, pick(e, pick(e, entity.KeyGroups()...).Keys...).Names()...)
	}
	key := parse.Key{Name: name, Value: e.value(name)}
	target.Keys = append(slices.DeleteFunc(target.Keys, func(k parse.Key) bool { return k.Name == name }), key)
	return fmt.Sprint(key)
}

func (e editor) changeBrush(m *parse.Map, owner *parse.Entity) string {
	from := &m.Entities[0]
	if len(owner.Brushes) > 0 {
		from = owner
	}
	at := e.IntN(len(from.Brushes))
	brush := &from.Brushes[at]
	switch e.IntN(5) {
	case 0:
		brush.Sides[e.IntN(len(brush.Sides))].Shader = e.shader()
	case 1:
		brush.Sides[0].SetDetail()
	case 2:
		from.Brushes = slices.Delete(from.Brushes, at, at+1)
	case 3:
		x, y := float64(e.IntN(480)), float64(e.IntN(220))
		box := maptest.New()
		box.Add(maptest.Box(x, y, 8, x+24, y+24, 40, e.shader()))
		owner.Brushes = append(owner.Brushes, box.Parsed().Entities[0].Brushes...)
	case 4:
		for i := range 3 * len(brush.Sides) {
			brush.Sides[i/3].Points[i%3][0] += 4
		}
	}
	return fmt.Sprint("brush ", at)
}

func (e editor) changeSetting(choices settings.Choices) string {
	for {
		setting := pick(e, settings.All()...)
		next := settings.Choices{setting.Name: pick(e, append([]string{"true", "false", "1", "2", "8"}, setting.Words...)...)}.Over(choices)
		if _, err := settings.Resolve(game.Quake3(), next); err == nil && setting.Name != "sample-size" {
			maps.Copy(choices, next)
			return fmt.Sprint(choices)
		}
	}
}

// edit returns a changed copy, and what was done.
func (e editor) edit(t *testing.T, p project) (project, string) {
	m, err := parse.Read("edited.map", p.text)
	if err != nil {
		t.Fatal(err)
	}
	p.files, p.choices = maps.Clone(p.files), maps.Clone(p.choices)
	at := e.IntN(len(m.Entities))
	var what string
	switch e.IntN(12) {
	case 0:
		m.Entities, what = slices.Insert(m.Entities, 1+e.IntN(len(m.Entities)), m.Entities[max(1, at)]), "copy"
	case 1:
		m.Entities, what = slices.Delete(m.Entities, max(1, at), max(1, at)+1), "delete"
	case 2, 3:
		what = e.changeBrush(m, &m.Entities[at])
	case 4:
		what = pick(e, "textures/edited/lamp.png", "textures/test/absent.png", "textures/test/wall.png")
		p.files[what] = maptest.Plain(pick(e, 8, 16), 8, uint8(e.IntN(256)), 200, 200)
	case 5:
		what = pick(e, "q3map_surfacelight 900", "cull none", "surfaceparm trans", "q3map_lightmapsamplesize 32", "q3map_unheard_of")
		p.files["scripts/edited.shader"] = "textures/edited/lamp\n{\n" + what + "\n}\n"
	case 6:
		what = e.changeSetting(p.choices)
	default:
		what = e.setKey(&m.Entities[at])
	}
	// Blank lines move the messages without changing anything else.
	lines := bytes.SplitAfter(parse.Format(m), []byte("\n"))
	p.text = bytes.Join(slices.Insert(lines, e.IntN(len(lines)), []byte("\n\n")), nil)
	return p, fmt.Sprintf("entity %d: %s", at, what)
}

func TestWarmBuildsEqualColdOnesAfterRandomEdits(t *testing.T) {
	seeds, steps := uint64(8), 30
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			e, folder := editor{rand.New(rand.NewPCG(seed, 7))}, &cache.Store{Dir: t.TempDir()}
			p := project{firstDraft().text(), maptest.Files{}, settings.Choices{"texel-scale": "2"}}
			resident, reused := &Builder{Resident: true}, 0
			for step := range steps {
				next, what := e.edit(t, p)
				cold, coldErr := next.build(t, &Builder{})
				for name, b := range map[string]*Builder{"in memory": resident, "on disk": {Cache: folder}} {
					warm, warmErr := next.build(t, b)
					if fmt.Sprint(warm.Outputs) != fmt.Sprint(cold.Outputs) {
						t.Fatalf("step %d, %s: the build %s has other outputs than the cold one: %+v", step, what, name, warm.Stages)
					}
					if got, want := fmt.Sprint(warmErr, warm.Messages), fmt.Sprint(coldErr, cold.Messages); got != want {
						t.Fatalf("step %d, %s: the build %s said\n%s\nand the cold one\n%s", step, what, name, got, want)
					}
					reused += len(slices.DeleteFunc(warm.Stages, func(s Stage) bool { return !s.Reused }))
				}
				// An edit that fails the build would stop every later one.
				if coldErr == nil {
					p = next
				}
			}
			if reused < steps/2 {
				t.Errorf("only %d stages were reused", reused)
			}
		})
	}
}
