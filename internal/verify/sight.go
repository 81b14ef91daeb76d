package verify

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

func checkVisRows(c *checker) {
	v := c.Visibility
	if v.Clusters == 0 {
		return
	}
	clusters := int32(0)
	for _, index := range c.treeLeafs() {
		cluster := c.Leafs[index].Cluster
		clusters = max(clusters, cluster+1)
		if cluster >= 0 && !c.World.ClusterVisible(cluster, cluster) {
			c.fail("bsp-vis-self", atPoint(c.childBounds(-1-index).Center()), "cluster %d cannot see itself", cluster)
		}
	}
	if clusters != v.Clusters || v.RowBytes != (clusters+63)/64*8 || len(v.Bits) != int(v.Clusters)*int(v.RowBytes) {
		c.fail("bsp-vis-form", nowhere(), "%d clusters have %d rows of %d bytes, in %d bytes of visibility data",
			clusters, v.Clusters, v.RowBytes, len(v.Bits))
		return
	}
	for row := range slices.Chunk(v.Bits, int(v.RowBytes)) {
		for bit := v.Clusters; bit < v.RowBytes*8; bit++ {
			if row[bit/8]>>(bit%8)&1 != 0 {
				c.fail("bsp-vis-form", nowhere(), "a row of the visibility data has bits set past the last cluster")
				return
			}
		}
	}
}

// A sightLineCheck checks the PVS against lines through open space.
type sightLineCheck struct {
	*checker
	// antiportalBoxes holds the bounds of the antiportals, which hide clusters on purpose.
	antiportalBoxes []polytope
	reported        map[[2]int32]bool
	leafs           []int32
}

// checkSightLines casts lines until they meet a solid leaf. All the leafs on one must see each other.
func checkSightLines(c *checker) {
	const lines = 100_000
	open := c.openCells()
	// A far plane hides what is in view on purpose.
	world := c.worldspawn()
	if c.Visibility.Clusters == 0 || len(open) == 0 || cmp.Or(world.Value("_farplanedist"), world.Value("fogclip"), world.Value("distancecull")) != "" {
		return
	}
	s := sightLineCheck{checker: c, antiportalBoxes: c.antiportals(), reported: map[[2]int32]bool{}}
	length := c.childBounds(0).Size().Len()
	for i := range min(lines, 500*len(open)) {
		from := open[i%len(open)].sample(c.random)
		s.follow(from, from.AddScaled(c.direction(), length))
	}
}

func (l *subject) antiportals() []polytope {
	marked := make([]bool, len(l.Shaders))
	for i, s := range l.Shaders {
		parms, _ := l.Game.CommonParms(s.Name)
		marked[i] = slices.Contains(parms, "antiportal") || l.Assets != nil && l.Assets.Shader(s.Name).Compile.Has(game.AntiPortal)
	}
	var shapes []polytope
	for i, b := range l.Brushes {
		if slices.ContainsFunc(query.Part(l.Sides, b.Sides), func(s bsp.Side) bool { return marked[s.Shader] }) {
			shapes = append(shapes, boxPolytope(l.BrushBounds(l.Brushes[i]).Grow(1)))
		}
	}
	return shapes
}

func (s *sightLineCheck) follow(from, to geom.Vec) {
	// Stopping after this many findings bounds the work on a file whose whole PVS is wrong.
	const enough = 1000
	s.leafs = s.leafs[:0]
	for leaf := range s.World.LeafsAlong(from.Array32(), to.Array32()) {
		if s.Leafs[leaf].Cluster < 0 || len(s.reported) >= enough {
			break
		}
		cluster := s.Leafs[leaf].Cluster
		for _, earlier := range s.leafs {
			other := s.Leafs[earlier].Cluster
			if !s.World.ClusterVisible(other, cluster) {
				s.confirm(earlier, int32(leaf), from, to)
			}
			if !s.World.ClusterVisible(cluster, other) {
				s.confirm(int32(leaf), earlier, from, to)
			}
		}
		s.leafs = append(s.leafs, int32(leaf))
	}
}

// confirm reports that one leaf hides another, unless the line between them only grazes.
func (s *sightLineCheck) confirm(eyeLeaf, seenLeaf int32, from, to geom.Vec) {
	pair := [2]int32{s.Leafs[eyeLeaf].Cluster, s.Leafs[seenLeaf].Cluster}
	if s.reported[pair] {
		return
	}
	eye, seen := s.cells()[eyeLeaf].middleOf(from, to), s.cells()[seenLeaf].middleOf(from, to)
	if slices.ContainsFunc(s.antiportalBoxes, func(p polytope) bool { return p.depth(p.middleOf(eye, seen)) >= 0 }) {
		return
	}
	if survivesJitter(func(shift geom.Vec) bool { return s.wronglyHidden(eye.Add(shift), seen.Add(shift)) }) {
		s.reported[pair] = true
		s.fail("bsp-vis-hidden", at(eye).shownBy(line(eye, seen)),
			"cluster %d hides cluster %d, though no solid leaf lies between them", pair[0], pair[1])
	}
}

func (l *subject) wronglyHidden(eye, seen geom.Vec) bool {
	for leaf := range l.World.LeafsAlong(eye.Array32(), seen.Array32()) {
		if l.Leafs[leaf].Cluster < 0 {
			return false
		}
	}
	return !l.World.InPVS(eye.Array32(), seen.Array32())
}
