package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// generate writes the named maps and their assets in a game folder. It replaces no file.
func generate(folder string, names []string) error {
	files := maptest.Files{}
	for _, name := range names {
		m, err := generated(name)
		if err != nil {
			return err
		}
		files["maps/"+name+".map"] = string(m.Text())
	}
	return os.CopyFS(folder, maptest.Assets(files))
}

func generated(name string) (*maptest.Map, error) {
	kind, number, _ := strings.Cut(name, "-")
	size, err := strconv.Atoi(number)
	switch {
	case err != nil || size < 1 || size > 400_000:
	case kind == "rooms":
		return rooms(max(1, size/40), 32), nil
	case kind == "detail":
		return rooms(max(1, size/400), 400), nil
	case kind == "arena" && size <= 128:
		return arena(size), nil
	}
	return nil, fmt.Errorf("cannot generate %q; try rooms-2000, detail-100000 or arena-16", name)
}

const (
	roomSide   = 512
	roomHeight = 256
)

// rooms returns a grid of about count rooms. Each has two lights, some crates of detail, and eight
// structural brushes: floor, ceiling and two walls with a door somewhere in each.
func rooms(count, crates int) *maptest.Map {
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	rows := (count + columns/2) / columns
	random := rand.New(rand.NewPCG(1, 1))
	m := maptest.New()
	m.Add(maptest.Shell(0, 0, -16, float64(columns*roomSide), float64(rows*roomSide), roomHeight+16))
	m.Spawn(64, 64, 200)
	for i := range columns * rows {
		x, y := float64(i%columns*roomSide), float64(i/columns*roomSide)
		addRoom(m, x, y, random)
		for range crates {
			at, side := func() float64 { return float64(96 + 8*random.IntN(40)) }, float64(8+8*random.IntN(4))
			cx, cy, cz := x+at(), y+at(), float64(8*random.IntN(12))
			m.Add(maptest.Box(cx, cy, cz, cx+side, cy+side, cz+side).Detail())
		}
	}
	return m
}

func addRoom(m *maptest.Map, x, y float64, random *rand.Rand) {
	const wall, doorSide = 16, 96
	m.Add(maptest.Box(x, y, -wall, x+roomSide, y+roomSide, 0, maptest.Floor))
	m.Add(maptest.Box(x, y, roomHeight, x+roomSide, y+roomSide, roomHeight+wall))
	for _, alongX := range []bool{true, false} {
		door := float64(32 + 32*random.IntN(11))
		for _, part := range [][3]float64{{0, door, 0}, {door, door + doorSide, doorSide}, {door + doorSide, roomSide, 0}} {
			from, to, bottom := part[0], part[1], part[2]
			if alongX {
				m.Add(maptest.Box(x+from, y, bottom, x+to, y+wall, roomHeight))
			} else {
				m.Add(maptest.Box(x, y+from, bottom, x+wall, y+to, roomHeight))
			}
		}
	}
	m.Light(x+160, y+160, 200, 200)
	m.Light(x+368, y+368, 200, 200)
}

// arena returns one open space under the sun, with structural pillars of many heights. It is the
// worst case for vis: nearly every portal may see every other.
func arena(pillars int) *maptest.Map {
	const pitch = 256
	side := float64(pillars * pitch)
	m := maptest.Room(0, 0, 0, side, side, 768, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Floor, maptest.Sun)
	random := rand.New(rand.NewPCG(2, 2))
	for i := range pillars * pillars {
		x, y := float64(i%pillars*pitch+64+16*random.IntN(6)), float64(i/pillars*pitch+64+16*random.IntN(6))
		m.Add(maptest.Box(x, y, 0, x+64, y+64, float64(128+64*random.IntN(6))))
	}
	return m
}
