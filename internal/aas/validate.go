package aas

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Validate returns an error unless every index is in range, every point is finite, and the tree ends.
func (f *File) Validate() error {
	if len(f.Areas) != len(f.Settings) || len(f.Areas) < 2 || len(f.Nodes) < 2 || len(f.Planes)%2 != 0 {
		return errors.New("the file lacks areas, nodes or planes")
	}
	areas, clusters := len(f.Areas), len(f.Clusters)
	err := cmp.Or(
		check("plane", f.Planes, 0, func(p Plane) bool { return finite(p.Normal, [3]float32{p.Dist}) }),
		check("edge", f.Edges, 1, func(e [2]int32) bool { return within(0, len(f.Vertices), e[0], e[1]) }),
		check("edge index", f.EdgeIndex, 0, func(e int32) bool { return e == 0 || within(1-len(f.Edges), len(f.Edges), e) }),
		check("face", f.Faces, 1, func(x Face) bool {
			return within(0, len(f.Planes), x.Plane) && fits(x.FirstEdge, x.EdgeCount, len(f.EdgeIndex)) && within(0, areas, x.Front, x.Back)
		}),
		check("face index", f.FaceIndex, 0, func(x int32) bool { return x == 0 || within(1-len(f.Faces), len(f.Faces), x) }),
		check("area", f.Areas, 1, func(a Area) bool { return fits(a.FirstFace, a.FaceCount, len(f.FaceIndex)) }),
		check("area", f.Settings, 1, func(s Settings) bool {
			ownsDummy := s.FirstLink == 0 && s.LinkCount > 0
			return fits(s.FirstLink, s.LinkCount, len(f.Links)) && !ownsDummy && (s.Cluster == 0 || within(1-len(f.Portals), clusters, s.Cluster))
		}),
		check("link", f.Links, 1, func(l Link) bool { return within(0, areas, l.To) && finite(l.Start, l.End) }),
		check("node", f.Nodes, 1, func(n Node) bool {
			return within(0, len(f.Planes), n.Plane) && within(1-areas, len(f.Nodes), n.Children[0], n.Children[1])
		}),
		check("portal", f.Portals, 1, func(p Portal) bool {
			return within(1, areas, p.Area) && within(0, clusters, p.Clusters[0], p.Clusters[1])
		}),
		check("portal index", f.PortalIndex, 0, func(p int32) bool { return within(0, len(f.Portals), p) }),
		check("cluster", f.Clusters, 1, func(c Cluster) bool { return fits(c.FirstPortal, c.PortalCount, len(f.PortalIndex)) }),
	)
	if err != nil {
		return err
	}
	// Areas that shared their links could make a small file take very long to walk.
	total := 0
	for _, s := range f.Settings[1:] {
		total += int(s.LinkCount)
	}
	if total > len(f.Links) {
		return errors.New("the areas claim more links than the file has")
	}
	if f.Depth() < 0 {
		return errors.New("the tree leads to one node twice")
	}
	return nil
}

// Depth returns the number of nodes on the longest path down the tree, or -1 if the nodes are no tree.
func (f *File) Depth() (depth int) {
	seen := make([]bool, len(f.Nodes))
	for level := []int32{1}; len(level) > 0; depth++ {
		var next []int32
		for _, node := range level {
			if seen[node] {
				return -1
			}
			seen[node] = true
			for _, child := range f.Nodes[node].Children {
				if child > 0 {
					next = append(next, child)
				}
			}
		}
		level = next
	}
	return depth
}

func check[T any](name string, records []T, first int, good func(T) bool) error {
	for i := first; i < len(records); i++ {
		if !good(records[i]) {
			return fmt.Errorf("%s %d has a value out of range", name, i)
		}
	}
	return nil
}

// within reports whether all the values are at least low and below end.
func within(low, end int, values ...int32) bool {
	return !slices.ContainsFunc(values, func(v int32) bool { return int(v) < low || int(v) >= end })
}

func fits(first, count int32, length int) bool {
	return count == 0 || first >= 0 && count > 0 && int64(first)+int64(count) <= int64(length)
}

func finite(a, b [3]float32) bool {
	sum := 0.0
	for i := range a {
		sum += float64(a[i]) + float64(b[i])
	}
	return !math.IsNaN(sum) && !math.IsInf(sum, 0)
}
