package gobsp_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/trace"
)

// eachRoom tests a fixed set of random rooms. With go test -fuzz, it goes on to others.
func eachRoom(f *testing.F, test func(*testing.T, randomRoom)) {
	for seed := range uint64(16) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) { test(t, newRandomRoom(seed)) })
}

func FuzzSealedRoomsCompileAndVerify(f *testing.F) {
	eachRoom(f, func(t *testing.T, r randomRoom) {
		m := r.build(r.walls(), r.pose())
		options := inMemory(m)
		options.Settings = map[string]string{"stop-after": "vis"}
		if r.random.IntN(4) == 0 {
			options.Settings = nil
		}
		result, err := gobsp.Compile(t.Context(), "room.map", options)
		if err != nil {
			t.Fatal(err, result.Messages)
		}
		source := filepath.Join(t.TempDir(), "room.map")
		if err := os.WriteFile(source, m.Text(), 0o666); err != nil {
			t.Fatal(err)
		}
		options.Source = result.BSP
		if messages, err := gobsp.Verify(t.Context(), "room.bsp", source, options); err != nil || len(messages) > 0 {
			t.Error(err, messages)
		}
	})
}

func FuzzRoomsWithAHoleLeakThroughIt(f *testing.F) {
	eachRoom(f, func(t *testing.T, r randomRoom) {
		p := r.pose()
		result, err := gobsp.Compile(t.Context(), "room.map", inMemory(r.build(r.wallsWithHole(), p)))
		i := slices.IndexFunc(result.Messages, func(m gobsp.Message) bool { return m.ID == "leak" })
		if !errors.Is(err, gobsp.ErrInput) || i < 0 {
			t.Fatal("no leak:", err, result.Messages)
		}
		leak, hole := result.Messages[i], p.apply(r.hole.Center())
		if !slices.ContainsFunc(leak.Path, func(p [3]float64) bool { return geom.FromArray(p).Sub(hole).Len() < r.hole.Size().Len() }) {
			t.Errorf("the hole is at %v: %v", hole, leak)
		}
	})
}

func FuzzCollisionMovesWithTheMap(f *testing.F) {
	eachRoom(f, func(t *testing.T, r randomRoom) {
		p := r.pose()
		here, there := r.collision(t, pose{}), r.collision(t, p)
		differs := func(q trace.Query, shift geom.Vec) bool {
			from, to := geom.FromArray(q.From).Add(shift), geom.FromArray(q.To).Add(shift)
			moved := q
			q.From, q.To, moved.From, moved.To = from.Array32(), to.Array32(), p.apply(from).Array32(), p.apply(to).Array32()
			a, b := here.Trace(q), there.Trace(moved)
			gap := p.apply(geom.FromArray(a.End)).Sub(geom.FromArray(b.End))
			return gap.Len() > 1 || a.StartSolid != b.StartSolid || here.PointContents(q.From) != there.PointContents(moved.From)
		}
		for i := range 1000 {
			q := trace.Query{From: r.pointIn(r.inside).Array32(), To: r.pointIn(r.inside).Array32(), Mask: trace.MaskPlayer}
			// A box does not turn with the map, but after quarter turns it is the same box.
			if i%2 == 0 && math.Mod(p.yaw, 90) == 0 {
				q.Min, q.Max = [3]float32{-15, -15, -24}, [3]float32{15, 15, 32}
			}
			// A move that only skims an edge may go either way. A true difference holds beside it too.
			shifts := []geom.Vec{{}, {X: 2, Y: 2, Z: 2}, {X: 2, Y: -2, Z: -2}, {X: -2, Y: 2, Z: -2}, {X: -2, Y: -2, Z: 2}}
			if !slices.ContainsFunc(shifts, func(shift geom.Vec) bool { return !differs(q, shift) }) {
				t.Fatalf("after %+v, the move %+v no longer gives %+v", p, q, here.Trace(q))
			}
		}
	})
}

// A randomRoom is a box full of odd brushes, which poke into each other and through the walls. They
// leave a lane free, from the spawn point to where the west wall may have a hole.
type randomRoom struct {
	random       *rand.Rand
	inside, hole geom.Box
	spawn        geom.Vec
	clutter      []maptest.Brush
	patches      []maptest.Patch
}

// A pose turns a map about the Z axis and then shifts it.
type pose struct {
	yaw   float64
	shift geom.Vec
}

func (p pose) apply(v geom.Vec) geom.Vec {
	return geom.NewTransform(geom.V(1, 1, 1), 0, p.yaw, 0, p.shift).Point(v)
}

