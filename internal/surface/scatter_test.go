package surface_test

import (
	"math"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

// lawn is a room with a slab, one face of which has a shader with some lines.
func lawn(side mt.Direction, lines string) (*mt.Map, lt.Setup) {
	m := mt.Room(-512, -512, -256, 512, 512, 512)
	m.Add(mt.Box(0, 0, 0, 256, 256, 256, mt.White).Face(side, "t/lawn").Detail())
	return m, lt.Setup{Script: "textures/t/lawn\n{\nqer_editorimage textures/test/white\n" + lines + "\n}"}
}

// copies returns the bounds of each copy of the model box, which is given the shader Red.
func copies(t *testing.T, m *mt.Map, setup lt.Setup) (boxes []geom.Box) {
	setup.Files = mt.Files{"models/test/box_default.skin": "box,textures/" + mt.Red}
	l := lt.Build(t, m, setup).Quiet()
	for _, s := range l.Surfaces(mt.Red) {
		vertices, _ := l.Mesh(s)
		boxes = append(boxes, geom.Grid{Vertices: vertices}.Bounds())
	}
	return boxes
}

func TestSurfaceModelsStandOnTheirSites(t *testing.T) {
	// The four triangles of the fan are halved four times before no edge is over 64 long.
	m, setup := lawn(mt.Top, "q3map_surfaceModel "+mt.BoxMD3+" 64 1 0.5 1 90 90 0")
	boxes := copies(t, m, setup)
	lt.Same(t, "the copies", len(boxes), 64)
	least, most := math.Inf(1), 0.0
	for _, box := range boxes {
		size := box.Size()
		least, most = min(least, size.Z), max(most, size.Z)
		lt.Near(t, "a foot", box.Min.Z, 256, 0.01)
		lt.Near(t, "the length of a turned copy", size.Y, size.Z, 0.01)
	}
	if least < 16 || least > 18 || most < 30 || most > 32 {
		t.Errorf("the copies are from %g to %g high, want 16 to 32", least, most)
	}
}

func TestSurfaceModelsFollowTheirOddsAndTheNormal(t *testing.T) {
	m, setup := lawn(mt.East, "q3map_surfaceModel "+mt.BoxMD3+" 16 0.25 1 1 0 360 1")
	boxes := copies(t, m, setup)
	lt.Near(t, "the copies on 1,024 sites", float64(len(boxes)), 256, 45)
	for _, box := range boxes {
		lt.Near(t, "a foot", box.Min.X, 256, 0.01)
		lt.Near(t, "a top", box.Max.X, 288, 0.01)
	}
	m.Add(mt.Box(-300, -300, 0, -200, -200, 8, mt.White).Detail())
	lt.Same(t, "the copies after an edit elsewhere", len(copies(t, m, setup)), len(boxes))
}

func TestFurRisesByAlphaAndFadesOnce(t *testing.T) {
	m, setup := lawn(mt.Top, "q3map_fur 3 4 0.2\nq3map_alphaMod set 0.5")
	l := lt.Build(t, m, setup).Quiet()
	layers := l.Surfaces("t/lawn")
	lt.Same(t, "the layers", len(layers), 3)
	for i, s := range layers {
		vertices, _ := l.Mesh(s)
		lt.Near(t, "a layer's height", vertices[0].Position.Z, 256+2*float64(i+1), 0.05)
		lt.Near(t, "its alpha", vertices[0].Color[3], 127.5-51*float64(min(i, 1)), 1)
	}
	lt.Near(t, "a fall", l.Drop(100, 90, 400).End[2], 256, 0.2)
}

func TestScatteringIsBounded(t *testing.T) {
	for line, id := range map[string]string{
		"q3map_fur 1000000000 1 0":                                "too-many-triangles",
		"q3map_fur 2 1000000 0":                                   "out-of-bounds",
		"q3map_surfaceModel " + mt.BoxMD3 + " 64 1 1e6 1e6 0 0 0": "out-of-bounds",
	} {
		m, setup := lawn(mt.Top, line)
		lt.Refuse(t, m, setup).Says(id, "t/lawn")
	}
}

func TestAGameWithoutFoliageGetsAWarning(t *testing.T) {
	m, setup := lawn(mt.Top, "q3map_foliage "+mt.BoxMD3+" 1 64 1 2")
	l := lt.Build(t, m, setup)
	l.Says("unsupported-directive", "draws no foliage")
	for _, s := range l.File.Surfaces {
		lt.Same(t, "a surface's type", s.Type, bsp.Planar)
	}
}
