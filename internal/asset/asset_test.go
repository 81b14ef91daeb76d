package asset

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
)

type files map[string]string

func (f files) open(t *testing.T, config Config) *Store {
	tree := fstest.MapFS{}
	for name, text := range f {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	config.FS = []fs.FS{tree}
	store, err := Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	return store
}

func greyImage(width, height int, grey uint8) image.Image {
	return image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.Gray{grey}})
}

// The encoders cannot fail on a buffer.
func greyPNG(width, height int, grey uint8) string {
	var out bytes.Buffer
	_ = png.Encode(&out, greyImage(width, height, grey))
	return out.String()
}

func greyJPEG(grey uint8) string {
	var out bytes.Buffer
	_ = jpeg.Encode(&out, greyImage(8, 8, grey), &jpeg.Options{Quality: 100})
	return out.String()
}

func TestScriptOrder(t *testing.T) {
	tree := files{
		"scripts/a.shader":       "t/x { q3map_offset 1 }\nt/y { q3map_offset 1 }\nt/z { q3map_offset 1 }",
		"scripts/B.shader":       "t/x { q3map_offset 2 }\nt/y { q3map_offset 2 }",
		"scripts/c.shader":       "\xff\xfet\x00/\x00x\x00 \x00{\x00 \x00}\x00",
		"scripts/shaderlist.txt": "// a\r\nC.shader\r\nb\r\nabsent\r\nc",
	}
	for listedOnly, want := range map[bool]string{false: "c.shader B.shader a.shader", true: "c.shader B.shader ."} {
		library := tree.open(t, Config{ListedScriptsOnly: listedOnly}).Library(nil)
		var got []string
		for _, name := range []string{"t/x", "t/y", "t/z"} {
			got = append(got, filepath.Base(library.Shader(name).File))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("listed only %v: got %v, want %s", listedOnly, got, want)
		}
	}
}

func TestAScriptInUTF16WithNoMarkIsNamed(t *testing.T) {
	log := &diag.Log{}
	files{"scripts/a.shader": "t\x00/\x00x\x00 \x00{\x00 \x00}\x00"}.open(t, Config{}).Library(log).Shader("t/x")
	if got := log.Messages(); len(got) != 1 || got[0].File != "scripts/a.shader" || got[0].Remedy != "save it as UTF-8" {
		t.Errorf("got %v", got)
	}
}

