package build

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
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
	// game is Quake III if nil.
	game *game.Profile
}

func (p project) build(t *testing.T, b *Builder) (*Result, error) { return p.buildUntil(t, b, "") }

// buildUntil cancels the build when a step of that name starts.
func (p project) buildUntil(t *testing.T, b *Builder, step string) (*Result, error) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	onProgress := func(p diag.Progress) {
		if p.Step == step {
			cancel()
		}
	}
	assets, err := b.OpenAssets(t.Context(), asset.Config{FS: []fs.FS{maptest.Assets(p.files)}, Game: p.game})
	if err != nil {
		t.Fatal(err)
	}
	defer assets.Close()
	resolved, err := settings.Resolve(assets.Game(), p.choices)
	if err != nil {
		t.Fatal(err)
	}
	return b.Build(ctx, Job{Name: "edited.map", Source: p.text, Assets: assets, Settings: resolved, SideFiles: true, OnProgress: onProgress})
}

const prefabPath = "maps/part.map"

// firstProject is the first draft with two copies of a prefab, which has a light in a wall to be warned of.
func firstProject() project {
	part, copies := maptest.New(), maptest.New()
	part.Add(maptest.Box(0, 0, 0, 16, 16, 48), maptest.Box(16, 0, 0, 32, 16, 16, "edited/lamp").Detail())
	part.Entity("func_group").Add(maptest.Box(0, 16, 0, 16, 32, 16, maptest.Red).Detail())
	part.Light(24, 24, 40, 30)
	part.Light(8, 8, 8, 30)
	copies.Point("func_instance", 64, 16, 0, "file", "part.map")
	copies.Point("func_instance", 360, 128, 0, "file", "part.map", "angles", "0 90 0")
	m, _ := parse.Read("edited.map", firstDraft().text())
	m.Entities = append(m.Entities, copies.Parsed().Entities[1:]...)
	return project{parse.Format(m), maptest.Files{prefabPath: string(part.Text())}, settings.Choices{"texel-scale": "2"}, game.Quake3()}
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

func (e editor) changeSetting(p *project) string {
	for {
		setting := pick(e, settings.All()...)
		value := pick(e, append([]string{"true", "false", "1", "2", "8"}, setting.Words...)...)
		if setting.Name == "sample-size" {
			value = pick(e, "12", "32") // finer texels would only make the test slow
		}
		next := settings.Choices{setting.Name: value}.Over(p.choices)
		if _, err := settings.Resolve(p.game, next); err == nil {
			p.choices = next
			return fmt.Sprint(next)
		}
	}
}

// changeGame takes another game, or gives a surfaceparm another meaning, as an edit to a profile's file would.
func (e editor) changeGame(p *project) string {
	if e.IntN(2) == 0 {
		names := slices.Sorted(maps.Keys(p.game.Parms))
		name, like := pick(e, "trans", "nodraw", "alphashadow", "lightfilter", "fog"), pick(e, names...)
		p.game = new(*p.game)
		p.game.Parms = maps.Clone(p.game.Parms)
		p.game.Parms[name] = p.game.Parms[like]
		return name + " is like " + like
	}
	for {
		next, _ := game.Lookup(pick(e, game.Names()...))
		if _, err := settings.Resolve(next, p.choices); err == nil {
			p.game = next
			return next.Name
		}
	}
}

// edit returns a changed copy, and what was done.
func (e editor) edit(t *testing.T, p project) (project, string) {
	p.files = maps.Clone(p.files)
	var what string
	switch e.IntN(16) {
	case 0:
		what = pick(e, "textures/edited/lamp.png", "textures/test/absent.png", "textures/test/wall.png")
		p.files[what] = maptest.Plain(pick(e, 8, 16), 8, uint8(e.IntN(256)), 200, 200)
	case 1:
		what = pick(e, "q3map_surfacelight 900", "cull none", "surfaceparm trans", "q3map_lightmapsamplesize 32", "q3map_unheard_of")
		p.files["scripts/edited.shader"] = "textures/edited/lamp\n{\n" + what + "\n}\n"
	case 2:
		what = e.changeSetting(&p)
	case 3:
		what = e.changeGame(&p)
	case 4, 5, 6:
		text, how := e.editMap(t, []byte(p.files[prefabPath]))
		p.files[prefabPath], what = string(text), "the prefab's "+how
	default:
		p.text, what = e.editMap(t, p.text)
	}
	return p, what
}

func (e editor) editMap(t *testing.T, text []byte) (edited []byte, what string) {
	m, err := parse.Read("edited.map", text)
	if err != nil {
		t.Fatal(err)
	}
	at := e.IntN(len(m.Entities))
	switch kind := e.IntN(10); {
	case kind == 0 && at > 0:
		m.Entities, what = slices.Insert(m.Entities, 1+e.IntN(len(m.Entities)), m.Entities[at]), "copy"
	case kind == 1 && at > 0:
		m.Entities, what = slices.Delete(m.Entities, at, at+1), "delete"
	case kind < 5 && len(m.Entities[0].Brushes) > 0:
		what = e.changeBrush(m, &m.Entities[at])
	default:
		what = e.setKey(&m.Entities[at])
	}
	// Blank lines move the messages without changing anything else.
	lines := bytes.SplitAfter(parse.Format(m), []byte("\n"))
	return bytes.Join(slices.Insert(lines, e.IntN(len(lines)), []byte("\n\n")), nil), fmt.Sprintf("entity %d: %s", at, what)
}

func sameOutput(a, b Output) bool {
	return a.Kind == b.Kind && a.Path == b.Path && slices.EqualFunc(a.Files, b.Files, bytes.Equal)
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
			p := firstProject()
			resident, reused := &Builder{Resident: true}, 0
			for step := range steps {
				next, what := e.edit(t, p)
				cold, coldErr := next.build(t, &Builder{})
				for name, b := range map[string]*Builder{"in memory": resident, "on disk": {Cache: folder}} {
					warm, warmErr := next.build(t, b)
					if !slices.EqualFunc(warm.Outputs, cold.Outputs, sameOutput) {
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

// Each goroutine edits its own copy of one project, so the builds keep taking over each other's work.
func TestOverlappingAndCancelledBuildsEqualColdOnesAfterRandomEdits(t *testing.T) {
	t.Parallel()
	resident := &Builder{Resident: true}
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			e, p := editor{rand.New(rand.NewPCG(seed, 11))}, firstProject()
			p.choices["bounces"] = "1"
			for step := range 10 {
				dropped, next := p, p
				dropped.text, _ = e.editMap(t, p.text)
				text, what := e.editMap(t, p.text)
				next.text = text
				_, _ = dropped.buildUntil(t, resident, pick(e, "light samples", "gather", "direct light", "bounce", "light grid"))
				warm, _ := next.build(t, resident)
				if cold, _ := next.build(t, &Builder{}); !bytes.Equal(warm.Data, cold.Data) {
					t.Fatalf("step %d, %s: the resident builder makes another level", step, what)
				}
			}
		})
	}
}
