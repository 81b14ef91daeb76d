package trace_test

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
)

func TestALineVisitsItsLeafsInOrder(t *testing.T) {
	t.Parallel()
	w := newFixture().world(t)
	// It starts behind plane 1 and in front of plane 2, crosses 1, and then crosses 2.
	from, to := vec{-10, 30, 0}, vec{30, -10, 0}
	if got := slices.Collect(w.LeafsAlong(from, to)); !slices.Equal(got, []int{leafC, leafA, leafB}) {
		t.Errorf("got %v, want c, a, b", got)
	}
	if got := slices.Collect(w.LeafsAlong(to, from)); !slices.Equal(got, []int{leafB, leafA, leafC}) {
		t.Errorf("backwards: got %v, want b, a, c", got)
	}
	for leaf := range w.LeafsAlong(from, to) {
		if leaf != leafC {
			t.Errorf("the walk went on to leaf %d", leaf)
		}
		break
	}
}

func TestLeafsOfPointsAndBoxes(t *testing.T) {
	t.Parallel()
	w := newFixture().world(t)
	for point, want := range map[vec]int{{1, 1}: leafA, {1, -1}: leafB, {-1, 1}: leafC, {-1, -1}: leafD, {}: leafA} {
		if got := w.LeafAt(point); got != want {
			t.Errorf("%v is in leaf %d, want %d", point, got, want)
		}
	}
	if got := slices.Collect(w.LeafsInBox(vec{-5, -9, 0}, vec{5, -1, 9})); !slices.Equal(got, []int{leafB, leafD}) {
		t.Errorf("the box touches %v, want b and d", got)
	}
}

func TestVisibleThingsComeFrontToBackAndOnce(t *testing.T) {
	t.Parallel()
	f := newFixture()
	f.Surfaces = slices.Repeat([]bsp.Surface{{Type: bsp.Planar}}, 4)
	f.LeafSurfaces = []int32{leafA: 3, leafB: 1, leafC: 2, leafD: 0, 1}
	for i := range f.Leafs {
		f.Leafs[i].Surfaces = bsp.Range{First: int32(i), Count: 1}
	}
	f.Leafs[leafD].Surfaces.Count = 2
	// Only d is hidden from anything: it cannot see c.
	f.Visibility = bsp.Visibility{Clusters: 4, RowBytes: 1, Bits: []byte{0b1111, 0b1111, 0b1111, 0b1011}}
	w, inC, inD := trace.New(&f.File), vec{-5, 5, 0}, vec{-5, -5, 0}
	if w.InPVS(inD, inC) || !w.InPVS(inC, inD) {
		t.Error("the rows and the columns of the PVS are mixed up")
	}
	if got := slices.Collect(w.VisibleLeafs(inD)); !slices.Equal(got, []int{leafD, leafB, leafA}) {
		t.Errorf("from d the leafs are %v, want d, b, a", got)
	}
	for range 2 {
		if got := slices.Collect(w.VisibleSurfaces(inD)); !slices.Equal(got, []int{0, 1, 3}) {
			t.Errorf("from d the surfaces are %v, want 0, 1, 3", got)
		}
	}
	if !w.ClusterVisible(-1, 2) || w.ClusterVisible(2, -1) || !newFixture().world(t).ClusterVisible(3, 2) {
		t.Error("solid space must see all and be seen by none, and without data all must see all")
	}
}