func newRandomRoom(seed uint64) randomRoom {
	r := randomRoom{random: rand.New(rand.NewPCG(seed, 0))}
	r.inside.Max = r.pointIn(geom.Box{Min: geom.V(256, 256, 192), Max: geom.V(1200, 900, 512)})
	r.spawn = r.pointIn(r.inside.Grow(-64))
	size := r.pointIn(geom.Box{Min: geom.V(1, 1, 1), Max: geom.V(32, 32, 32)})
	r.hole = geom.Box{Min: r.spawn.With(0, -16), Max: r.spawn.Add(size).With(0, 0)}
	lane := r.hole.Add(r.spawn).Grow(48)
	for range 8 + r.random.IntN(40) {
		low := r.pointIn(r.inside.Grow(64))
		space := geom.Box{Min: low, Max: low.Add(r.pointIn(geom.Box{Min: geom.V(4, 4, 4), Max: geom.V(256, 256, 256)}))}
		if !space.Overlaps(lane) {
			r.fill(space)
		}
	}
	return r
}

// pointIn returns a point on the grid of whole units.
func (r randomRoom) pointIn(b geom.Box) geom.Vec {
	var p geom.Vec
	for axis := range 3 {
		p = p.With(axis, math.Round(b.Min.At(axis)+r.random.Float64()*b.Size().At(axis)))
	}
	return p
}

func (r *randomRoom) fill(b geom.Box) {
	shaders := []string{maptest.Wall, maptest.Wall, maptest.Floor, maptest.Caulk, maptest.Glass, maptest.Water, "common/clip", "common/hint"}
	shader := shaders[r.random.IntN(len(shaders))]
	brush := maptest.Box(b.Min.X, b.Min.Y, b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z, shader)
	switch r.random.IntN(8) {
	case 0:
		r.patches = append(r.patches, maptest.Hump(b.Min.X, b.Min.Y, b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z, maptest.Wall))
		return
	case 1, 2:
		brush = maptest.Wedge(b.Min.X, b.Min.Y, b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z, maptest.Direction(r.random.IntN(4)), shader)
	case 3, 4, 5:
		// Three corners of the box and a point off their plane make sure of a volume.
		corners := []geom.Vec{b.Min, b.Min.With(0, b.Max.X), b.Min.With(1, b.Max.Y), r.pointIn(b).With(2, b.Max.Z)}
		brush = maptest.Convex(shader, append(corners, r.pointIn(b), r.pointIn(b))...)
	}
	if r.random.IntN(3) == 0 {
		brush = brush.Detail()
	}
	r.clutter = append(r.clutter, brush)
}

func (r randomRoom) walls() []maptest.Brush {
	var walls []maptest.Brush
	for _, wall := range maptest.Shell(0, 0, 0, r.inside.Max.X, r.inside.Max.Y, r.inside.Max.Z) {
		walls = append(walls, wall.(maptest.Brush))
	}
	return walls
}

func (r randomRoom) wallsWithHole() []maptest.Brush {
	h, far := r.hole, r.inside.Max
	return append(r.walls()[1:],
		maptest.Box(-16, 0, 0, 0, h.Min.Y, far.Z), maptest.Box(-16, h.Max.Y, 0, 0, far.Y, far.Z),
		maptest.Box(-16, h.Min.Y, 0, 0, h.Max.Y, h.Min.Z), maptest.Box(-16, h.Min.Y, h.Max.Z, 0, h.Max.Y, far.Z))
}

// pose returns a quarter turn or any other, and a shift that may be far and off the grid.
func (r randomRoom) pose() pose {
	p := pose{yaw: 90 * float64(r.random.IntN(4)), shift: r.pointIn(geom.Box{}.Grow([]float64{0, 1000, 16_000}[r.random.IntN(3)]))}
	if r.random.IntN(2) == 0 {
		p.yaw = 360 * r.random.Float64()
	}
	if r.random.IntN(4) == 0 {
		p.shift = p.shift.Scale(0.77)
	}
	return p
}

func (r randomRoom) build(walls []maptest.Brush, p pose) *maptest.Map {
	m := maptest.New()
	for _, brush := range slices.Concat(walls, r.clutter) {
		m.Add(brush.Moved(p.yaw, p.shift))
	}
	for _, patch := range r.patches {
		patch.Points = slices.Clone(patch.Points)
		for i, point := range patch.Points {
			patch.Points[i].Position = p.apply(geom.FromArray(point.Position)).Array()
		}
		m.Add(patch)
	}
	spawn := p.apply(r.spawn)
	m.Spawn(spawn.X, spawn.Y, spawn.Z)
	m.Light(spawn.X, spawn.Y, spawn.Z+16, 300)
	return m
}

func (r randomRoom) collision(t *testing.T, p pose) *trace.World {
	options := inMemory(r.build(r.walls(), p))
	options.Settings = map[string]string{"stop-after": "bsp"}
	result, err := gobsp.Compile(t.Context(), "room.map", options)
	if err != nil {
		t.Fatal(err, result.Messages)
	}
	f, err := bsp.Read(result.BSP)
	if err != nil {
		t.Fatal(err)
	}
	return trace.New(f)
}
