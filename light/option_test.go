package light_test

import (
	"math"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// chosen returns the normal preset with some settings, given as names and values.
func chosen(pairs ...string) settings.Light {
	choices := settings.Choices{}
	for i := 0; i < len(pairs); i += 2 {
		choices[pairs[i]] = pairs[i+1]
	}
	return must(settings.Resolve(game.Quake3(), choices)).Light
}

func TestContrastAndSaturation(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_ambient", "100", "_color", "1 0.5 0")
	slope := 259.0 * (255 - 100) / (255 * (259 + 100))
	near(t, "less contrast", bake(t, m, chosen("contrast", "-100")).floor(0, 0), gray(128).AddScaled(geom.V(-28, -78, -128), slope))
	near(t, "no saturation", bake(t, m, chosen("saturation", "0")).floor(0, 0), gray(30.86+30.47))
}

func TestWolfensteinsSpawnflags(t *testing.T) {
	t.Parallel()
	distance := math.Hypot(100, 64)
	for flags, want := range map[string]float64{
		"0": 0.9375*300 - distance, "2": 0.9375*300*100/distance - distance, "1": pointLaw(100, 64), "3": pointLaw(100, 64),
	} {
		m := room()
		m.Entity("light", "origin", "0 0 101", "light", "300", "spawnflags", flags)
		near(t, "the floor with spawnflags "+flags, bake(t, m, chosen("wolf-lights", "true")).floor(64, 0), gray(want))
	}
}

func TestBacksplashSettingsYieldToTheShader(t *testing.T) {
	t.Parallel()
	beside := func(directives string, pairs ...string) geom.Vec {
		m := room()
		m.Add(maptest.Box(-16, -16, 255, 16, 16, 256, own))
		return bake(t, m, chosen(pairs...), script("q3map_surfacelight 8000\n"+directives)).look(geom.V(48, 0, 250), geom.V(0, 0, 1))
	}
	scaled := beside("", "backsplash-scale", "2", "backsplash-distance", "64")
	if scaled.X < 20 {
		t.Fatalf("the ceiling has only %v", scaled)
	}
	near(t, "the shader's own backsplash", beside("q3map_backsplash 10 64", "backsplash-scale", "0"), scaled)
	// The two triangles' points stand 64 units below their origins, which are 2 below the ceiling.
	point := beside("q3map_backsplash 10 64\nq3map_backsplashPoint")
	near(t, "a point's backsplash", point, gray(8000*0.25*32*32*0.1*65/math.Pow(math.Hypot(65, 48), 3)))
	near(t, "the setting", beside("q3map_backsplash 10 64", "point-backsplash", "true"), point)
	near(t, "the shader's area", beside("q3map_backsplash 10 64\nq3map_backsplashArea", "point-backsplash", "true"), scaled)
}

func TestGridDirectionality(t *testing.T) {
	t.Parallel()
	m := room()
	m.Entity("light", "origin", "128 0 128", "light", "200")
	m.Entity("light", "origin", "0 128 128", "light", "200")
	each, share := 7500.0*200/(128*128), 0.25+0.5*math.Sqrt(0.5)
	cell := bake(t, m, chosen("grid-directionality", "0.75", "grid-ambient-directionality", "0.25")).cell(0, 0, 128)
	near(t, "the directed light", colorOf(cell.Directed), gray(2*each*share))
	near(t, "the ambient light", colorOf(cell.Ambient), gray(2*each*(1-share)/4))
}

func TestTangentDeluxe(t *testing.T) {
	t.Parallel()
	m := room()
	m.Entity("light", "origin", "-155 0 228", "light", "300")
	b := bake(t, m, chosen("deluxe", "true", "tangent-deluxe", "true"))
	wall, point := b.seen(geom.V(0, 0, 128), geom.V(-1, 0, 0))
	near(t, "the direction on a wall", filtered(&b.File.Lightmaps[wall.Lightmap+1], point.Lightmap), geom.V(128, 218, 218))
}

func TestVertexSettings(t *testing.T) {
	t.Parallel()
	m := room()
	m.Entity("light", "origin", "0 0 128", "light", "2000")
	m.Add(maptest.Box(64, 64, 0, 200, 200, 256))
	corner := func(pairs ...string) (*bsp.Surface, geom.Vec) {
		surface, point := bake(t, m, chosen(pairs...)).seen(geom.V(255.9, 255.9, 1), geom.V(0, 0, -1))
		return surface, geom.V(point.Color[0], point.Color[1], point.Color[2])
	}
	_, flat := corner("flat-vertex-light", "0.5")
	near(t, "flat light", flat, gray(63.75))
	soup, shadowed := corner("vertex-soups", "true")
	near(t, "a vertex in a shadow", shadowed, gray(0))
	if soup.Type != bsp.TriangleSoup || soup.Lightmap != bsp.VertexLit {
		t.Errorf("the floor has type %d and page %d", soup.Type, soup.Lightmap)
	}
	_, open := corner("unshadowed-vertices", "true")
	near(t, "the same without shadows", open, gray(7500*2000*127/math.Pow(geom.V(255, 255, 127).Len(), 3)))
}

func TestPartsOfTheLightAlone(t *testing.T) {
	t.Parallel()
	m := room()
	m.Entity("light", "origin", "0 0 101", "light", "300", "_color", "1 0 0")
	m.Add(maptest.Box(-64, -64, 40, 64, 64, 48).Detail())
	lit := geom.V(pointLaw(100, 0), 0, 0)
	near(t, "without shadows", bake(t, m, chosen("no-shadows", "true")).floor(0, 0), lit)
	near(t, "without those of detail", bake(t, m, chosen("only-structure-shadows", "true")).floor(0, 0), lit)
	near(t, "with only the sun", bake(t, m, chosen("no-shadows", "true", "only-sun", "true")).floor(0, 0), gray(0))
	direct, all := bake(t, m, chosen()).floor(200, 0), bake(t, m, chosen("bounces", "1")).floor(200, 0)
	near(t, "with only bounce", bake(t, m, chosen("bounces", "1", "only-bounce", "true")).floor(200, 0), all.Sub(direct))
}
