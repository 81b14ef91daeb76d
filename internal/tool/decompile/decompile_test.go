package decompile

import (
	"fmt"
	"io/fs"
	"math"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

func library(t *testing.T) *asset.Library {
	t.Helper()
	files := maptest.Assets(maptest.Files{"scripts/more.shader": `textures/more/turned
{
	qer_editorimage textures/test/wall
	q3map_tcMod rotate 30
	q3map_tcMod scale 2 3
}`})
	store, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{files}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	return store.Library(nil)
}

func compile(t *testing.T, m *parse.Map) *bsp.File {
	t.Helper()
	log := &diag.Log{}
	level, err := leveltest.Geometry(t.Context(), m, library(t), settings.Geometry{}, log, par.Pool{})
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	return level.File
}

// roundTrip compiles a map, decompiles it, and reads the text back.
func roundTrip(t *testing.T, m *maptest.Map, syntax parse.Syntax) (*parse.Map, []diag.Message) {
	t.Helper()
	log := &diag.Log{}
	back, err := Map(t.Context(), compile(t, m.Parsed()), Options{Syntax: syntax, Assets: library(t)}, log)
	if err != nil {
		t.Fatal(err)
	}
	back, err = parse.Read("back.map", parse.Format(back))
	if err != nil {
		t.Fatal(err)
	}
	return back, slices.DeleteFunc(log.Messages(), func(m diag.Message) bool { return m.Severity == diag.Info })
}

func sceneOf(t *testing.T, m *parse.Map) *scene.Scene {
	t.Helper()
	env := &handover.Env{Assets: library(t), Log: &diag.Log{}}
	s, err := build.Scene(t.Context(), env, handover.NewGeometryInput(entity.Resolve(m, settings.Geometry{}, env.Assets.Game(), env.Log), settings.Geometry{}))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func room() *maptest.Map { return maptest.Room(-256, -256, 0, 256, 256, 256, maptest.Caulk) }

// sameBrush holds a brush's kind, faces and texture coordinates against the original's.
func sameBrush(got, want *scene.Brush) error {
	if len(got.Sides) != len(want.Sides) || got.Detail != want.Detail || got.Shader.Contents != want.Shader.Contents {
		return fmt.Errorf("%d sides, detail %v, %v; want %d, %v, %v", len(got.Sides), got.Detail, got.Shader.Contents,
			len(want.Sides), want.Detail, want.Shader.Contents)
	}
	for _, side := range want.Sides {
		i := slices.IndexFunc(got.Sides, func(s scene.Side) bool { return s.Winding.Center().Sub(side.Winding.Center()).Len() < 0.01 })
		if i < 0 || got.Sides[i].Shader.Name != side.Shader.Name {
			return fmt.Errorf("no side in %s at %v", side.Shader.Name, side.Winding.Center())
		}
		for _, p := range side.Winding {
			a, b := got.Sides[i].Texture.At(p), side.Texture.At(p)
			if mod := side.Shader.TCMod; mod != nil {
				a[0], a[1] = mod.Apply(a[0], a[1])
				b[0], b[1] = mod.Apply(b[0], b[1])
			}
			if off := max(math.Abs(math.Remainder(a[0]-b[0], 1)), math.Abs(math.Remainder(a[1]-b[1], 1))); off > 0.01 && side.Shader.Surface&bsp.SurfaceNoDraw == 0 {
				return fmt.Errorf("the texture at %v is at %v, want %v", p, a, b)
			}
		}
	}
	return nil
}

func TestEachSyntaxGivesTheBrushesBack(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(
		maptest.Box(0, 0, 32, 64, 96, 96, maptest.Floor).Texture(5, 9, 30, 0.25, -2),
		maptest.Wedge(-200, 0, 32, -100, 64, 80, maptest.East, maptest.Floor).Texture(0, 3, 200, -1, 0.5).Detail(),
		maptest.Convex(maptest.Wall, geom.V(100, 100, 40), geom.V(200, 120, 50), geom.V(130, 210, 30), geom.V(150, 150, 140)).Detail(),
		maptest.Box(0, 0, 128, 80, 48, 160, maptest.Floor).Moved(25, geom.V(-150, 120, 0)).Detail(),
		maptest.Box(100, -200, 32, 164, -136, 96, maptest.Caulk).Face(maptest.Top, maptest.Water),
		maptest.Box(0, -200, 32, 64, -136, 32.0625, maptest.Caulk).Detail(),
		maptest.Box(-100, -100, 128, -36, -36, 192, "more/turned").Texture(7, 0, 0, 1, 1).Detail(),
	)
	m.Entity("func_rotating", "speed", "20").Add(
		maptest.Box(100, -32, 180, 200, 32, 200, maptest.Floor).Texture(3, 4, 0, 0.5, 0.5), maptest.Box(140, 0, 180, 150, 10, 190, "common/origin"))
	want := sceneOf(t, m.Parsed())
	for _, syntax := range []parse.Syntax{parse.Classic, parse.Valve220, parse.Primitives} {
		back, warnings := roundTrip(t, m, syntax)
		got := sceneOf(t, back)
		if len(warnings) > 0 || back.Entities[0].Brushes[0].Syntax != syntax || got.Models[1].Origin != geom.V(145, 5, 185) {
			t.Errorf("syntax %d: warnings %v, origin %v", syntax, warnings, got.Models[1].Origin)
		}
		for i, model := range want.Models {
			for _, brush := range model.Brushes {
				j := slices.IndexFunc(got.Models[i].Brushes, func(b scene.Brush) bool { return b.Bounds.Center().Sub(brush.Bounds.Center()).Len() < 0.01 })
				if j < 0 {
					t.Errorf("syntax %d: brush %d of model %d is lost", syntax, brush.Number, i)
				} else if err := sameBrush(&got.Models[i].Brushes[j], &brush); err != nil {
					t.Errorf("syntax %d, brush %d of model %d: %v", syntax, brush.Number, i, err)
				}
			}
		}
	}
}

func TestTypedNumbersComeBackAsTyped(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(0, 0, 32, 64, 96, 96, maptest.Floor).Texture(5, 9, 30, 0.25, -2))
	back, _ := roundTrip(t, m, parse.Classic)
	want := parse.Texture{Offset: [2]float64{5, 9}, Rotation: 30, Scale: [2]float64{0.25, -2}}
	for _, side := range back.Entities[0].Brushes[6].Sides {
		if side.Texture != want {
			t.Errorf("got %+v, want %+v", side.Texture, want)
		}
	}
}

func TestPatchesAndEntitiesComeBack(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("message", "Caf\xe9")
	m.Add(maptest.Cylinder(0.1, 0, 0, 64, 32, maptest.Wall))
	back, _ := roundTrip(t, m, parse.Valve220)
	world, want := back.Entities[0], m.Parsed().Entities[0].Patches[0]
	if len(world.Keys) != 2 || world.Value("message") != "Caf\xe9" || back.Entities[1].Value("origin") != "-224 -224 32" {
		t.Errorf("got keys %v and %v", world.Keys, back.Entities[1].Keys)
	}
	if got := world.Patches[0]; got.Width != want.Width || got.Shader != want.Shader || !slices.Equal(got.Points, want.Points) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestHiddenSideFromAnOlderCompilerDoesNotUnsealItsBrush(t *testing.T) {
	t.Parallel()
	file := compile(t, room().Parsed())
	file.Shaders = append(file.Shaders, bsp.Shader{Name: "textures/" + maptest.Water, Contents: bsp.ContentsWater})
	file.Sides[file.Brushes[0].Sides.First].Shader = int32(len(file.Shaders) - 1)
	back, err := Map(t.Context(), file, Options{Assets: library(t)}, &diag.Log{})
	if err != nil {
		t.Fatal(err)
	}
	if wall := sceneOf(t, back).World().Brushes[0]; !wall.Seals() || wall.Shader.Contents != bsp.ContentsSolid {
		t.Errorf("the wall has become %v", wall.Shader.Contents)
	}
}

func TestWhatIsLostIsNamed(t *testing.T) {
	t.Parallel()
	m := room()
	m.Point("misc_model", 0, 0, 128, "model", maptest.BoxMD3)
	sheared := maptest.Box(64, 64, 32, 128, 128, 96).Edit(func(side *parse.Side, _ geom.Vec) {
		side.Texture.Axes = [2][3]float64{{1, 1, 0.5}, {0.25, -1, -1}}
	})
	sheared.Syntax = parse.Valve220
	m.Add(sheared)
	for syntax, want := range map[parse.Syntax][]string{parse.Classic: {"not-recovered", "sheared-texture"}, parse.Valve220: {"not-recovered"}} {
		back, warnings := roundTrip(t, m, syntax)
		var got []string
		for _, warning := range warnings {
			got = append(got, warning.ID)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("syntax %d: got %v, want %v", syntax, warnings, want)
		}
		err := sameBrush(&sceneOf(t, back).World().Brushes[6], &sceneOf(t, m.Parsed()).World().Brushes[6])
		if (err == nil) != (syntax == parse.Valve220) {
			t.Errorf("syntax %d: %v", syntax, err)
		}
	}
}
