package render

import (
	"bytes"
	"hash/crc32"
	"image"
	"io/fs"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/render/drawable"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

const script = `
add { { map textures/test/red
	blendFunc add } }
veil { { map $whiteimage
	blendFunc blend
	alphaGen const 0.5 } }
grate { { map textures/test/grate
	alphaFunc GE128 }
	{ map $lightmap
	blendFunc filter } }
backs { cull back
	{ map textures/test/red } }
decal { polygonOffset
	{ map textures/test/red } }
box { skyparms env/box - - }
clouds { skyparms - 512 -
	{ map textures/test/red } }
diffuse { { diffuseMap textures/test/white
	normalMap textures/test/red } }
bare { diffuseMap textures/test/white }
staged { { map textures/test/white
	stage diffuseMap }
	{ blend bumpMap
	map textures/test/red } }
unlit { surfaceparm nolightmap
	{ diffuseMap textures/test/red } }
glowing { { diffuseMap textures/test/white
	glowMap textures/test/red } }
litveil { { diffuseMap textures/test/white
	blend blend
	alphaGen const 0.5 } }
haze { { map textures/test/red
	stage heathazeMap } }
mist { fogparms ( 0 0 1 ) 400 }
`

// set is a level of one leaf, with walls that face an eye at the origin which looks along +X.
type set struct {
	bsp.File
	log  diag.Log
	game *game.Profile
}

func newSet() *set {
	return &set{File: bsp.File{
		EntityText: `{ "classname" "worldspawn" } { "classname" "info_player_deathmatch" "origin" "0 0 -26" }`,
		Planes:     []bsp.Plane{{Normal: [3]float32{0, 0, 1}, Dist: -1000}},
		Nodes:      []bsp.Node{{Children: [2]int32{-1, -2}}},
		Leafs:      []bsp.Leaf{{}, {Cluster: -1}},
		Models:     []bsp.Model{{}},
	}}
}

// wall adds a square that fills the view, lit by a page of one colour.
func (s *set) wall(shader string, x float32, light ...uint8) *set {
	surface := bsp.Surface{
		Shader: int32(len(s.Shaders)), Fog: -1, Type: bsp.Planar, Lightmap: bsp.VertexLit,
		Vertices: bsp.Range{First: int32(len(s.Vertices)), Count: 4}, Indices: bsp.Range{Count: 6},
	}
	if len(light) > 0 {
		surface.Lightmap = int32(len(s.Lightmaps))
		s.Lightmaps = append(s.Lightmaps, bsp.Lightmap(bytes.Repeat(light, bsp.LightmapSize*bsp.LightmapSize)))
	}
	for _, at := range [][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		position := [3]float32{x, x * (1 - 2*at[0]), x * (1 - 2*at[1])}
		s.Vertices = append(s.Vertices, bsp.Vertex{Position: position, ST: at, Lightmap: [2]float32{0.5, 0.5}, Color: [4]uint8{16, 32, 48, 255}})
	}
	s.Shaders, s.Indices = append(s.Shaders, bsp.Shader{Name: shader}), []int32{0, 1, 2, 0, 2, 3}
	s.LeafSurfaces, s.Surfaces = append(s.LeafSurfaces, int32(len(s.Surfaces))), append(s.Surfaces, surface)
	s.Leafs[0].Surfaces.Count++
	s.Models[0].Surfaces.Count++
	return s
}

func (s *set) fogged() *set {
	s.Fogs, s.Surfaces[0].Fog = []bsp.Fog{{Shader: "mist", Brush: -1, VisibleSide: -1}}, 0
	return s
}

// entity gives the last wall to an entity.
func (s *set) entity(keys string) *set {
	s.Leafs[0].Surfaces.Count--
	s.Models[0].Surfaces.Count--
	s.Models = append(s.Models, bsp.Model{Surfaces: bsp.Range{First: s.Models[0].Surfaces.Count, Count: 1}})
	s.EntityText += ` { "model" "*1" ` + keys + ` }`
	return s
}

// hidden moves the last wall to a cluster that the eye's does not see.
func (s *set) hidden() *set {
	s.Leafs[0].Surfaces.Count--
	s.Leafs[1] = bsp.Leaf{Cluster: 1, Surfaces: bsp.Range{First: s.Leafs[0].Surfaces.Count, Count: 1}}
	s.Visibility = bsp.Visibility{Clusters: 2, RowBytes: 1, Bits: []byte{1, 2}}
	return s
}

func (s *set) renderer(t *testing.T, threads int) *Renderer {
	t.Helper()
	files := maptest.Files{"scripts/render.shader": script, "maps/set/lm_0007.png": maptest.Plain(4, 4, 10, 20, 30)}
	for i, side := range []string{"rt", "lf", "bk", "ft", "up", "dn"} {
		files["env/box_"+side+".png"] = maptest.Plain(4, 4, uint8(10*(i+1)), 0, 0)
	}
	store, err := asset.Open(t.Context(), asset.Config{Game: s.game, FS: []fs.FS{maptest.Assets(files)}})
	if err != nil {
		t.Fatal(err)
	}
	scene, err := drawable.New(&s.File, "maps/set.bsp", store, &s.log)
	if err != nil {
		t.Fatal(err)
	}
	return New(scene, par.Pool{Threads: threads})
}

func (s *set) draw(t *testing.T, v View) *image.NRGBA {
	t.Helper()
	picture, err := s.renderer(t, 0).Draw(t.Context(), v)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

type rgb = [3]uint8

func wantPixel(t *testing.T, picture *image.NRGBA, x, y int, want rgb) {
	t.Helper()
	got := rgb(picture.Pix[picture.PixOffset(x, y):])
	for i := range got {
		if miss := int(got[i]) - int(want[i]); miss*miss > 1 {
			t.Fatalf("pixel %d, %d is %v, want %v", x, y, got, want)
		}
	}
}

const wall, white, red = "textures/test/wall", "textures/test/white", "textures/test/red"

func TestWallsLookAsInTheEngine(t *testing.T) {
	t.Parallel()
	external := newSet().wall(white, 100)
	external.Surfaces[0].Lightmap = 7
	srgb := newSet().wall("diffuse", 100, 100, 50, 0)
	srgb.game, _ = game.Load("unvanquished")
	srgb.EntityText = strings.Replace(srgb.EntityText, "}", `"_q3map2_cmdline" "-meta; -light -sRGB" }`, 1)
	for name, c := range map[string]struct {
		*set
		want rgb
	}{
		"light shows four times as bright": {newSet().wall(wall, 100, 32, 16, 8), rgb{64, 32, 16}},
		"too much light keeps its hue":     {newSet().wall(white, 100, 200, 100, 50), rgb{255, 127, 63}},
		"each wall has its own page":       {newSet().wall(white, 200, 1, 1, 1).wall(white, 300, 2, 2, 2).wall(white, 100, 9, 9, 9), rgb{36, 36, 36}},
		"vertex light":                     {newSet().wall(white, 100), rgb{64, 128, 192}},
		"a diffuse map is lit":             {newSet().wall("diffuse", 100, 32, 16, 8), rgb{128, 64, 32}},
		"by its vertices, if need be":      {newSet().wall("diffuse", 100), rgb{64, 128, 192}},
		"one outside any stage":            {newSet().wall("bare", 100), rgb{64, 128, 192}},
		"a normal map is no colour":        {newSet().wall("staged", 100, 32, 16, 8), rgb{128, 64, 32}},
		"nolightmap is fully bright":       {newSet().wall("unlit", 100), rgb{255, 0, 0}},
		"a glow map is not lit":            {newSet().wall("glowing", 100, 0, 16, 8), rgb{255, 64, 32}},
		"a blended layer is lit once":      {newSet().wall("litveil", 50, 32, 0, 0).wall(white, 100, 0, 32, 0), rgb{64, 64, 0}},
		"a heat haze hides nothing":        {newSet().wall("haze", 50).wall(white, 100, 0, 8, 0), rgb{0, 32, 0}},
		"sRGB light in Dæmon":              {srgb, rgb{188, 94, 0}},
		"an external page":                 {external, rgb{40, 80, 120}},
		"an added layer comes last":        {newSet().wall("add", 50).wall(white, 100, 0, 8, 0), rgb{255, 32, 0}},
		"a blended layer":                  {newSet().wall("veil", 50).wall(white, 100, 0, 0, 0), rgb{128, 128, 128}},
		"a layer behind a wall":            {newSet().wall("veil", 150).wall(white, 100, 0, 0, 0), rgb{}},
		"a side that is culled":            {newSet().wall("backs", 50).wall(white, 100), rgb{64, 128, 192}},
		"a decal just behind its wall":     {newSet().wall("decal", 100.1).wall(white, 100), rgb{255, 0, 0}},
		"what is too near":                 {newSet().wall(red, 3).wall(white, 100), rgb{64, 128, 192}},
		"a sky hides nothing":              {newSet().wall("clouds", 50).wall(white, 100), rgb{64, 128, 192}},
		"clouds":                           {newSet().wall("clouds", 50), rgb{255, 0, 0}},
		"fog at a quarter of its depth":    {newSet().wall(red, 100, 64, 64, 64).fogged(), rgb{128, 0, 128}},
		"the surface of a fog":             {newSet().wall(white, 100).wall("mist", 50), rgb{64, 128, 192}},
		"outside the PVS":                  {newSet().wall(white, 100).wall(red, 50).hidden(), rgb{64, 128, 192}},
		"an entity at its origin":          {newSet().wall(white, 100).wall(red, 150).entity(`"origin" "-60 0 0"`), rgb{64, 0, 0}},
		"a trigger":                        {newSet().wall(white, 100).wall(red, 50).entity(`"classname" "trigger_hurt"`), rgb{64, 128, 192}},
	} {
		t.Run(name, func(t *testing.T) {
			// Every pixel, since the edge between a wall's triangles must be drawn just once.
			picture := c.draw(t, View{Width: 20, Height: 20, FOV: DefaultFOV})
			for i := range 20 * 20 {
				wantPixel(t, picture, i%20, i/20, c.want)
			}
		})
	}
}

func TestAlphaTestCutsHolesInAllStages(t *testing.T) {
	t.Parallel()
	s := newSet().wall("grate", 50, 0, 0, 0).wall(wall, 100, 32, 32, 32)
	picture := s.draw(t, View{Width: 32, Height: 32, FOV: DefaultFOV})
	wantPixel(t, picture, 8, 16, rgb{})
	wantPixel(t, picture, 24, 16, rgb{64, 64, 64})
	wantPixel(t, s.draw(t, View{Width: 32, Height: 32, FOV: DefaultFOV, LightOnly: true}), 24, 16, rgb{128, 128, 128})
}

func TestSkyBoxSides(t *testing.T) {
	t.Parallel()
	s := newSet().wall("box", 100)
	s.Surfaces[0].Indices.Count = 3
	for i, c := range []drawable.Camera{{}, {Yaw: 180}, {Yaw: 90}, {Yaw: 270}, {Pitch: -90}, {Pitch: 90}} {
		forward, right, up := c.Axes()
		forward = forward.Scale(100)
		for corner, p := range [3][2]float64{{-300, -100}, {0, 300}, {300, -100}} {
			s.Vertices[corner].Position = forward.AddScaled(right, p[0]).AddScaled(up, p[1]).Array32()
		}
		wantPixel(t, s.draw(t, View{Camera: c, Width: 4, Height: 4, FOV: DefaultFOV}), 2, 2, rgb{uint8(10 * (i + 1)), 0, 0})
	}
}

func TestMissingImageIsNamedAndDrawnGrey(t *testing.T) {
	t.Parallel()
	s := newSet().wall("textures/gone", 100, 64, 64, 64)
	wantPixel(t, s.draw(t, View{Width: 64, Height: 64, FOV: DefaultFOV}), 16, 16, rgb{120, 120, 120})
	if messages := s.log.Messages(); len(messages) != 1 || messages[0].ID != "missing-image" {
		t.Errorf("messages: %v", messages)
	}
}

func TestPlanHasNorthUpAndNoCeiling(t *testing.T) {
	t.Parallel()
	s := newSet().wall(white, 1).wall(red, 1).wall(red, 1)
	for i, box := range [][5]float32{{0, 0, 400, 400, 0}, {200, 200, 400, 400, 1}, {400, 0, 0, 400, 90}} {
		for corner, at := range [][2]int{{0, 1}, {0, 3}, {2, 3}, {2, 1}} {
			s.Vertices[4*i+corner].Position = [3]float32{box[at[0]], box[at[1]], box[4]}
		}
	}
	picture := s.draw(t, Plan(s.renderer(t, 0).Scene, 80, 40))
	wantPixel(t, picture, 50, 10, rgb{64, 0, 0})
	wantPixel(t, picture, 30, 10, rgb{64, 128, 192})
	wantPixel(t, picture, 50, 30, rgb{64, 128, 192})
	wantPixel(t, picture, 10, 20, rgb{})
}

func TestPixelsAreTheSameEverywhere(t *testing.T) {
	t.Parallel()
	s := newSet().wall("textures/test/floor", 100, 50, 40, 30).wall("grate", 60).wall("veil", 30).wall("clouds", 900).fogged()
	for _, threads := range []int{1, 5} {
		camera := drawable.Camera{Position: [3]float64{-20, 30, 5}, Pitch: 10, Yaw: 25}
		picture, err := s.renderer(t, threads).Draw(t.Context(), View{Camera: camera, Width: 101, Height: 75, FOV: 110})
		if sum := crc32.ChecksumIEEE(picture.Pix); err != nil || sum != 0xf8dcfc73 {
			t.Errorf("%d threads: checksum %#x, error %v", threads, sum, err)
		}
	}
}

func TestCompareShowsOnlyViewsThatChanged(t *testing.T) {
	t.Parallel()
	before, after := newSet().wall(white, 100, 20, 20, 20), newSet().wall(white, 100, 30, 30, 30)
	after.EntityText += ` { "classname" "info_player_deathmatch" "angle" "180" }`
	changes, err := Compare(t.Context(), before.renderer(t, 0), after.renderer(t, 0), 32, 16)
	if err != nil || len(changes) != 2 || changes[0].Name != "plan" || changes[1].Name != "spawn-1" || changes[1].Share != 1 {
		t.Fatalf("%v, %v", changes, err)
	}
	wantPixel(t, changes[1].Difference, 5, 5, rgb{40, 200, 40})
}
