package level

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// Obstacle is an opaque brush of the world: no light reaches a point inside it.
type Obstacle struct {
	bounds geom.Box
	Sides  []geom.Plane
}

// findObstacles leaves out brushes without a drawn face: where they are detail they cast no
// shadow, and where they are structural the tree has them as solid leaves.
func (g *Geometry) findObstacles() {
	for _, brush := range query.Part(g.File.Brushes, g.File.Models[0].Brushes) {
		var some, all game.Compile = 0, game.NoDraw
		for _, side := range query.Part(g.File.Sides, brush.Sides) {
			some, all = some|g.shaders[side.Shader].Compile, all&g.shaders[side.Shader].Compile
		}
		if some.Has(game.SeeThrough|game.Fog|game.Liquid) || all.Has(game.NoDraw) || g.File.Shaders[brush.Shader].Contents&g.File.Format.Contents(bsp.ContentsTranslucent) != 0 || brush.Sides.Count < 6 {
			continue
		}
		g.obstacles = append(g.obstacles, Obstacle{g.compiled().BrushBounds(brush), g.compiled().BrushPlanes(brush)})
	}
	g.nearby = geom.NewBoxTree(len(g.obstacles), func(i int) geom.Box { return g.obstacles[i].bounds })
}

// ClusterAt returns the cluster of the leaf around a point, or -1 in a solid leaf.
func (g *Geometry) ClusterAt(p geom.Vec) int32 { return g.clusterBelow(0, p) }

func (g *Geometry) clusterBelow(node int32, p geom.Vec) int32 {
	for node >= 0 {
		n := &g.File.Nodes[node]
		node = n.Children[0]
		if g.planes[n.Plane].Distance(p) < 0 {
			node = n.Children[1]
		}
	}
	return g.File.Leafs[-1-node].Cluster
}

// Sealed reports whether the line between two points passes through a solid leaf.
func (g *Geometry) Sealed(from, to geom.Vec) bool { return g.sealedBelow(0, from, to) }

func (g *Geometry) sealedBelow(node int32, from, to geom.Vec) bool {
	if node < 0 {
		return g.File.Leafs[-1-node].Cluster < 0
	}
	n := &g.File.Nodes[node]
	start, end := g.planes[n.Plane].Distance(from), g.planes[n.Plane].Distance(to)
	switch {
	case start >= 0 && end >= 0:
		return g.sealedBelow(n.Children[0], from, to)
	case start <= 0 && end <= 0:
		return g.sealedBelow(n.Children[1], from, to)
	case start < 0:
		from, to, start, end = to, from, end, start
	}
	crossing := from.Lerp(to, start/(start-end))
	return g.sealedBelow(n.Children[0], from, crossing) || g.sealedBelow(n.Children[1], crossing, to)
}

// Region is the leaves and obstacles that touch a box, collected so that points in it are quick to test. It can be
// reused.
type Region struct {
	// Clusters has the cluster of each open leaf, and Solid says that there is a solid leaf too. Only LoadLeaves lists
	// them all: Load stops once it has met both kinds of leaf.
	Clusters []int32
	Solid    bool

	geometry  *Geometry
	node      int32
	found     []int32
	obstacles []nearObstacle
	allLeaves bool
}

// A nearObstacle has its bounds beside it, grown by the clearance, as most points are outside those.
type nearObstacle struct {
	room geom.Box
	*Obstacle
}

// LoadLeaves collects only the leaves that a box touches.
func (r *Region) LoadLeaves(g *Geometry, box geom.Box) {
	r.geometry, r.allLeaves = g, true
	r.loadBelow(0, box.Center(), box.Size().Scale(0.5))
}

func (r *Region) loadBelow(node int32, center, half geom.Vec) {
	r.Clusters, r.Solid, r.obstacles = r.Clusters[:0], false, r.obstacles[:0]
	r.node = r.descend(node, center, half)
	r.collect(r.node, center, half)
}

// Load collects the leaves and the obstacles that a box touches.
func (r *Region) Load(g *Geometry, box geom.Box) {
	center, half := box.Center(), box.Size().Scale(0.5)
	r.geometry, r.allLeaves = g, false
	r.loadBelow(0, center, half)
	r.found = g.nearby.Search(r.found[:0], box.Grow(Clearance))
	// The first obstacle that holds a point must not depend on the tree, which a distant edit changes.
	slices.Sort(r.found)
	for _, i := range r.found {
		if o := &g.obstacles[i]; o.mayTouch(center, half) {
			r.obstacles = append(r.obstacles, nearObstacle{o.bounds.Grow(Clearance), o})
		}
	}
}

// Narrow is Load for a box that lies within that of another region, which is quicker to search than the level.
func (r *Region) Narrow(wider *Region, box geom.Box) {
	center, half := box.Center(), box.Size().Scale(0.5)
	r.geometry, r.allLeaves = wider.geometry, wider.allLeaves
	r.loadBelow(wider.node, center, half)
	for i := range wider.obstacles {
		if o := &wider.obstacles[i]; o.room.Overlaps(box) && o.mayTouch(center, half) {
			r.obstacles = append(r.obstacles, *o)
		}
	}
}

// mayTouch reports whether no slanted side of an obstacle keeps it clear of a box.
func (o *Obstacle) mayTouch(center, half geom.Vec) bool {
	for i := 6; i < len(o.Sides); i++ {
		if side := &o.Sides[i]; side.Distance(center)-side.Normal.Abs().Dot(half) > Clearance+geom.OnPlane {
			return false
		}
	}
	return true
}

