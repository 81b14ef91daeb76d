package surface_test

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestTouchingPatchesShareTheirDetail(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Hump(0, 0, 8, 64, 64, 40, mt.Red), mt.Hump(0, 64, 8, 64, 128, 40, mt.Red), mt.Hump(0, 128, 8, 64, 192, 40, mt.Red), mt.Hump(-128, 0, 8, -64, 64, 40, mt.Red))
	l := lt.Build(t, m).Quiet()
	group := func(x, y float64) [3][3]float32 { return l.One(x, y, 40).Surface.Vectors }
	lt.Same(t, "both ends of the chain", group(32, 10), group(32, 180))
	lt.Same(t, "its reach", group(32, 10)[1][1], 192)
	lt.Same(t, "the one apart", group(-96, 10)[1][1], 64)
	lt.Same(t, "the normal on top", l.One(32, 10, 40).Normal.Unit().Z > 0.999, true)
}

func TestAnUndrawnPatchStillCollides(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Hump(0, 0, 8, 128, 64, 100, "common/clip"))
	l := lt.Build(t, m)
	lt.Near(t, "a fall", l.Drop(63, 30, 200).End[2], 100, 1)
	lt.Same(t, "drawn", len(l.Drawn(64, 30, 100)), 0)
}

func TestAPatchTooLargeToCollideWithIsCut(t *testing.T) {
	t.Parallel()
	m := mt.Room(-4096, -4096, -1024, 4096, 4096, 1024)
	m.Key("_blocksize", "0")
	m.Add(mt.Grid(mt.Red, 21, 21, func(i, j int) geom.Vec {
		return geom.V(float64(300*i-3000), float64(300*j-3000), float64(i%2*300+j%2*250))
	}))
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "several patches", len(l.Surfaces(mt.Red)) > 1, true)
	lt.Same(t, "the shape stays", l.One(300, 300, 275).Shader, mt.Red)
}

func TestPatchesCanBeDrawnAsTriangles(t *testing.T) {
	t.Parallel()
	m := room()
	m.Entity("func_group", "_patchmeta", "1", "_patchsubdivide", "4").Add(mt.Hump(0, 0, 8, 128, 64, 72, mt.Red))
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "type", l.One(64.01, 30, 72).Surface.Type, bsp.Planar)
	lt.Same(t, "triangles", l.Triangles(mt.Red), 8)
	lt.Near(t, "a fall", l.Drop(64, 30, 200).End[2], 72, 0.2)
}

func TestAPatchInOneLineIsLeftOut(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Grid(mt.Red, 3, 3, func(i, j int) geom.Vec { return geom.V(float64(i+j), 0, 64) }))
	l := lt.Build(t, m)
	l.Says("degenerate-patch", "brush 6")
	lt.Same(t, "surfaces", len(l.Surfaces(mt.Red)), 0)
}
