package hull

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
)

func meshOf(width, height int, at func(x, y int) Vec) Mesh {
	f := &bsp.File{}
	for i := range width * height {
		f.Vertices = append(f.Vertices, bsp.Vertex{Position: at(i%width, i/width).Array()})
	}
	return NewMesh(f, &bsp.Surface{PatchWidth: int32(width), PatchHeight: int32(height), Vertices: bsp.Range{Count: int32(width * height)}})
}

func arch(control float32) Mesh {
	return meshOf(3, 3, func(x, y int) Vec { return Vec{float32(x * 128), float32(y * 128), float32(x%2) * control} })
}

func TestCurvesAreHalvedUntilTheySagLessThan16(t *testing.T) {
	t.Parallel()
	for control, want := range map[float32]int{0: 1, 31: 1, 32: 2, 127: 2, 128: 4, 512: 8} {
		if got := len(arch(control).Patch().Facets); got != want {
			t.Errorf("a control point %v high gives %d facets, want %d", control, got, want)
		}
	}
}

func TestAPatchWithNoAreaHasNoFacets(t *testing.T) {
	t.Parallel()
	line := meshOf(3, 5, func(x, y int) Vec { return Vec{X: float32(64 * (x + y))} })
	point := meshOf(3, 3, func(int, int) Vec { return Vec{} })
	if n := len(line.Patch().Facets) + len(point.Patch().Facets); n != 0 {
		t.Errorf("%d facets", n)
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	if m := arch(512); !m.SurelyFits() || m.Side() != 9 {
		t.Errorf("a small arch has a side of %d", m.Side())
	}
	if m := arch(1e30); !m.Overflows || m.SurelyFits() || m.Side() <= MaxMeshSide {
		t.Error("an absurd arch fits")
	}
	crate := meshOf(19, 19, func(x, y int) Vec { return Vec{float32(x * 64), float32(y * 64), float32(x%2+y%2) * 200} })
	if p := crate.Patch(); crate.SurelyFits() || p.Fits() {
		t.Errorf("an egg crate fits, with %d facets and %d planes", len(p.Facets), p.Planes)
	}
}
