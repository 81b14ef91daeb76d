package light_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/writer"
)

func lampRoom() *maptest.Map {
	m := room()
	m.Light(0, 0, 101, 100)
	return m
}

func TestTone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change func(*settings.Light)
		want   float64
	}{
		"scale":      {func(o *settings.Light) { o.Scale, o.PointScale = 4, 0.5 }, 150},
		"brightness": {func(o *settings.Light) { o.Brightness = 2 }, 150},
		"gamma":      {func(o *settings.Light) { o.Gamma = 2 }, 255 * math.Sqrt(75.0/255)},
		"exposure":   {func(o *settings.Light) { o.Exposure = 150 }, 255 * (1 - math.Exp(-0.5))},
		"compensate": {func(o *settings.Light) { o.Compensate = 3 }, 25},
		"sRGB":       {func(o *settings.Light) { o.SRGBLight = true }, 255 * (1.055*math.Pow(75.0/255, 1/2.4) - 0.055)},
		"draft":      {func(o *settings.Light) { *o = settings.Draft() }, 75},
	} {
		near(t, name, bake(t, lampRoom(), with(settings.Normal(), c.change)).floor(0, 0), gray(c.want))
	}
}

func TestVertexColours(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Add(maptest.Box(0, 0, 0, 64, 64, 16, own))
	for directive, want := range map[string]float64{"": 100, "q3map_vertexscale 0.5": 50, "q3map_novertexlight": 255, "surfaceparm nolightmap": 100} {
		_, point := bake(t, m, settings.Normal(), script(directive)).seen(geom.V(32, 30, 64), geom.V(0, 0, -1))
		near(t, "with "+directive, geom.V(point.Color[0], point.Color[1], point.Color[2]), gray(want))
	}
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.VertexOnly, o.NoGrid = true, true }), script(""))
	near(t, "without lightmaps", b.floor(-64, 0), gray(100))
	if len(b.File.Lightmaps)+len(b.File.LightGrid) > 0 {
		t.Errorf("there are %d pages and %d grid points", len(b.File.Lightmaps), len(b.File.LightGrid))
	}
}

func TestDeluxePagesPointAtTheLight(t *testing.T) {
	t.Parallel()
	b := bake(t, lampRoom(), with(settings.Normal(), func(o *settings.Light) { o.Deluxe = true }))
	surface, point := b.seen(geom.V(96, 0, 1), geom.V(0, 0, -1))
	if surface.Lightmap%2 != 0 || len(b.File.Lightmaps)%2 != 0 {
		t.Fatalf("the floor is on page %d of %d", surface.Lightmap, len(b.File.Lightmaps))
	}
	near(t, "the light", b.floor(96, 0), gray(pointLaw(100, 96)/3))
	near(t, "the direction", filtered(&b.File.Lightmaps[surface.Lightmap+1], point.Lightmap), geom.V(-96, 0, 100).Unit().Scale(127.5).Add(gray(127.5)))
}

func TestExternalPages(t *testing.T) {
	t.Parallel()
	in := inputOf(t, lampRoom().Parsed(), maptest.Assets())
	options := with(settings.Normal(), func(o *settings.Light) { o.PageSize = 256 })
	if _, err := inputFor(t, "qfusion", lampRoom().Parsed(), maptest.Assets()).bake(t.Context(), options, new(diag.Log), par.Pool{}); !errors.Is(err, diag.ErrReported) {
		t.Errorf("for a game that cannot load them the error is %v", err)
	}
	in.Profile.Light.ExternalPages = true
	b := bakeInput(t, in, options, par.Pool{})
	if len(b.File.Lightmaps) != 0 || len(b.Pages) != 1 || len(b.Pages[0]) != 18+3*256*256 {
		t.Fatalf("there are %d pages inside and %d outside", len(b.File.Lightmaps), len(b.Pages))
	}
	_, point := b.seen(geom.V(0, 0, 1), geom.V(0, 0, -1))
	x, fromBottom := int(point.Lightmap[0]*256), 255-int(point.Lightmap[1]*256)
	near(t, "the floor", colorOf([3]uint8(b.Pages[0][18+3*(fromBottom*256+x):])), gray(75))
}

func TestEvenLightTakesOneSharedTexel(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-4096, -4096, 0, 4096, 4096, 256)
	m.Key("_ambient", "30")
	b := bake(t, m, settings.Draft())
	for _, s := range b.File.Surfaces {
		if s.Lightmap != 0 || s.LightmapRect != [4]int32{0, 0, 1, 1} {
			t.Fatalf("a surface has %v of page %d", s.LightmapRect, s.Lightmap)
		}
	}
	near(t, "the floor", b.floor(100, 100), gray(30))
}

func TestASurfaceTooLargeForAPageIsCoarsened(t *testing.T) {
	t.Parallel()
	b := bake(t, lampRoom(), with(settings.Normal(), func(o *settings.Light) { o.TexelScale = 1.0 / 16 }))
	near(t, "the floor", b.floor(40, 0), gray(pointLaw(100, 40)/3))
}

func TestTheSameBytesOnAnyThreadCountAndTheInputUntouched(t *testing.T) {
	t.Parallel()
	in := demo(t)
	before := must(writer.Encode(in.File))
	options := with(settings.Final(), func(o *settings.Light) { o.TexelScale, o.Deluxe = 6, true })
	one, five := bakeInput(t, in, options, par.Pool{Threads: 1}), bakeInput(t, in, options, par.Pool{Threads: 5})
	if !bytes.Equal(must(writer.Encode(one.File)), must(writer.Encode(five.File))) {
		t.Error("one thread and five give different files")
	}
	if !bytes.Equal(before, must(writer.Encode(in.File))) {
		t.Error("the input has changed")
	}
}

