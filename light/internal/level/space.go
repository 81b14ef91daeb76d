package level

import (
	"encoding/binary"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// Obstacle is an opaque brush of the world: no light reaches a point inside it.
type Obstacle struct {
	bounds geom.Box
	Sides  []geom.Plane
}

func (l *Level) sides(b bsp.Brush) []bsp.Side { return l.File.Sides[b.Sides.First:b.Sides.End()] }

// findObstacles leaves out brushes without a drawn face: where they are detail they cast no
// shadow, and where they are structural the tree has them as solid leaves.
func (l *Level) findObstacles() {
	world := l.File.Models[0].Brushes
	for _, brush := range l.File.Brushes[world.First:world.End()] {
		var some, all game.Compile = 0, game.NoDraw
		for _, side := range l.sides(brush) {
			some, all = some|l.shaders[side.Shader].Compile, all&l.shaders[side.Shader].Compile
		}
		if some.Has(game.SeeThrough|game.Fog|game.Liquid) || all.Has(game.NoDraw) || l.File.Shaders[brush.Shader].Contents&bsp.ContentsTranslucent != 0 || brush.Sides.Count < 6 {
			continue
		}
		p := make([]geom.Plane, brush.Sides.Count)
		for i, side := range l.sides(brush) {
			p[i] = l.planes[side.Plane]
		}
		bounds := geom.Box{Min: geom.V(-p[0].Dist, -p[2].Dist, -p[4].Dist), Max: geom.V(p[1].Dist, p[3].Dist, p[5].Dist)}
		l.obstacles = append(l.obstacles, Obstacle{bounds, p})
	}
	l.nearby = geom.NewBoxTree(len(l.obstacles), func(i int) geom.Box { return l.obstacles[i].bounds })
}

// ClusterAt returns the cluster of the leaf around a point, or -1 in a solid leaf.
func (l *Level) ClusterAt(p geom.Vec) int32 { return l.clusterBelow(0, p) }

func (l *Level) clusterBelow(node int32, p geom.Vec) int32 {
	for node >= 0 {
		n := &l.File.Nodes[node]
		if node = n.Children[0]; l.planes[n.Plane].Distance(p) < 0 {
			node = n.Children[1]
		}
	}
	return l.File.Leafs[-1-node].Cluster
}

// Sealed reports whether the line between two points passes through a solid leaf.
func (l *Level) Sealed(from, to geom.Vec) bool { return l.sealedBelow(0, from, to) }

func (l *Level) sealedBelow(node int32, from, to geom.Vec) bool {
	if node < 0 {
		return l.File.Leafs[-1-node].Cluster < 0
	}
	n := &l.File.Nodes[node]
	start, end := l.planes[n.Plane].Distance(from), l.planes[n.Plane].Distance(to)
	switch {
	case start >= 0 && end >= 0:
		return l.sealedBelow(n.Children[0], from, to)
	case start <= 0 && end <= 0:
		return l.sealedBelow(n.Children[1], from, to)
	case start < 0:
		from, to, start, end = to, from, end, start
	}
	crossing := from.Lerp(to, start/(start-end))
	return l.sealedBelow(n.Children[0], from, crossing) || l.sealedBelow(n.Children[1], crossing, to)
}

// Region is what fills a box, gathered so that points in it are quick to test. It can be reused.
type Region struct {
	// Clusters lists the open leaves, and Solid says that there are others.
	Clusters []int32
	Solid    bool

	level     *Level
	node      int32
	obstacles []int32
}

// Leaves fills in the leaves that a box touches.
func (r *Region) Leaves(l *Level, box geom.Box) {
	r.level, r.Clusters, r.Solid, r.obstacles = l, r.Clusters[:0], false, r.obstacles[:0]
	center, half := box.Center(), box.Size().Scale(0.5)
	r.node = r.descend(0, center, half)
	r.collect(r.node, center, half)
}

// Survey fills in the leaves and the obstacles of a box.
func (r *Region) Survey(l *Level, box geom.Box) {
	r.Leaves(l, box)
	r.obstacles = l.nearby.Search(r.obstacles, box.Grow(Clearance))
}

// descend returns the lowest node or leaf that holds the whole box.
func (r *Region) descend(node int32, center, half geom.Vec) int32 {
	for node >= 0 {
		n := &r.level.File.Nodes[node]
		plane := &r.level.planes[n.Plane]
		switch d, reach := plane.Distance(center), plane.Normal.Abs().Dot(half); {
		case d >= reach:
			node = n.Children[0]
		case d < -reach:
			node = n.Children[1]
		default:
			return node
		}
	}
	return node
}

func (r *Region) collect(node int32, center, half geom.Vec) {
	for ; node >= 0; node = r.descend(r.level.File.Nodes[node].Children[1], center, half) {
		r.collect(r.descend(r.level.File.Nodes[node].Children[0], center, half), center, half)
	}
	if cluster := r.level.File.Leafs[-1-node].Cluster; cluster < 0 {
		r.Solid = true
	} else {
		r.Clusters = append(r.Clusters, cluster)
	}
}

// Clearance is how far outside an obstacle a point must be. Drawn corners are rounded, so a face
// may stand this far from its brush.
const Clearance = 0.25

// Open reports whether light can reach a point of the box. If an obstacle is the reason, it is returned.
func (r *Region) Open(p geom.Vec) (bool, *Obstacle) {
	for _, i := range r.obstacles {
		if o := &r.level.obstacles[i]; o.holds(p) {
			return false, o
		}
	}
	return !r.Solid || r.level.clusterBelow(r.node, p) >= 0, nil
}

func (o *Obstacle) holds(p geom.Vec) bool {
	if b := &o.bounds; p.X < b.Min.X-Clearance || p.X > b.Max.X+Clearance || p.Y < b.Min.Y-Clearance ||
		p.Y > b.Max.Y+Clearance || p.Z < b.Min.Z-Clearance || p.Z > b.Max.Z+Clearance {
		return false
	}
	for i := 6; i < len(o.Sides); i++ {
		if o.Sides[i].Distance(p) > Clearance {
			return false
		}
	}
	return true
}

// Nearest returns the first open point among p and its 26 neighbours at each of some distances.
func (r *Region) Nearest(p geom.Vec, steps ...geom.Vec) (geom.Vec, bool) {
	if open, _ := r.Open(p); open || len(r.Clusters) == 0 {
		return p, open
	}
	for _, step := range steps {
		for axes := 1; axes <= 3; axes++ {
			for i := range 27 {
				way := geom.V(float64(1-i%3), float64(1-i/3%3), float64(1-i/9))
				if way.Dot(way) != float64(axes) {
					continue
				}
				q := p.Add(way.Mul(step))
				if open, _ := r.Open(q); open {
					return q, true
				}
			}
		}
	}
	return p, false
}

// Sight is a set of clusters that may be seen from somewhere. Empty, it holds them all.
type Sight []byte

// From returns what may be seen from any of some clusters, in the memory of s.
func (s Sight) From(l *Level, clusters []int32) Sight {
	vis := &l.File.Visibility
	if len(vis.Bits) == 0 {
		return s[:0]
	}
	s = append(s[:0], make([]byte, vis.RowBytes)...)
	for _, cluster := range clusters {
		if cluster >= vis.Clusters {
			return s[:0]
		}
		row, i := vis.Bits[int(cluster)*len(s):][:len(s)], 0
		for ; i+8 <= len(s); i += 8 {
			binary.LittleEndian.PutUint64(s[i:], binary.LittleEndian.Uint64(s[i:])|binary.LittleEndian.Uint64(row[i:]))
		}
		for ; i < len(s); i++ {
			s[i] |= row[i]
		}
	}
	return s
}

// Has reports whether a cluster may be seen.
func (s Sight) Has(cluster int32) bool {
	return int(cluster>>3) >= len(s) || s[cluster>>3]>>(cluster&7)&1 != 0
}

// UnderSky returns the clusters from which some sky may be seen.
func (l *Level) UnderSky() Sight {
	// These two make vis hide things that light still reaches.
	if l.hasFarPlane ||
		slices.ContainsFunc(l.shaders, func(s *shader.Shader) bool { return s.Compile.Has(game.AntiPortal) }) {
		return nil
	}
	var region Region
	var clusters []int32
	for i := range l.Surfaces {
		if s := &l.Surfaces[i]; s.Sky() && s.Lit() {
			region.Leaves(l, s.Bounds().Grow(1))
			clusters = append(clusters, region.Clusters...)
		}
	}
	slices.Sort(clusters)
	return Sight(nil).From(l, slices.Compact(clusters))
}
