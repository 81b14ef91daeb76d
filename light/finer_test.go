package light_test

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// pillars is a sunlit yard with hard shadows, and with enough floor for more than a page of texels.
func pillars() *maptest.Map {
	m := maptest.Room(-1000, -1000, 0, 1000, 1000, 256, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, own)
	m.Key("ambient", "10")
	m.Add(maptest.Box(-256, -256, 0, 256, 256, 8, maptest.White).Detail())
	for x := -200.0; x < 200; x += 90 {
		m.Add(maptest.Box(x, -150, 8, x+21, -129, 200).Detail())
	}
	return m
}

const lowSun = "surfaceparm sky\nq3map_sun 1 1 1 150 250 35"

func withFineTexels(change func(*settings.Light)) settings.Light {
	return with(settings.Normal(), func(o *settings.Light) {
		o.Samples, o.NoGrid, o.FineTexels = 3, true, true
		change(o)
	})
}

// texelSide returns the size of the texels along X on the floor at a place.
func (b *baked) texelSide(x, y float64) float64 {
	_, here := b.seen(geom.V(x, y, 20), geom.V(0, 0, -1))
	_, next := b.seen(geom.V(x+4, y, 20), geom.V(0, 0, -1))
	return 4 / (math.Hypot(next.Lightmap[0]-here.Lightmap[0], next.Lightmap[1]-here.Lightmap[1]) * bsp.LightmapSize)
}

func TestFineTexelsHalveTheErrorWithinTwiceThePages(t *testing.T) {
	t.Parallel()
	build := func(change func(*settings.Light)) *baked {
		return bake(t, pillars(), withFineTexels(change), script(lowSun))
	}
	fine := build(func(*settings.Light) {})
	usual := build(func(o *settings.Light) { o.FineTexels = false })
	finest := build(func(o *settings.Light) { o.FineTexels, o.TexelScale = false, 0.25 })
	errorOf := func(b *baked) (sum float64) {
		for x := -250.0; x < 250; x += 3.7 {
			from, down := geom.V(x, x/3, 20), geom.V(0, 0, -1)
			sum += b.look(from, down).Sub(finest.look(from, down)).Abs().X
		}
		return sum
	}
	if got, before := errorOf(fine), errorOf(usual); got > before/2 || len(fine.Lightmaps) > 2*len(usual.Lightmaps) {
		t.Errorf("the error is %.0f on %d pages, and was %.0f on %d", got, len(fine.Lightmaps), before, len(usual.Lightmaps))
	}
}

func TestFineTexelsKeepWithinTheMappersBounds(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change      func(*settings.Light)
		least, most float64
	}{
		"as they like":        {func(*settings.Light) {}, 3.9, 6},
		"twice as large":      {func(o *settings.Light) { o.TexelScale = 2 }, 7.9, 12},
		"a least sample size": {func(o *settings.Light) { o.FinestTexel = 8 }, 7.9, 12},
		"no shadow to show":   {func(o *settings.Light) { o.SkyScale = 0 }, 16, math.Inf(1)},
	} {
		if side := bake(t, pillars(), withFineTexels(c.change), script(lowSun)).texelSide(0, 0); side < c.least || side > c.most {
			t.Errorf("%s: the texels among the shadows are %.1f units wide", name, side)
		}
	}
}

func TestFineTexelsKeepWithinAPageBudgetAtAnyThreadCount(t *testing.T) {
	t.Parallel()
	in := inputOf(t, clutteredRoom().Parsed(), maptest.Assets())
	options := with(settings.Release(), func(o *settings.Light) { o.NoGrid, o.TexelScale = true, 2 })
	free := bakeInput(t, in, options, par.Pool{Threads: 1})
	if again := bakeInput(t, in, options, par.Pool{Threads: 3}); !slices.Equal(free.Lightmaps, again.Lightmaps) {
		t.Error("three threads give other lightmaps than one")
	}
	options.MostPages, options.TexelScale = 1, 1
	options.Bounces = 0
	if bound := bakeInput(t, in, options, par.Pool{}); len(bound.Lightmaps) != 1 {
		t.Errorf("a budget of one page gives %d", len(bound.Lightmaps))
	}
	options.MostPages = 0
	if free := bakeInput(t, in, options, par.Pool{}); len(free.Lightmaps) < 2 {
		t.Error("the level needs no budget to fit one page")
	}
}

func TestFineTexelsKeepStyledLightWithinTwiceTheTexels(t *testing.T) {
	t.Parallel()
	m := room()
	for x := -200.0; x < 200; x += 90 {
		m.Add(maptest.Box(x, -150, 0, x+21, -129, 200).Detail(), maptest.Box(x, 129, 0, x+21, 150, 200).Detail())
	}
	m.Light(0, 0, 100, 600).Key("style", "3")
	for _, profile := range []string{"ja", "quake3"} {
		var pages, texels [2]int
		for i, fine := range []bool{false, true} {
			b := bakeFor(t, profile, m, withFineTexels(func(o *settings.Light) { o.FineTexels, o.Samples, o.TexelScale = fine, 1, 0.5 }))
			pages[i] = len(b.Lightmaps) + len(b.Pages)
			for _, s := range b.File.Surfaces {
				texels[i] += int(s.LightmapRect[2] * s.LightmapRect[3])
			}
		}
		// The room has no steady light, so its tiles grow only where they must be as large as those of the style.
		if pages[1] > 2*pages[0] || texels[1] > 2*texels[0] || (texels[1] > texels[0]) != (profile == "quake3") {
			t.Errorf("%s: without and with the setting, there are %d pages and %d steady texels", profile, pages, texels)
		}
	}
}

