package diff

import (
	"github.com/gobsp/gobsp/internal/query"
)

// Visibility compares the potentially visible sets between places that are open in both builds.
type Visibility struct {
	// Of so many Pairs of places, Gained may see each other only after, and Lost only before.
	Pairs  int `json:"pairs"`
	Gained int `json:"gained"`
	Lost   int `json:"lost"`
	// Triangles is the mean number that may be drawn from those places, before and after.
	Triangles [2]float64 `json:"triangles_in_view"`
}

func (v Visibility) same() bool { return v.Gained+v.Lost == 0 }

func compareVisibility(a, b *build, points [][3]float32) Visibility {
	v := Visibility{Pairs: len(points) * len(points)}
	var clusters [2][]int32
	for side, level := range [2]*build{a, b} {
		triangles := query.TrianglesInView(level.File)
		sum := 0
		for _, p := range points {
			cluster := level.Leafs[level.World.LeafAt(p)].Cluster
			clusters[side] = append(clusters[side], cluster)
			sum += triangles[cluster]
		}
		v.Triangles[side] = float64(sum) / float64(max(1, len(points)))
	}
	for i := range points {
		for j := range points {
			before, after := a.World.ClusterVisible(clusters[0][i], clusters[0][j]), b.World.ClusterVisible(clusters[1][i], clusters[1][j])
			if after && !before {
				v.Gained++
			} else if before && !after {
				v.Lost++
			}
		}
	}
	return v
}