func TestSizesAndLightImages(t *testing.T) {
	library := files{
		"scripts/a.shader": `t/editor { qer_editorimage t/1.tga
			{ map t/2 } }
			t/stage { { map t/2.jpg } }
			t/1 { qer_editorimage t/absent
			q3map_lightimage t/absent }
			t/fog { fogparms ( 1 1 1 ) 9 }
			t/told { q3map_textureSize 5 6 }`,
		"t/1.png": greyPNG(1, 10, 1), "t/2.jpg": greyPNG(2, 20, 2), "T/Plain.PNG": greyPNG(3, 30, 3), "t/plain.webp": "second",
	}.open(t, Config{}).Library(nil)
	for name, want := range map[string]string{
		"t/editor":              "t/editor 1 10 true 1 1",
		"t/stage":               "t/stage 2 20 true 2 2",
		"t/1":                   "t/1 1 10 true 1 1",
		"t/fog":                 "t/fog 64 64 true 255 255",
		"t/told":                "t/told 5 6 true 255 255",
		"t/PLAIN.tga":           "T/Plain 3 30 true 3 3",
		"t/Absent":              "t/absent 64 64 false 255 255",
		"textures/common/caulk": "textures/common/caulk 64 64 true 255 255",
	} {
		s := library.Shader(name)
		width, height, found := library.TextureSize(s)
		if got := fmt.Sprint(s.Name, " ", width, height, found, library.LightMean(s)[0], library.LightImage(s).Pix[0]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAlphaBesideAJPEG(t *testing.T) {
	library := files{"t/a.jpg": greyJPEG(200), "t/a_alpha.jpg": greyJPEG(40)}.open(t, Config{}).Library(nil)
	img, _ := library.Image("t/a")
	if mean := library.LightMean(library.Shader("t/a")); !bytes.Equal(img.Pix[:4], []byte{200, 200, 200, 40}) || mean != [4]float64{200, 200, 200, 40} {
		t.Errorf("got %v, with the mean %v", img.Pix[:4], mean)
	}
}

func TestEachCompileHearsOnceOfWhatItUses(t *testing.T) {
	store := files{
		"scripts/a.shader":          "t/odd { damageShader a 1 }\nt/unused { nonsense }\nt/tin { surfaceparm tin\nsurfaceparm slick }",
		"scripts/custinfoparms.txt": "{ }\n{ tin 0x100000\nslick 0x200000 }",
		"t/cut.png":                 "\x89PNG",
		"t/packed.crn":              "Hx" + strings.Repeat("\x01", 14),
	}.open(t, Config{})
	for range 2 {
		log := &diag.Log{}
		library := store.Library(log)
		names := []string{"t/odd", "T/ODD", "t/cut", "t/packed", "t/tin"}
		_ = par.Pool{Threads: 4}.For(t.Context(), 40, func(i int) { library.LightMean(library.Shader(names[i%len(names)])) })
		var got []string
		for _, m := range log.Messages() {
			got = append(got, fmt.Sprint(m.File, " ", m.ID, " ", m.Repeats))
		}
		want := []string{
			"scripts/a.shader unsupported-directive 0", "scripts/a.shader shader-discarded 0", "t/cut.png bad-image 0", "t/packed.crn unsupported-image 0",
		}
		if !slices.Equal(got, want) || library.Shader("t/odd") != library.Shader(`T\odd.tga`) {
			t.Errorf("got %q", got)
		}
		if got := library.Shader("t/tin").Surface; got != 0x100002 {
			t.Errorf("custom and built-in parms gave %#x", uint32(got))
		}
	}
}

func TestUsesNoticeOnlyChangesThatMatter(t *testing.T) {
	const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
	before := files{"scripts/a.shader": "t/a { }", "t/wall.jpg": greyPNG(4, 4, 1), "t/lamp.jpg": greyJPEG(1), "m/a.obj": triangle}
	store := before.open(t, Config{})
	if _, err := store.Library(nil).Model("m/a.obj", 0); err != nil {
		t.Fatal(err)
	}
	library := store.Library(nil)
	library.TextureSize(library.Shader("t/wall"))
	library.LightMean(library.Shader("t/lamp"))
	_, found := library.Model("m/a.obj", 0)
	if _, absent := library.Model("m/b.obj", 0); found != nil || !errors.Is(absent, fs.ErrNotExist) {
		t.Fatal(found, absent)
	}
	for _, c := range []struct {
		name, text string
		matters    bool
	}{
		{"t/other.png", greyPNG(4, 4, 1), false},
		{"t/wall.jpg", greyPNG(4, 4, 9), false},
		{"t/wall.jpg", greyPNG(8, 4, 1), true},
		{"t/wall.png", greyPNG(8, 4, 1), true},
		{"t/lamp.jpg", greyJPEG(9), true},
		{"t/lamp_alpha.jpg", greyJPEG(9), true},
		{"scripts/a.shader", "t/b { }", true},
		{"scripts/b.shader", "", true},
		{"scripts/shaderlist.txt", "a", true},
		{"m/a.obj", triangle + triangle, true},
		{"m/b.obj", triangle, true},
	} {
		after := maps.Clone(before)
		after[c.name] = c.text
		now := after.open(t, Config{})
		if slices.ContainsFunc(library.Used(), func(use Use) bool { return now.Sum(use.Name) != use.Sum }) != c.matters {
			t.Errorf("a change to %s should matter: %v", c.name, c.matters)
		}
	}
}

func TestAnOversizedScriptIsLeftOut(t *testing.T) {
	log := &diag.Log{}
	tree := files{"scripts/a.shader": "t/a { }" + strings.Repeat(" ", maxScriptSize)}
	s := tree.open(t, Config{}).Library(log).Shader("t/a")
	if got := fmt.Sprint(log.Messages()); s.Source != shader.Implicit || !strings.Contains(got, "over the limit") {
		t.Errorf("got %s", got)
	}
}

func TestDefaultRoots(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("q/baseq3/maps", 0o777); err != nil {
		t.Fatal(err)
	}
	check := func(mapPath, want string) {
		t.Helper()
		if got := filepath.ToSlash(strings.Join(DefaultRoots(mapPath, game.Quake3()), " ")); got != want {
			t.Errorf("%s: got %s, want %s", mapPath, got, want)
		}
	}
	check("x.map", ".")
	check("work/x.map", "work")
	check("game/Maps/x.map", "game")
	check("q/baseq3/maps/x.map", "q/baseq3")
	check("q/mod/maps/x.map", "q/baseq3 q/mod")
	check("q/mod/x.pk3dir/maps/x.map", "q/baseq3 q/mod q/mod/x.pk3dir")
	t.Chdir("q/baseq3/maps")
	check("x.map", "..")
}

// q3map2 cuts a name at its last dot, and the engine only where an image format follows.
func TestDottedImageNames(t *testing.T) {
	tree := files{
		"t/lamp.png": greyPNG(1, 1, 1), "t/lamp.blend.png": greyPNG(2, 2, 2), "t/lamp.jpg.png": greyPNG(3, 3, 3),
		"t/lamp.jpg_up.png": greyPNG(4, 4, 4), "t/v1.2/lamp.png": greyPNG(5, 5, 5),
	}
	for body, want := range map[string]string{
		"q3map_lightimage t/lamp.blend":     "1 1 1 []",
		"q3map_lightimage t/lamp.blend.tga": "2 2 2 []",
		"q3map_lightimage t/lamp.jpg.tga":   "3 3 3 []",
		"q3map_lightimage t/v1.2/lamp":      "5 5 5 []",
		"qer_editorimage t/lamp.blend":      "1 1 1 []",
		"implicitMap t/lamp.blend":          "1 1 1 [t/lamp.blend]",
		"{ map t/lamp.blend }":              "1 1 1 [t/lamp.blend]",
		"{ animMap 1 t/lamp.blend t/b.c }":  "1 1 1 [t/lamp.blend t/b.c]",
		"skyParms t/lamp.jpg - -":           "4 4 4 [t/lamp.jpg_rt",
	} {
		tree["scripts/a.shader"] = "t/x { " + body + " }"
		library := tree.open(t, Config{}).Library(nil)
		s := library.Shader("t/x")
		width, _, _ := library.TextureSize(s)
		if got := fmt.Sprint(width, library.LightMean(s)[0], library.LightImage(s).Pix[0], s.DrawnImages()); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

func TestLargeImagesAreDecodedOneAtATime(t *testing.T) {
	// The header of a TGA of 4096 by 2560 pixels, which take over half of the room.
	store := files{"t/a.tga": "\x00\x00\x02" + strings.Repeat("\x00", 9) + "\x00\x10\x00\x0a\x20\x00"}.open(t, Config{})
	var running, overlaps atomic.Int32
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			loadImage(store, "", "t/a", func([]byte) (int, error) {
				overlaps.Add(running.Add(1) - 1)
				time.Sleep(time.Millisecond)
				running.Add(-1)
				return 0, nil
			}, nil)
		})
	}
	group.Wait()
	if overlaps.Load() > 0 {
		t.Errorf("%d decodings overlapped", overlaps.Load())
	}
}
