package light_test

import (
	"context"
	"io/fs"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// input is a level that is ready for light.
type input struct {
	File     *bsp.File
	Notes    []handover.SurfaceNote
	Lighting entity.Lighting
	Assets   *asset.Library
	// Profile is the game of the Assets, which a test may change.
	Profile *game.Profile
}

func inputOf(t testing.TB, m *parse.Map, assets fs.FS) input {
	t.Helper()
	return inputFor(t, game.Default, m, assets)
}

func inputFor(t testing.TB, profile string, m *parse.Map, assets fs.FS) input {
	t.Helper()
	library := must(asset.Open(t.Context(), asset.Config{FS: []fs.FS{assets}, Game: must(game.Lookup(profile))})).Library(nil)
	env := &handover.Env{Assets: library, Log: new(diag.Log)}
	level, err := leveltest.Geometry(t.Context(), m, library, settings.Geometry{}, env.Log, env.Pool)
	if err != nil {
		t.Fatal(err, env.Log.Messages())
	}
	level.File.Visibility = *must(build.Vis(t.Context(), env, handover.NewVisInput(level.Portals, entity.FarPlane{}, settings.Vis{})))
	lighting := entity.Resolve(m, settings.Geometry{}, library.Game(), env.Log).Lighting.Placed(level.Placements.Shapes)
	return input{File: level.File, Notes: level.Notes, Lighting: lighting, Assets: library, Profile: library.Game()}
}

func (in input) with(options settings.Light) *handover.LightInput {
	return must(handover.NewLightInput(in.File, in.Notes, in.Lighting, entity.FarPlane{}, options))
}

// result is a lit level.
type result struct {
	File *bsp.File
	*handover.Lighting
}

func (in input) bake(ctx context.Context, options settings.Light, log *diag.Log, pool par.Pool) (*result, error) {
	lighting, err := build.Light(ctx, &handover.Env{Assets: in.Assets, Log: log, Pool: pool}, in.with(options))
	if err != nil {
		return nil, err
	}
	file := new(*in.File)
	lighting.AddTo(file)
	return &result{file, lighting}, nil
}

func demo(t testing.TB) input {
	return inputOf(t, must(parse.Read("demo.map", must(os.ReadFile("../testmaps/demo/maps/demo.map")))), os.DirFS("../testmaps/demo"))
}

// room is 512 units square and 256 high, with the origin in the middle of its floor.
func room(shaders ...string) *maptest.Map {
	return maptest.Room(-256, -256, 0, 256, 256, 256, shaders...)
}

// script defines the shader test/own, which is white.
func script(directives string) maptest.Files {
	return maptest.Files{"scripts/own.shader": "textures/test/own\n{\nqer_editorimage textures/test/white.png\n" + directives + "\n}\n"}
}

const own = "test/own"

// baked is a lit level that can be asked about.
type baked struct {
	*result
	t         testing.TB
	messages  []diag.Message
	triangles []triangle
}

func bake(t testing.TB, m *maptest.Map, options settings.Light, files ...maptest.Files) *baked {
	t.Helper()
	b := bakeInput(t, inputOf(t, m.Parsed(), maptest.Assets(files...)), options, par.Pool{})
	keys := new(diag.Log)
	entity.Resolve(m.Parsed(), settings.Geometry{}, game.Quake3(), keys)
	b.messages = append(b.messages, keys.Messages()...)
	return b
}

func bakeInput(t testing.TB, in input, options settings.Light, pool par.Pool) *baked {
	t.Helper()
	log := new(diag.Log)
	result, err := in.bake(t.Context(), options, log, pool)
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	return &baked{result, t, log.Messages(), trianglesOf(result.File)}
}

func with(options settings.Light, change func(*settings.Light)) settings.Light {
	change(&options)
	return options
}

type triangle struct {
	corners [3]geom.Vertex
	surface *bsp.Surface
}

func trianglesOf(file *bsp.File) (triangles []triangle) {
	for i := range file.Surfaces {
		s := &file.Surfaces[i]
		var vertices []geom.Vertex
		for _, v := range file.Vertices[s.Vertices.First:s.Vertices.End()] {
			vertices = append(vertices, geom.Vertex{Position: geom.FromArray(v.Position), Normal: geom.FromArray(v.Normal),
				Lightmap: [2]float64{float64(v.Lightmap[0]), float64(v.Lightmap[1])}, Color: [4]float64{float64(v.Color[0]), float64(v.Color[1]), float64(v.Color[2])}})
		}
		for k := range slices.Chunk(file.Indices[s.Indices.First:s.Indices.End()], 3) {
			triangles = append(triangles, triangle{[3]geom.Vertex{vertices[k[0]], vertices[k[1]], vertices[k[2]]}, s})
		}
		if s.Type != bsp.Patch {
			continue
		}
		// A tolerance below zero cuts every span alike, so that touching patches share their edges.
		g := geom.Grid{Width: int(s.PatchWidth), Height: int(s.PatchHeight), Vertices: vertices}.Tessellate(-1, 4)
		for y := range g.Height - 1 {
			for x := range g.Width - 1 {
				triangles = append(triangles, triangle{[3]geom.Vertex{*g.At(x, y), *g.At(x, y+1), *g.At(x+1, y)}, s},
					triangle{[3]geom.Vertex{*g.At(x+1, y), *g.At(x, y+1), *g.At(x+1, y+1)}, s})
			}
		}
	}
	return triangles
}

// hit returns where the line from + t × way meets a triangle, from either side.
func (tri *triangle) hit(from, way geom.Vec) (t, u, v float64, hit bool) {
	a := tri.corners[0].Position
	toB, toC, offset := tri.corners[1].Position.Sub(a), tri.corners[2].Position.Sub(a), from.Sub(a)
	p, q := way.Cross(toC), offset.Cross(toB)
	size := toB.Dot(p)
	u, v = offset.Dot(p)/size, way.Dot(q)/size
	return toC.Dot(q) / size, u, v, u >= -1e-9 && v >= -1e-9 && u+v <= 1+1e-9
}

func (tri *triangle) at(u, v float64) geom.Vertex {
	return tri.corners[0].Lerp(tri.corners[1], 2*u).Lerp(tri.corners[0].Lerp(tri.corners[2], 2*v), 0.5)
}

// filtered reads a page as the renderer does.
func filtered(page *bsp.Lightmap, at [2]float64) geom.Vec { return filteredRows(page[:], at) }

// filteredRows reads a square page of any size.
func filteredRows(page []byte, at [2]float64) (sum geom.Vec) {
	size := int(math.Sqrt(float64(len(page) / 3)))
	x, y := at[0]*float64(size)-0.5, at[1]*float64(size)-0.5
	for _, row := range []float64{math.Floor(y), math.Floor(y) + 1} {
		for _, column := range []float64{math.Floor(x), math.Floor(x) + 1} {
			texel := page[3*(min(max(int(row), 0), size-1)*size+min(max(int(column), 0), size-1)):]
			sum = sum.AddScaled(colorOf([3]uint8(texel)), (1-math.Abs(x-column))*(1-math.Abs(y-row)))
		}
	}
	return sum
}

func colorOf(c [3]uint8) geom.Vec { return geom.V(float64(c[0]), float64(c[1]), float64(c[2])) }

// seen returns the first surface along a line, and the point on it.
func (b *baked) seen(from, way geom.Vec) (surface *bsp.Surface, point geom.Vertex) {
	b.t.Helper()
	nearest := math.Inf(1)
	for i := range b.triangles {
		tri := &b.triangles[i]
		if t, u, v, hit := tri.hit(from, way); hit && t > 0 && t < nearest && tri.corners[0].Normal.Dot(way) < 0 {
			nearest, surface, point = t, tri.surface, tri.at(u, v)
		}
	}
	if surface == nil {
		b.t.Fatalf("nothing is drawn from %v along %v", from, way)
	}
	return surface, point
}

// look returns the light on the first surface along a line.
func (b *baked) look(from, way geom.Vec) geom.Vec {
	b.t.Helper()
	surface, point := b.seen(from, way)
	if surface.Lightmap < 0 {
		return geom.V(point.Color[0], point.Color[1], point.Color[2])
	}
	return filtered(&b.File.Lightmaps[surface.Lightmap], point.Lightmap)
}

func (b *baked) floor(x, y float64) geom.Vec {
	b.t.Helper()
	return b.look(geom.V(x, y, 0.5), geom.V(0, 0, -1))
}

func (b *baked) cell(x, y, z float32) bsp.GridCell {
	b.t.Helper()
	grid := must(b.File.Grid())
	for i, cell := range b.File.LightGrid {
		if grid.Position(i) == [3]float32{x, y, z} {
			return cell
		}
	}
	b.t.Fatalf("the grid has no point at %v %v %v", x, y, z)
	return bsp.GridCell{}
}

func (b *baked) said(id string) bool {
	return slices.ContainsFunc(b.messages, func(m diag.Message) bool { return m.ID == id })
}

func gray(level float64) geom.Vec { return geom.V(level, level, level) }

// near allows for the level that is lost to rounding down, and for 2% more.
func near(t testing.TB, what string, got, want geom.Vec) {
	t.Helper()
	off := got.Sub(want).Abs()
	if max(off.X, off.Y, off.Z) > 1.5+0.02*max(want.X, want.Y, want.Z) {
		t.Errorf("%s is %.1f, want %.1f", what, got, want)
	}
}
