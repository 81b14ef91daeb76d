package surface_test

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func sees(l *lt.Level, eye [3]float32, surface int) bool {
	return slices.Contains(slices.Collect(l.World.VisibleSurfaces(eye)), surface)
}

func TestASkyboxIsShownEnlargedUnderTheSky(t *testing.T) {
	t.Parallel()
	m := mt.Room(-256, -256, 0, 256, 256, 256, mt.Wall, mt.Wall, mt.Wall, mt.Wall, mt.Wall, mt.Sky)
	m.Add(mt.Shell(960, -64, 0, 1088, 64, 128, mt.Sky), mt.Box(1040, -8, 0, 1056, 8, 80, mt.Red).Detail())
	m.Point("_skybox", 1024, 0, 64, "_scale", "32", "angle", "90")
	l := lt.Build(t, m).Quiet()
	tower := l.One(9, 16*32, 100)
	lt.Same(t, "the tower", tower.Shader, mt.Red)
	lt.Same(t, "it takes the small one's light", l.Notes[tower.Number].Parent, l.One(1040, 1, 60).Number)
	lt.Same(t, "seen from the room", sees(l, [3]float32{9, 9, 128}, tower.Number), true)
	lt.Same(t, "the leaf's box holds it", l.Leaf(9, 9, 128).Max[1] >= 32*32, true)
}

func TestAFogHullSurroundsTheWorld(t *testing.T) {
	t.Parallel()
	m := mt.Room(-2048, -256, 0, 2048, 256, 256)
	m.Key("_foghull", mt.Sky, "_farplanedist", "512")
	l := lt.Build(t, m).Quiet()
	hull := l.One(9, 0, 256+16+128)
	lt.Same(t, "it faces in", hull.Facing, geom.V(0, 0, -1))
	lt.Same(t, "seen from a corner", sees(l, [3]float32{-2000, 200, 20}, hull.Number), true)
	lt.Same(t, "the far end is culled", l.World.InPVS([3]float32{-2000, 9, 64}, [3]float32{2000, 9, 64}), false)
}

func TestHillsInASkyboxAreCutToFitTheEngine(t *testing.T) {
	t.Parallel()
	m := mt.Room(-256, -256, 0, 256, 256, 256, mt.Wall, mt.Wall, mt.Wall, mt.Wall, mt.Wall, mt.Sky)
	m.Add(mt.Shell(900, -100, 0, 1100, 100, 128, mt.Sky), mt.Grid(mt.Red, 9, 9, func(i, j int) geom.Vec {
		return geom.V(float64(920+20*i), float64(20*j-80), float64(16+24*((i|j)&1)))
	}))
	m.Point("_skybox", 1000, 0, 64)
	l := lt.Build(t, m).Quiet()
	near, far := l.One(-80*64, -80*64, -48*64), l.Drawn(80*64, 80*64, -48*64)
	lt.Same(t, "the far corner is another part", len(far) == 1 && far[0].Number != near.Number, true)
	lt.Same(t, "their level of detail", far[0].Surface.Vectors[0], near.Surface.Vectors[0])
}