// Empty reports whether all of the box is open.
func (r *Region) Empty() bool { return !r.Solid && len(r.obstacles) == 0 }

// descend returns the lowest node or leaf that holds the whole box.
func (r *Region) descend(node int32, center, half geom.Vec) int32 {
	for node >= 0 {
		n := &r.geometry.File.Nodes[node]
		plane := &r.geometry.planes[n.Plane]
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
	for ; node >= 0; node = r.descend(r.geometry.File.Nodes[node].Children[1], center, half) {
		r.collect(r.descend(r.geometry.File.Nodes[node].Children[0], center, half), center, half)
		if !r.allLeaves && r.Solid && len(r.Clusters) > 0 {
			return
		}
	}
	if cluster := r.geometry.File.Leafs[-1-node].Cluster; cluster < 0 {
		r.Solid = true
	} else {
		r.Clusters = append(r.Clusters, cluster)
	}
}

// Clearance is how far outside an obstacle a point must be. Drawn corners are rounded, so a face
// may stand this far from its brush.
const Clearance = 0.25

// Open reports whether light can reach a point of the box: it is in no solid leaf and in no obstacle.
func (r *Region) Open(p geom.Vec) bool {
	open, _ := r.Obstacle(p)
	return open
}

// Obstacle is like Open, and also returns the brush that holds the point, if there is one.
func (r *Region) Obstacle(p geom.Vec) (open bool, brush *Obstacle) {
	for i := range r.obstacles {
		if o := &r.obstacles[i]; o.surrounds(p) && o.holds(p) {
			return false, o.Obstacle
		}
	}
	return !r.Solid || r.geometry.clusterBelow(r.node, p) >= 0, nil
}

// surrounds reports whether a point lies within the obstacle's room. It tests all the gaps' signs at once, as branches
// on each could not be predicted.
func (o *nearObstacle) surrounds(p geom.Vec) bool {
	low, high := &o.room.Min, &o.room.Max
	return int64(math.Float64bits(p.X-low.X)|math.Float64bits(p.Y-low.Y)|math.Float64bits(p.Z-low.Z)|
		math.Float64bits(high.X-p.X)|math.Float64bits(high.Y-p.Y)|math.Float64bits(high.Z-p.Z)) >= 0
}

// holds tests a point within the obstacle's bounds, which are its first six sides.
func (o *Obstacle) holds(p geom.Vec) bool {
	for i := 6; i < len(o.Sides); i++ {
		if o.Sides[i].Distance(p) > Clearance {
			return false
		}
	}
	return true
}

// OpenAt reports whether light can reach a point. It replaces what the region holds.
func (r *Region) OpenAt(g *Geometry, p geom.Vec) bool {
	r.Load(g, geom.Box{Min: p, Max: p})
	return r.Open(p)
}

// A Cursor is Region.OpenAt for a series of points in one level, most of which lie near the one before.
type Cursor struct {
	region Region
	box    geom.Box
}

// OpenAt reports whether light can reach a point. It searches the level only when the point leaves the last search's box.
func (c *Cursor) OpenAt(g *Geometry, p geom.Vec) bool {
	const reach = 64
	if c.region.geometry == nil || !c.box.Contains(p) {
		c.box = geom.Box{Min: p, Max: p}.Grow(reach)
		// The margin keeps rounding at the box's sides from making the answer depend on the earlier points.
		c.region.Load(g, c.box.Grow(1))
	}
	return c.region.Open(p)
}

// Nearest returns p if it is open, or else the first open one of its 26 neighbours at each of some distances.
func (r *Region) Nearest(p geom.Vec, steps ...geom.Vec) (geom.Vec, bool) {
	if open := r.Open(p); open || len(r.Clusters) == 0 {
		return p, open
	}
	// These are the neighbours' places in a cube of 3 by 3 by 3: across its faces, then its edges, then its corners.
	neighbors := [...]int8{4, 10, 12, 14, 16, 22, 1, 3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25, 0, 2, 6, 8, 18, 20, 24, 26}
	for _, step := range steps {
		for _, i := range &neighbors {
			if q := p.Add(geom.V(float64(1-i%3), float64(1-i/3%3), float64(1-i/9)).Mul(step)); r.Open(q) {
				return q, true
			}
		}
	}
	return p, false
}

// PVS is a potentially visible set, with a bit for each cluster. An empty one holds them all.
type PVS []byte

// From returns what may be seen from any of some clusters, in the memory of s.
func (s PVS) From(g *Geometry, clusters []int32) PVS {
	vis := &g.Visibility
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
func (s PVS) Has(cluster int32) bool {
	return int(cluster>>3) >= len(s) || s[cluster>>3]>>(cluster&7)&1 != 0
}

// UnderSky returns the clusters from which some sky may be seen.
func (g *Geometry) UnderSky() PVS {
	// A far plane or an antiportal makes vis hide things that light still reaches.
	if g.hasFarPlane ||
		slices.ContainsFunc(g.shaders, func(s *shader.Shader) bool { return s.Compile.Has(game.AntiPortal) }) {
		return nil
	}
	var region Region
	var clusters []int32
	for i := range g.Surfaces {
		if s := &g.Surfaces[i]; s.Sky() && s.Lit() {
			region.LoadLeaves(g, s.Bounds().Grow(1))
			clusters = append(clusters, region.Clusters...)
		}
	}
	slices.Sort(clusters)
	return PVS(nil).From(g, slices.Compact(clusters))
}
