package light_test

import (
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// screen is a face in the plane Y = 0 that looks south.
func screen() maptest.Brush {
	return maptest.Box(-64, 0, 64, 64, 8, 192, maptest.Caulk).Face(maptest.South, own).Detail()
}

func TestATwoSidedFaceIsLitFromBehind(t *testing.T) {
	t.Parallel()
	for _, directives := range []string{"", "surfaceparm trans\nsurfaceparm alphashadow", "surfaceparm nolightmap", "q3map_lightmapsampleoffset 4"} {
		for _, options := range []settings.Light{settings.Normal(), with(settings.Normal(), func(o *settings.Light) { o.Samples = 3 })} {
			at := func(x, y float64) float64 {
				m := room()
				m.Add(screen())
				m.Light(x, y, 128, 200)
				return bake(t, m, options, script("cull none\n"+directives)).look(geom.V(0, -20, 128), geom.Axis(1)).X
			}
			for _, x := range []float64{0, 200} {
				if front, back := at(x, -100), at(x, 100); front < 10 || back < 0.8*front {
					t.Errorf("%q: a lamp at X = %v gives %.1f from the front and %.1f from behind", directives, x, front, back)
				}
			}
		}
	}
}

func TestAWallBehindATwoSidedFaceStillCastsAShadow(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(screen().Moved(0, geom.V(0, -0.25, 0)), maptest.Box(-256, 0, 0, 256, 16, 256))
	m.Spawn(0, 100, 32)
	m.Light(0, 100, 128, 500)
	b := bake(t, m, settings.Normal(), script("cull none\nsurfaceparm trans"))
	near(t, "the face", b.look(geom.V(0, -20, 128), geom.Axis(1)), gray(0))
}

func TestDeluxeDirectionsIgnoreLightFromBehind(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(screen())
	m.Light(0, 100, 128, 300)
	m.Light(100, -100, 128, 50)
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.Deluxe = true }), script("cull none\nsurfaceparm trans"))
	surface, point := b.seen(geom.V(0, -20, 128), geom.Axis(1))
	toward := filtered(&b.File.Lightmaps[surface.Lightmap+1], point.Lightmap).Sub(gray(127.5)).Unit()
	if toward.Dot(geom.V(1, -1, 0).Unit()) < 0.99 {
		t.Errorf("the direction is %.2f, want the lamp in front", toward)
	}
}
