package query

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
)

// patchSteps is how many quads stand for each side of a Bezier piece. The engine's own count depends
// on the curve and on the player's settings.
const patchSteps = 4

// TrianglesInView returns, for each cluster of a valid file, the world's triangles in its PVS.
func TrianglesInView(f *bsp.File) []int {
	lists := surfacesByCluster(f)
	world := trace.New(f)
	counts := make([]int, len(lists))
	countedFor := make([]int, len(f.Surfaces))
	for from := range lists {
		if from > 0 && len(f.Visibility.Bits) == 0 {
			counts[from] = counts[0]
			continue
		}
		for to, surfaces := range lists {
			if !world.ClusterVisible(int32(from), int32(to)) {
				continue
			}
			for _, s := range surfaces {
				if countedFor[s] != from+1 {
					countedFor[s] = from + 1
					counts[from] += triangles(&f.Surfaces[s])
				}
			}
		}
	}
	return counts
}

// Busiest returns the largest count of TrianglesInView, and the middle of a leaf that has it.
func Busiest(f *bsp.File) (most int, where [3]float64) {
	counts := TrianglesInView(f)
	for _, leaf := range f.Leafs {
		if leaf.Cluster >= 0 && counts[leaf.Cluster] > most {
			most, where = counts[leaf.Cluster], Box(leaf.Min, leaf.Max).Center().Array()
		}
	}
	return most, where
}

func surfacesByCluster(f *bsp.File) [][]int32 {
	var lists [][]int32
	for _, leaf := range f.Leafs {
		for int(leaf.Cluster) >= len(lists) {
			lists = append(lists, nil)
		}
		if leaf.Cluster >= 0 {
			lists[leaf.Cluster] = append(lists[leaf.Cluster], f.LeafSurfaces[leaf.Surfaces.First:leaf.Surfaces.End()]...)
		}
	}
	return lists
}

func triangles(s *bsp.Surface) int {
	if s.Type == bsp.Patch {
		return int(s.PatchWidth/2) * int(s.PatchHeight/2) * patchSteps * patchSteps * 2
	}
	if s.Type == bsp.Foliage {
		return int(s.Indices.Count/3) * int(s.PatchWidth)
	}
	return int(s.Indices.Count / 3)
}
