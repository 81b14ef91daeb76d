package build

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

// The brushes lie on a coarse grid, so most of them touch, hide or repeat some of the others.
func TestEditsAmongCrowdedBrushesGiveTheColdGeometry(t *testing.T) {
	t.Parallel()
	e := editor{rand.New(rand.NewPCG(3, 9))}
	brush := func() parse.Brush {
		at := func(steps int) float64 { return float64(32 * (1 + e.IntN(steps))) }
		x, y, z := 64+at(8), at(3), at(2)-32
		m := maptest.New()
		m.Add(maptest.Box(x, y, z, x+at(2), y+at(2), z+at(2), pick(e, maptest.Wall, maptest.Wall, maptest.Red, maptest.Caulk, maptest.Glass, "edited/lamp")))
		made := m.Parsed().Entities[0].Brushes[0]
		if e.IntN(3) == 0 {
			made.Sides[e.IntN(6)].Points[0][e.IntN(3)] += 1
		}
		if e.IntN(8) > 0 {
			made.Sides[0].SetDetail()
		}
		return made
	}
	room := maptest.Room(0, 0, 0, 512, 256, 256)
	room.Point("item_health", 24, 24, 200)
	m, files, resident := room.Parsed(), maptest.Files{}, &Builder{Resident: true}
	world := &m.Entities[0]
	walls := len(world.Brushes)
	for range 40 {
		world.Brushes = append(world.Brushes, brush())
	}
	for step := range 80 {
		at, other := walls+e.IntN(len(world.Brushes)-walls), walls+e.IntN(len(world.Brushes)-walls)
		switch e.IntN(5) {
		case 0:
			world.Brushes = slices.Insert(world.Brushes, at, pick(e, brush(), world.Brushes[other]))
		case 1:
			world.Brushes = slices.Delete(world.Brushes, at, at+1)
		case 2:
			world.Brushes[at] = brush()
		case 3:
			world.Brushes[at], world.Brushes[other] = world.Brushes[other], world.Brushes[at]
		case 4:
			directive := pick(e, "cull none", "surfaceparm trans", "surfaceparm slick", "polygonOffset", "deformVertexes move 0 0 64 sin 0 1 0 1")
			files["scripts/edited.shader"] = "textures/edited/lamp\n{\n" + directive + "\n}\n"
		}
		p := project{text: parse.Format(m), files: files, choices: settings.Choices{"stop-after": "bsp"}}
		cold, err := p.build(t, &Builder{})
		if err != nil {
			t.Fatal(err, cold.Messages)
		}
		if warm, _ := p.build(t, resident); !bytes.Equal(warm.Data, cold.Data) {
			t.Fatalf("after step %d the resident builder makes another level", step)
		}
	}
}
