package csg_test

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestModelsAreScaledTurnedAndMoved(t *testing.T) {
	for _, file := range []string{mt.BoxMD3, mt.BoxASE, mt.BoxOBJ, mt.BoxGLTF, mt.BoxIQM, mt.BoxMDC} {
		m := room()
		m.Point("misc_model", 100, 0, 16, "model", file, "modelscale", "2", "angle", "90")
		l := lt.Build(t, m).Quiet()
		lt.Same(t, file+": the end faces", l.One(100, 32, 40).Facing, geom.V(0, 1, 0))
		lt.Same(t, file+": type", l.One(110, 20, 80).Surface.Type, bsp.TriangleSoup)
		lt.Near(t, file+": a fall passes through", l.Drop(100, 0, 200).End[2], 0, 0.2)
	}
}

func TestRollComesBeforePitchAndYaw(t *testing.T) {
	m := room()
	m.Point("misc_model", 0, 0, 128, "model", mt.BoxMD3, "angles", "90 90 90", "modelscale_vec", "1 -1 2")
	// The model's top, 64 up, is rolled to -Y, left there by the pitch, and turned to +X.
	lt.Same(t, "a mirrored top faces out", lt.Build(t, m).One(64, 1, 129).Facing, geom.V(1, 0, 0))
}

func TestFramesSkinsAndRemaps(t *testing.T) {
	m := room()
	m.Point("misc_model", -100, 0, 8, "model", mt.BoxMD3, "_frame", "1")
	m.Point("misc_model", 0, 0, 8, "model", mt.BoxMD3, "_skin", "red")
	m.Point("misc_model", 100, 0, 8, "model", mt.BoxMD3, "_remap", "*;textures/test/red", "_remap2", "test/wall;textures/test/white")
	l := lt.Build(t, m, lt.Setup{Files: mt.Files{"models/test/box_red.skin": "replace textures/test/wall textures/test/red"}}).Quiet()
	lt.Same(t, "the larger frame", l.One(-99, 1, 72).Shader, mt.Wall)
	lt.Same(t, "the skin", l.One(1, 2, 40).Shader, mt.Red)
	lt.Same(t, "the longer remap", l.One(101, 2, 40).Shader, mt.White)
}

func TestAModelCanCollideAndTakeALightmap(t *testing.T) {
	m := room()
	m.Point("misc_model", 0, 0, 8, "model", mt.BoxOBJ, "spawnflags", "6", "angle", "30")
	l := lt.Build(t, m).Quiet()
	lt.Near(t, "a fall", l.Drop(3, 1, 200).End[2], 40, 0.2)
	top := l.One(3, 1, 40)
	lt.Same(t, "the top", [3]int{int(top.Surface.Type), int(top.Surface.Indices.Count), int(l.Notes[top.Number].SampleSize)}, [3]int{int(bsp.Planar), 6, 16})
}

func TestAModelJoinsTheEntityThatItTargets(t *testing.T) {
	m := room()
	m.Entity("func_bobbing", "targetname", "raft").Add(mt.Box(92, -8, 0, 108, 8, 16, "common/clip"), mt.Box(92, -8, 0, 108, 8, 16, "common/origin"))
	m.Point("misc_model", 100, 0, 16, "model", mt.BoxMD3, "target", "raft")
	m.Point("misc_model", 0, 0, 16, "model", "models/absent.md3")
	l := lt.Build(t, m)
	lt.Same(t, "its model", int32(l.One(1, 2, 40).Number), l.File.Models[1].Surfaces.First)
	lt.Same(t, "its bounds", l.File.Models[1].Max, [3]float32{16, 8, 40})
	l.Says("missing-model", "models/absent.md3")
}

func TestOnlyTheSolidPartsOfAModelCollide(t *testing.T) {
	const script = "textures/t/fence\n{\nsurfaceparm playerclip\nsurfaceparm nodraw\nq3map_clipModel\n}"
	m := room()
	m.Point("misc_model", 0, 0, 8, "model", mt.BoxOBJ, "spawnflags", "2", "_remap", "*;textures/"+mt.Fog)
	m.Point("misc_model", 100, 0, 8, "model", mt.BoxOBJ, "_remap", "*;textures/t/fence")
	l := lt.Build(t, m, lt.Setup{Script: script}).Quiet()
	lt.Same(t, "just under the top of the mist", l.Contents(3, 1, 39), 0)
	lt.Near(t, "a fall on a shader that asks to collide", l.Drop(103, 1, 200).End[2], 40, 0.2)
}
