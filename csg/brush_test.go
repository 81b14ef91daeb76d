package csg_test

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/trace"
)

func room() *mt.Map { return mt.Room(-256, -256, 0, 256, 256, 256) }

func TestThreeSyntaxesPlaceATexture(t *testing.T) {
	for syntax, texture := range map[parse.Syntax]parse.Texture{
		parse.Classic:    {Offset: [2]float64{8, 4}, Rotation: 90, Scale: [2]float64{0.5, 2}},
		parse.Valve220:   {Offset: [2]float64{8, 4}, Axes: [2][3]float64{{0, 1, 0}, {1, 0, 0}}, Scale: [2]float64{0.5, 2}},
		parse.Primitives: {Matrix: [2][3]float64{{1.0 / 64, 0, 8.0 / 128}, {0, 1.0 / 64, 4.0 / 32}}},
	} {
		box := mt.Box(0, 0, 0, 64, 64, 32, mt.Floor).Edit(func(side *parse.Side, _ geom.Vec) { side.Texture = texture })
		box.Syntax = syntax
		m := room()
		m.Add(box)
		lt.SameST(t, "on top", lt.Build(t, m).Quiet().One(10, 20, 32).ST, (20/0.5+8)/128, (10/2+4)/32.0)
	}
}

func TestBevelsStopABoxAtTheSlantedEdge(t *testing.T) {
	m := room()
	m.Add(mt.Convex(mt.Wall, geom.V(0, 0, 64), geom.V(64, 64, 64), geom.V(0, 64, 128), geom.V(0, 64, 0)).Detail())
	l := lt.Build(t, m).Quiet()
	// The edge from 0 0 64 to 64 64 64 is the first thing that the box's corner meets.
	hit := l.World.Trace(trace.Query{From: [3]float32{96, -32, 64}, To: [3]float32{32, 32, 64}, Min: [3]float32{-8, -8, -30}, Max: [3]float32{8, 8, 30}})
	lt.Near(t, "where it stops", hit.End[0], 40, 0.2)
}

func TestBevelsTakeTheFootstepsOfTheirFaces(t *testing.T) {
	m := room()
	m.Add(mt.Convex("t/metal", geom.V(-32, -32, 0), geom.V(32, -32, 0), geom.V(0, 32, 0), geom.V(0, 0, 64)))
	l := lt.Build(t, m, lt.Setup{Script: "textures/t/metal\n{\nqer_editorimage textures/test/wall\nsurfaceparm metalsteps\nsurfaceparm nomarks\n}"})
	hit := l.World.Trace(trace.Query{From: [3]float32{0, 0, 128}, Min: [3]float32{-8, -8, -8}, Max: [3]float32{8, 8, 8}})
	lt.Same(t, "flags on the tip", hit.Flags, bsp.SurfaceMetalSteps)
}

func TestContentsComeFromTheRightFace(t *testing.T) {
	m := room()
	m.Add(mt.Box(-200, 0, 0, -150, 64, 32, "common/nodraw").Face(mt.Top, mt.Water), mt.Box(-100, 0, 0, -50, 64, 32, mt.Caulk).Face(mt.Top, mt.Lava),
		mt.Box(0, 0, 0, 50, 64, 32, mt.Slime), mt.Box(100, 0, 0, 150, 64, 32).Face(mt.Top, "common/clip"))
	l := lt.Build(t, m)
	for x, want := range map[float32]bsp.Contents{-175: bsp.ContentsWater, -75: bsp.ContentsLava, 25: bsp.ContentsSlime, 125: bsp.ContentsPlayerClip} {
		lt.Same(t, "contents", l.Contents(x, 32, 16), want)
		lt.Same(t, "the leaf is open", l.Leaf(x, 32, 16).Cluster >= 0, true)
	}
}

func TestNearlyAxialPlanesAreStraightened(t *testing.T) {
	m := room()
	m.Add(mt.Convex(mt.Wall, geom.V(0, 0, 32.001), geom.V(100, 0, 32.004), geom.V(0, 100, 32.001), geom.V(0, 0, 8)))
	lt.Same(t, "the top", lt.Build(t, m).Drop(10, 10, 64).Plane, bsp.Plane{Normal: [3]float32{0, 0, 1}, Dist: 32})
}

func TestBrokenBrushesAreAllNamedAndDoNoHarm(t *testing.T) {
	repeated, lidless := mt.Box(0, 0, 0, 32, 32, 32), mt.Box(64, 0, 0, 96, 32, 32)
	repeated.Sides, lidless.Sides = append(repeated.Sides, repeated.Sides[0]), lidless.Sides[:5]
	m := room()
	m.Add(repeated, lidless, mt.Box(-64, 0, 0, -32, 32, 32).Cut(geom.V(0, 0, 0), geom.V(1, 1, 1), geom.V(2, 2, 2), mt.Wall), mt.Box(0, 100, 50, 64, 164, 50.05))
	l := lt.Build(t, m)
	l.Says("repeated-plane", "brush 6")
	l.Says("broken-brush", "brush 7", "do not close")
	l.Says("degenerate-plane", "brush 8")
	l.Says("thin-brush", "brush 9")
	lt.Same(t, "the box with a repeated plane", l.Contents(16, 16, 16), bsp.ContentsSolid)
	lt.Same(t, "the box with a bad plane", l.Contents(-48, 16, 16), bsp.ContentsSolid)
	lt.Same(t, "the lidless box", l.Contents(80, 16, 16), 0)
}

func TestOneRunReportsEveryError(t *testing.T) {
	m := mt.New()
	m.Add(mt.Shell(-256, -256, 0, 256, 256, 256)[1:], mt.Box(0, 0, 65000, 64, 64, 66000).Detail(), mt.Box(0, 0, 0, 8, 8, 8, "t/"+strings.Repeat("x", 60)))
	m.Spawn(64, 64, 64).Key("message", strings.Repeat("long ", 300))
	l := lt.Refuse(t, m)
	l.Says("out-of-bounds", "brush 5")
	l.Says("shader-name-too-long", "71 bytes")
	l.Says("value-too-long", "message", "entity 1")
	l.Says("leak")
}

func TestAMissingTextureIsOneWarning(t *testing.T) {
	m := room()
	m.Add(mt.Box(0, 0, 0, 64, 64, 64, "t/absent"), mt.Box(100, 0, 0, 164, 64, 64, "t/absent"))
	l := lt.Build(t, m)
	lt.Same(t, "messages", len(l.Messages), 1)
	l.Says("missing-texture", "textures/t/absent", "brush 6")
	lt.SameST(t, "measured as 64 by 64", l.One(8, 4, 64).ST, 0.25, -0.125)
}
