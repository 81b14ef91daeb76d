package query

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
)

func TestEachVisibleSurfaceCountsOnce(t *testing.T) {
	t.Parallel()
	leaf := func(cluster, first, count int32) bsp.Leaf {
		return bsp.Leaf{Cluster: cluster, Surfaces: bsp.Range{First: first, Count: count}, Max: [3]int32{cluster * 100, 0, 0}}
	}
	f := &bsp.File{
		Surfaces:     []bsp.Surface{{Indices: bsp.Range{Count: 6}}, {Indices: bsp.Range{Count: 30}}, {Type: bsp.Patch, PatchWidth: 3, PatchHeight: 5}},
		Shaders:      []bsp.Shader{{}},
		Planes:       []bsp.Plane{{}},
		Nodes:        []bsp.Node{{Children: [2]int32{-1, -2}}},
		Models:       []bsp.Model{{}},
		LeafSurfaces: []int32{0, 0, 1, 2},
		Leafs:        []bsp.Leaf{leaf(-1, 0, 0), leaf(0, 0, 1), leaf(1, 1, 2), leaf(2, 3, 1)},
		Visibility:   bsp.Visibility{Clusters: 3, RowBytes: 1, Bits: []byte{0b011, 0b111, 0b110}},
	}
	if got := TrianglesInView(f); !slices.Equal(got, []int{12, 76, 76}) {
		t.Errorf("got %v", got)
	}
	if most, where := Busiest(f); most != 76 || where != [3]float64{50, 0, 0} {
		t.Errorf("got %d at %v", most, where)
	}
}
