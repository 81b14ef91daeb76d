package maptest

import (
	"bytes"
	_ "embed"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

// Shaders in the assets, spelt as a .map spells them. Every image is 64 by 64 but for Floor's.
const (
	Wall    = "test/wall"    // no script; even grey of 128
	Floor   = "test/floor"   // no script; 128 by 32, chequered
	White   = "test/white"   // no script
	Red     = "test/red"     // no script; pure red
	Lamp    = "test/lamp"    // white, q3map_surfacelight 1000
	RedLamp = "test/redlamp" // the same in red
	Sky     = "test/sky"     // gives no light
	Sun     = "test/sun"     // a sky with a white sun of 100, straight above
	Water   = "test/water"
	Slime   = "test/slime"
	Lava    = "test/lava"
	Fog     = "test/fog"
	Glass   = "test/glass"   // solid and see-through; casts no shadow
	Grate   = "test/grate"   // alphashadow: opaque where s is below 0.5, clear beyond
	Stained = "test/stained" // lightfilter, red
	Caulk   = "common/caulk" // built into the compiler, like all of common/
)

// Models in the assets. Each is the box from (-16, -8, 0) to (16, 8, 32) in the shader Wall, with
// the texture upright on its sides. The MD3's second frame is twice as large.
const (
	BoxMD3 = "models/test/box.md3"
	BoxASE = "models/test/box.ase"
	BoxOBJ = "models/test/box.obj"
	BoxIQM = "models/test/box.iqm"
	// The MDC's second frame is 2 units higher.
	BoxMDC  = "models/test/box.mdc"
	BoxGLTF = "models/test/box.gltf"
)

//go:embed test.shader
var script string

// Files holds further assets by name, such as "scripts/my.shader".
type Files map[string]string

// Assets returns an asset root with the shaders and models above, and any further files.
func Assets(more ...Files) fstest.MapFS {
	files := Files{
		"scripts/shaderlist.txt":  "test\n",
		"scripts/test.shader":     script,
		"textures/test/wall.png":  Plain(64, 64, 128, 128, 128),
		"textures/test/white.png": Plain(64, 64, 255, 255, 255),
		"textures/test/red.png":   Plain(64, 64, 255, 0, 0),
		"textures/test/floor.png": Image(128, 32, func(x, y int) color.NRGBA {
			grey := uint8(96 + 64*((x/16+y/16)%2))
			return color.NRGBA{grey, grey, grey, 255}
		}),
		"textures/test/grate.png": Image(64, 64, func(x, _ int) color.NRGBA {
			return color.NRGBA{128, 128, 128, uint8(255 * (1 - x/32))}
		}),
		BoxMD3: boxMD3(), BoxASE: boxASE(), BoxOBJ: boxOBJ(), BoxIQM: boxIQM(), BoxMDC: boxMDC(), BoxGLTF: BoxInGLTF(""),
		"models/test/box.mtl":      "newmtl paint\nmap_Kd textures/" + Wall + ".png\n",
		"models/test/box_red.skin": "box,textures/" + Red + "\n",
	}
	for _, other := range more {
		maps.Copy(files, other)
	}
	root := fstest.MapFS{}
	for name, content := range files {
		root[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return root
}

// RavenScripts holds the shaders above where Raven's games look for them.
func RavenScripts() Files {
	return Files{"shaders/shaderlist.txt": "test\n", "shaders/test.shader": script}
}

// Dir writes Assets to a temporary folder, and returns its path.
func Dir(t testing.TB, more ...Files) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "game")
	if err := os.CopyFS(dir, Assets(more...)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// Write puts the map at maps/test.map in a Dir, where a compile finds its assets unaided, and
// returns the map's path. If the test fails, a copy is kept: see KeepOnFailure.
func (m *Map) Write(t testing.TB, more ...Files) string {
	t.Helper()
	text := m.Text()
	keep(t, func() []byte { return text }, more)
	return filepath.Join(Dir(t, append([]Files{{"maps/test.map": string(text)}}, more...)...), "maps", "test.map")
}

// Image returns the content of a PNG file.
func Image(width, height int, pixel func(x, y int) color.NRGBA) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, pixel(x, y))
		}
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.String()
}

// Plain returns the content of a PNG file in one colour.
func Plain(width, height int, red, green, blue uint8) string {
	return Image(width, height, func(_, _ int) color.NRGBA { return color.NRGBA{red, green, blue, 255} })
}