func TestFineTexelsLetNoLightUnderAWall(t *testing.T) {
	t.Parallel()
	for _, thickness := range []float64{2, 7, 13} {
		m := room()
		m.Add(maptest.Box(3, -256, 0, 3+thickness, 256, 256).Detail())
		m.Light(-100, 0, 60, 400)
		b := bake(t, m, withFineTexels(func(*settings.Light) {}))
		for y := -200.0; y <= 200; y += 25 {
			if got := b.floor(3+thickness+0.5, y); got.X > 2 {
				t.Errorf("behind a wall of %g units, the floor at y %g has %.1f", thickness, y, got.X)
			}
		}
	}
}

func TestASmoothSkyHasNoBandsAndTheSameLight(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-256, -256, 0, 256, 256, 256, own, own, own, own, maptest.Wall, own)
	m.Add(maptest.Box(-256, -256, 64, 0, 256, 72).Detail())
	var total, sharpest [2]float64
	for i, smooth := range []bool{false, true} {
		b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.SmoothSky = smooth }), script("surfaceparm sky\nq3map_skylight 200 3"))
		for x := -160.0; x <= 160; x += 16 {
			here := b.floor(x, 0).X
			total[i], sharpest[i] = total[i]+here, max(sharpest[i], math.Abs(b.floor(x-16, 0).X+b.floor(x+16, 0).X-2*here))
		}
	}
	if math.Abs(total[1]/total[0]-1) > 0.05 || sharpest[1] > sharpest[0]/2 {
		t.Errorf("without and with the setting, the light sums to %.0f, and bends by at most %.1f", total, sharpest)
	}
}

func TestAnSRGBImageReflectsTheMeanOfItsDecodedPixels(t *testing.T) {
	t.Parallel()
	bounced := func(image string) geom.Vec {
		m := room("test/image")
		m.Key("ambient", "100")
		options := with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.SRGBTextures, o.ExactArea = 1, true, true })
		return bake(t, m, options, maptest.Files{"textures/test/image.png": image}).floor(0, 0)
	}
	stripes := maptest.Image(8, 8, func(x, _ int) color.NRGBA { v := uint8(x % 2 * 255); return color.NRGBA{v, v, v, 255} })
	near(t, "under black and white stripes", bounced(stripes), gray(100*(1+0.55/2)))
}

func TestBounceCarriesFurtherWhenLightIsStoredAsSRGB(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-1024, -1024, 0, 1024, 1024, 2048, maptest.White)
	m.Key("ambient", "20")
	options := with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.SRGBLight, o.TexelScale, o.NoGrid = 1, true, 8, true })
	if got := 255 * geom.FromSRGB(bake(t, m, options).floor(0, 0).X/255); got < 27 {
		t.Errorf("the middle of a large hall has %.1f, of which 20 is ambient", got)
	}
}

func TestThinWallsDoNotHoldFineTexelsBeyondTheBudget(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-1000, -300, 0, 1000, 300, 256, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, own)
	huts := []float64{-750, -250, 250, 750}
	for _, x := range huts {
		m.Add(maptest.Box(x-240, -240, 0, x+240, 240, 8, maptest.White).Detail())
		for _, wall := range []maptest.Brush{maptest.Box(-53, -53, 90, 53, 53, 92), maptest.Box(-53, -53, 8, -51, 53, 90),
			maptest.Box(51, -53, 8, 53, 53, 90), maptest.Box(-51, -53, 8, 51, -51, 90), maptest.Box(-51, 51, 8, 51, 53, 90)} {
			m.Add(wall.Moved(0, geom.V(x, 0, 0)).Detail())
		}
	}
	b := bake(t, m, withFineTexels(func(*settings.Light) {}), script(lowSun))
	usual := bake(t, m, withFineTexels(func(o *settings.Light) { o.FineTexels = false }), script(lowSun))
	if len(b.Lightmaps) > 2*len(usual.Lightmaps) {
		t.Errorf("there are %d pages for %d", len(b.Lightmaps), len(usual.Lightmaps))
	}
	for _, x := range huts {
		for along := -50.5; along <= 50.5; along += 10.1 {
			for _, p := range [][2]float64{{along, 50.5}, {along, -50.5}, {50.5, along}, {-50.5, along}} {
				if got := b.look(geom.V(x+p[0], p[1], 20), geom.V(0, 0, -1)).X; got > 3 {
					t.Errorf("at %.1f in the hut at %g, the floor has %.1f", p, x, got)
				}
			}
		}
	}
}

func TestFineTexelsAreNoCoarserOnAFloorThatFillsAPage(t *testing.T) {
	t.Parallel()
	m := pillars()
	for x := -800.0; x <= 800; x += 400 {
		m.Light(x, 600, 60, 20)
	}
	usual := bake(t, m, withFineTexels(func(o *settings.Light) { o.FineTexels = false }), script(lowSun)).texelSide(400, 600)
	if side := bake(t, m, withFineTexels(func(*settings.Light) {}), script(lowSun)).texelSide(400, 600); side > usual+0.1 {
		t.Errorf("the texels under a lamp are %.1f units wide, and %.1f without the setting", side, usual)
	}
}
