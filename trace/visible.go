package trace

import (
	"iter"

	"github.com/gobsp/gobsp/internal/geom/hull"
)

// ClusterVisible reports whether cluster to is in the potentially visible set of cluster from. As
// in the renderer, solid space (cluster -1) is never seen and sees everything, and in a level with
// no visibility data all clusters see all.
func (w *World) ClusterVisible(from, to int32) bool {
	v := &w.orEmpty().file.Visibility
	switch {
	case to < 0:
		return false
	case from < 0 || from >= v.Clusters:
		return true
	}
	return to < v.Clusters && v.Bits[int(from)*int(v.RowBytes)+int(to>>3)]&(1<<(to&7)) != 0
}

// InPVS reports whether a point may be visible from an eye. Area portals count as open.
func (w *World) InPVS(eye, point [3]float32) bool {
	return w.ClusterVisible(w.clusterAt(eye), w.clusterAt(point))
}

func (w *World) clusterAt(point [3]float32) int32 {
	return w.orEmpty().file.Leafs[w.LeafAt(point)].Cluster
}

// VisibleLeafs yields the leafs in the eye's potentially visible set, front to back: none can hide
// one that came before it.
func (w *World) VisibleLeafs(eye [3]float32) iter.Seq[int] {
	return func(yield func(int) bool) { w.orEmpty().walkVisible(0, hull.V(eye), w.clusterAt(eye), yield) }
}

func (w *World) walkVisible(index int32, eye hull.Vec, cluster int32, yield func(int) bool) bool {
	for index >= 0 {
		n := &w.nodes[index]
		near := sideAt(n.Distance(eye))
		if !w.walkVisible(n.children[near], eye, cluster, yield) {
			return false
		}
		index = n.children[1-near]
	}
	return !w.ClusterVisible(cluster, w.file.Leafs[-1-index].Cluster) || yield(int(-1-index))
}

// VisibleSurfaces yields the world's surfaces in the order of [World.VisibleLeafs], each once.
func (w *World) VisibleSurfaces(eye [3]float32) iter.Seq[int] {
	return func(yield func(int) bool) { w.orEmpty().walkSurfaces(eye, yield) }
}

func (w *World) walkSurfaces(eye [3]float32, yield func(int) bool) {
	marks := w.marks.Get().(*[]uint64)
	defer w.marks.Put(marks)
	seen := *marks
	clear(seen)
	for leaf := range w.VisibleLeafs(eye) {
		listed := w.file.Leafs[leaf].Surfaces
		for _, surface := range w.file.LeafSurfaces[listed.First:listed.End()] {
			word, bit := &seen[surface/64], uint64(1)<<(surface%64)
			if *word&bit != 0 {
				continue
			}
			*word |= bit
			if !yield(int(surface)) {
				return
			}
		}
	}
}