func TestVisChangesNothing(t *testing.T) {
	t.Parallel()
	in := demo(t)
	with := bakeInput(t, in, settings.Draft(), par.Pool{}).File
	in.File.Visibility = bsp.Visibility{}
	without := bakeInput(t, in, settings.Draft(), par.Pool{}).File
	with.Visibility = without.Visibility
	if !bytes.Equal(must(writer.Encode(with)), must(writer.Encode(without))) {
		t.Error("the light differs with and without vis")
	}
}

func TestCancellingAtAnyStep(t *testing.T) {
	t.Parallel()
	in := inputOf(t, lampRoom().Parsed(), maptest.Assets())
	for _, step := range []string{"", "light samples", "direct light", "gather", "bounce", "light grid"} {
		ctx, cancel := context.WithCancel(t.Context())
		if step == "" {
			cancel()
		}
		log := &diag.Log{OnProgress: func(p diag.Progress) {
			if p.Step == step {
				cancel()
			}
		}}
		if _, err := in.bake(ctx, settings.Final(), log, par.Pool{}); !errors.Is(err, context.Canceled) {
			t.Errorf("at %q the error is %v", step, err)
		}
		cancel()
	}
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	in := inputOf(t, lampRoom().Parsed(), maptest.Assets())
	if _, err := in.bake(t.Context(), settings.Light{}, new(diag.Log), par.Pool{}); err == nil {
		t.Error("empty options pass")
	}
	in.Notes = in.Notes[1:]
	if _, err := in.bake(t.Context(), settings.Normal(), new(diag.Log), par.Pool{}); err == nil {
		t.Error("too few notes pass")
	}
}

func TestLightmapAxisForcesTheProjection(t *testing.T) {
	t.Parallel()
	m := lampRoom()
	m.Add(maptest.Wedge(-128, -16, 0, -96, 16, 96, maptest.West, own))
	for directive, fromAbove := range map[string]bool{"": false, "q3map_lightmapAxis z": true} {
		surface, _ := bake(t, m, settings.Normal(), script(directive)).seen(geom.V(-112, 0, 200), geom.V(0, 0, -1))
		if rows := surface.LightmapRect[3]; (rows <= 3) != fromAbove {
			t.Errorf("with %q the steep ramp has %d rows of texels", directive, rows)
		}
	}
}

func TestHalfLambert(t *testing.T) {
	t.Parallel()
	in := inputOf(t, lampRoom().Parsed(), maptest.Assets())
	cosine := 100 / math.Hypot(100, 128)
	near(t, "the floor", bakeInput(t, in, with(settings.Normal(), func(o *settings.Light) { o.HalfLambert = true }), par.Pool{}).floor(128, 0),
		gray(pointLaw(100, 128)/3/cosine*(cosine+1)*(cosine+1)/4))
}

func TestSkyboxCopiesShareTheirRoomsLight(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sky)
	m.Add(maptest.Shell(1000, -64, 0, 1128, 64, 128))
	m.Point("_skybox", 1064, 0, 64)
	m.Light(1064, 0, 100, 100)
	in := inputOf(t, m.Parsed(), maptest.Assets())
	file, copies := bakeInput(t, in, settings.Normal(), par.Pool{}).File, 0
	for i, note := range in.Notes {
		if note.Parent < 0 {
			continue
		}
		copies++
		own, parent := file.Surfaces[i], file.Surfaces[note.Parent]
		if own.Lightmap < 0 || own.Lightmap != parent.Lightmap || file.Vertices[own.Vertices.First].Lightmap != file.Vertices[parent.Vertices.First].Lightmap {
			t.Errorf("surface %d is not lit as its parent is", i)
		}
	}
	if copies == 0 {
		t.Error("there are no copies")
	}
}

func TestTooManyPagesAreFoundBeforeAnySampleIsPlaced(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-900, -900, 0, 900, 900, 1800)
	m.Light(0, 0, 128, 300)
	in := inputOf(t, m.Parsed(), maptest.Assets())
	in.Profile.Limits.LightmapPages = 2
	log := &diag.Log{OnProgress: func(p diag.Progress) { t.Errorf("%+v came first", p) }}
	if _, err := in.bake(t.Context(), settings.Normal(), log, par.Pool{}); err == nil || log.Messages()[0].ID != "too-many-lightmaps" {
		t.Errorf("got %v and %v", err, log.Messages())
	}
	in.Profile.Limits.LightmapPages = 4
	if b := bakeInput(t, in, settings.Normal(), par.Pool{}); !b.said("near-lightmap-limit") {
		t.Errorf("a map that fits only by its smooth light gives %v", b.messages)
	}
}

func BenchmarkOverlappingFaces(b *testing.B) {
	for _, count := range []int{100, 1000} {
		m := lampRoom()
		for i := range count {
			shift := float64(i) / 8
			m.Add(maptest.Box(shift-200, shift-200, 0, shift+50, shift+50, 16).Detail())
		}
		in := inputOf(b, m.Parsed(), maptest.Assets())
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				must(in.bake(b.Context(), settings.Normal(), new(diag.Log), par.Pool{}))
			}
		})
	}
}

func TestTexelsKeepTheirSizeOnAFaceThatIsNoMultipleOfIt(t *testing.T) {
	t.Parallel()
	m := maptest.Room(0, 0, 0, 200, 200, 256)
	m.Light(40, 40, 20, 30)
	if side := bake(t, m, settings.Normal()).texelSide(100, 100); math.Abs(side-settings.DefaultSampleSize) > 0.01 {
		t.Errorf("the texels are %.2f units wide", side)
	}
}
