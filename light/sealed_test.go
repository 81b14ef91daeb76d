package light_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// A hut is a sealed, unlit room that stands on the floor of a sunny yard.
type hut struct {
	half, thickness, yaw float64
	// center is the middle of its floor.
	center geom.Vec
	detail bool
}

const hutHeight = 230

func randomHut(random *rand.Rand) hut {
	h := hut{half: float64(60 + random.IntN(60)), thickness: []float64{2, 8, 16, 24, 40}[random.IntN(5)], detail: random.IntN(2) == 0,
		center: geom.V(float64(random.IntN(64)), float64(random.IntN(64)), float64(-1-random.IntN(60)))}
	if random.IntN(2) == 0 {
		h.yaw = float64(5 + random.IntN(80))
	}
	return h
}

// at turns a point of the hut into one of the world.
func (h hut) at(x, y, z float64) geom.Vec {
	sin, cos := geom.SinCosDegrees(h.yaw)
	return h.center.Add(geom.V(x*cos-y*sin, x*sin+y*cos, z))
}

func (h hut) inYard() *maptest.Map {
	const sun = maptest.Sun
	m := maptest.Room(-400, -400, h.center.Z, 400, 400, 500, sun, sun, sun, sun, maptest.Wall, sun)
	in, out := h.half, h.half+h.thickness
	for _, wall := range []maptest.Brush{maptest.Box(-out, -out, hutHeight, out, out, hutHeight+h.thickness),
		maptest.Box(-out, -out, 0, -in, out, hutHeight), maptest.Box(in, -out, 0, out, out, hutHeight),
		maptest.Box(-in, -out, 0, in, -in, hutHeight), maptest.Box(-in, in, 0, in, out, hutHeight)} {
		if h.detail {
			wall = wall.Detail()
		}
		m.Add(wall.Moved(h.yaw, h.center))
	}
	m.Spawn(h.center.X, h.center.Y, h.center.Z+32)
	m.Light(300, 280, 40, 800)
	m.Light(-290, -300, 100, 800)
	return m
}

// brightestAlongWalls returns the most light on the hut's floor, walls and ceiling near where they meet.
func (h hut) brightestAlongWalls(b *baked) (most float64, where geom.Vec) {
	eye, rim := h.at(0, 0, 100), h.half-0.5
	for along := -rim; along <= rim; along += rim / 24 {
		for _, z := range []float64{0, 2, hutHeight - 2, hutHeight} {
			for _, p := range []geom.Vec{h.at(along, rim, z), h.at(along, -rim, z), h.at(rim, along, z), h.at(-rim, along, z)} {
				if light := b.look(eye, p.Sub(eye)).X; light > most {
					most, where = light, p
				}
			}
		}
	}
	return most, where
}

func TestASealedHutIsDarkAtItsWorstPoint(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			h, options := randomHut(rand.New(rand.NewPCG(seed, 1))), settings.Normal()
			if seed%5 == 0 {
				options = settings.Final()
			}
			b := bake(t, h.inYard(), options)
			if yard := b.look(geom.V(-300, 300, 100), geom.V(0, 0, -1)).X; yard < 60 {
				t.Fatalf("the yard has only %.1f", yard)
			}
			if most, where := h.brightestAlongWalls(b); most > 2 {
				t.Errorf("%+v: at %.1f there is %.1f", h, where, most)
			}
			grid := must(b.File.Grid())
			for i, cell := range b.File.LightGrid {
				offset := geom.FromArray(grid.Position(i)).Sub(h.center)
				x, y := offset.Dot(h.at(1, 0, 0).Sub(h.center)), offset.Dot(h.at(0, 1, 0).Sub(h.center))
				if max(x, -x, y, -y) < h.half-1 && offset.Z > 1 && offset.Z < hutHeight-1 && cell.Directed != [3]uint8{} {
					t.Errorf("%+v: the grid has %+v at %v", h, cell, grid.Position(i))
				}
			}
		})
	}
}

func TestNoLightIsCarriedThroughASealingBrush(t *testing.T) {
	t.Parallel()
	for name, add := range map[string]func(*maptest.Map){
		"backsplash":  func(m *maptest.Map) { m.Add(maptest.Box(-200, -200, 0, 200, 200, 30).Face(maptest.Top, maptest.Lamp)) },
		"a soft lamp": func(m *maptest.Map) { m.Light(0, 0, 20, 300).Key("_deviance", "80", "_samples", "32") },
	} {
		m := room()
		m.Add(maptest.Box(-256, -256, 36, 256, 256, 44))
		m.Spawn(0, 0, 100)
		add(m)
		b := bake(t, m, settings.Normal())
		near(t, name+" above the lid", b.look(geom.V(10, 5, 100), geom.V(0, 0, -1)), gray(0))
		if below := b.look(geom.V(10, 5, 33), geom.Axis(2)).X; below < 50 {
			t.Errorf("%s gives the lid only %.1f from below", name, below)
		}
	}
}
