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
	// Places that share their cluster in both builds see the same, so each such group is asked about once.
	groups := map[[2]int32]int{}
	for _, p := range points {
		groups[[2]int32{a.Leafs[a.World.LeafAt(p)].Cluster, b.Leafs[b.World.LeafAt(p)].Cluster}]++
	}
	before, after := query.TrianglesInView(a.File), query.TrianglesInView(b.File)
	var sums [2]int
	for from, count := range groups {
		sums[0], sums[1] = sums[0]+count*before[from[0]], sums[1]+count*after[from[1]]
		for to, others := range groups {
			switch saw, sees := a.World.ClusterVisible(from[0], to[0]), b.World.ClusterVisible(from[1], to[1]); {
			case sees && !saw:
				v.Gained += count * others
			case saw && !sees:
				v.Lost += count * others
			}
		}
	}
	total := float64(max(1, len(points)))
	v.Triangles = [2]float64{float64(sums[0]) / total, float64(sums[1]) / total}
	return v
}
