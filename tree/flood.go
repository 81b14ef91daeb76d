package tree

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
)

// openOutsideBrushes opens the leaves that no sealing brush fills. Every face of those brushes is in
// the tree, so a leaf is wholly inside one or wholly outside, and testing its centre is enough.
func (b *builder) openOutsideBrushes(c *cells) error {
	// A leaf too thin for its two walls to be told apart counts as part of the brush beside it.
	const margin = geom.OnPlane / 2
	sealing := b.sealingBrushes()
	index := geom.NewBoxTreeOn(b.pool.Both, len(sealing), func(i int) geom.Box { return sealing[i].Bounds.Grow(margin) })
	return par.ForSmall(b.ctx, b.pool, len(c.Leafs), func(near *[]int32, i int) {
		center := c.centers[i]
		*near = index.Search((*near)[:0], geom.Box{Min: center, Max: center})
		c.Leafs[i].Open = !c.Leafs[i].Bounds.Empty() &&
			!slices.ContainsFunc(*near, func(j int32) bool { return sealing[j].Holds(center, margin) })
	})
}

func (b *builder) sealingBrushes() (sealing []*scene.Brush) {
	for i := range b.scene.World().Brushes {
		if brush := &b.scene.World().Brushes[i]; brush.Seals() {
			sealing = append(sealing, brush)
		}
	}
	return sealing
}

// A placedSeed is a seed in an open leaf.
type placedSeed struct {
	*entity.Seed
	leaf int32
}

func (b *builder) placeSeeds(c *cells) []placedSeed {
	var placed []placedSeed
	for i := range b.scene.Seeds {
		seed := &b.scene.Seeds[i]
		if leaf := c.LeafAt(seed.Position); c.Leafs[leaf].Open {
			placed = append(placed, placedSeed{seed, leaf})
		} else if !seed.Nowhere && !worksInWalls(seed.Class) {
			b.log.Warnf("entity-in-solid", seed.Place, "move it into open space", "this %s stands inside a wall", seed.Class)
		}
	}
	return b.withoutStrays(c, placed)
}

// worksInWalls is true of the targets that lights and decals aim at, of models, which mappers sink
// into the ground, and of Xonotic's misc_follow, which only joins two other entities.
func worksInWalls(class string) bool {
	return slices.Contains([]string{
		"info_null", "misc_model", "misc_gamemodel", "misc_clientmodel", "misc_model_static", "misc_follow",
	}, strings.ToLower(class))
}

// withoutStrays drops the entities that are in the void only because they have no origin.
func (b *builder) withoutStrays(c *cells, seeds []placedSeed) []placedSeed {
	somewhere := slices.DeleteFunc(slices.Clone(seeds), func(seed placedSeed) bool { return seed.Nowhere })
	if len(somewhere) == 0 || len(somewhere) == len(seeds) {
		return seeds
	}
	_, leaking := c.leaks(seeds)
	for _, seed := range leaking {
		if seed.Nowhere {
			b.log.Warnf("entity-without-origin", seed.Place, "give it an origin inside the map, or delete it",
				"this %s has no origin, and 0 0 0 is not sealed in", seed.Class)
			seeds = somewhere
		}
	}
	return seeds
}

// flood returns the leaves that can be reached from the given ones through passable portals.
// It marks them in reached, and does not enter those that are marked already.
func (c *cells) flood(reached []bool, from []int32, passable func(*portal) bool) []int32 {
	var leafs []int32
	enter := func(leaf int32) {
		if leaf != void && !reached[leaf] {
			reached[leaf] = true
			leafs = append(leafs, leaf)
		}
	}
	for _, leaf := range from {
		enter(leaf)
	}
	for i := 0; i < len(leafs); i++ {
		for _, p := range c.openings(leafs[i]) {
			if passable(p) {
				enter(p.beyond(leafs[i]))
			}
		}
	}
	return leafs
}

func anyPortal(*portal) bool { return true }

func leafsOf(seeds []placedSeed) []int32 {
	leafs := make([]int32, len(seeds))
	for i, seed := range seeds {
		leafs[i] = seed.leaf
	}
	return leafs
}

// closeUnreached fills the outside, and every pocket without an entity. Without seeds the inside
// cannot be told from the outside, so every leaf stays open.
func (c *cells) closeUnreached(seeds []placedSeed) {
	if len(seeds) == 0 {
		return
	}
	reached := make([]bool, len(c.Leafs))
	c.flood(reached, leafsOf(seeds), anyPortal)
	for i := range c.Leafs {
		c.Leafs[i].Open = reached[i]
	}
}

// openAt reports whether a point is in open space. The flood never enters a leaf whose portals are
// all tiny, even in the middle of a room, so a point in such a leaf is nudged into a neighbour.
func (c *cells) openAt(p geom.Vec) bool {
	const tries = 4
	step := geom.V(0.7, 1.1, 1.3).Scale(geom.OnPlane)
	for range tries {
		leaf := c.LeafAt(p)
		if slices.ContainsFunc(c.portalsOf(leaf), func(i int32) bool { return !c.portals[i].tiny }) {
			return c.Leafs[leaf].Open
		}
		p = p.Add(step)
	}
	return false
}

// openLike opens the leaves that lie in the open space of another tree.
func (b *builder) openLike(c, other *cells) error {
	return par.ForSmall(b.ctx, b.pool, len(c.Leafs), func(_ *struct{}, i int) {
		c.Leafs[i].Open = !c.Leafs[i].Bounds.Empty() && other.openAt(c.centers[i])
	})
}

// closeSlivers closes the open leaves that have no opening and no entity.
func (c *cells) closeSlivers(seeds []entity.Seed) {
	used := make([]bool, len(c.Leafs))
	for _, seed := range seeds {
		used[c.LeafAt(seed.Position)] = true
	}
	for i := range c.Leafs {
		for range c.openings(int32(i)) {
			used[i] = true
		}
	}
	for i := range c.Leafs {
		c.Leafs[i].Open = c.Leafs[i].Open && used[i]
	}
}

func (c *cells) numberClusters() {
	next := int32(0)
	for i := range c.Leafs {
		if c.Leafs[i].Open {
			c.Leafs[i].Cluster = next
			next++
		}
	}
}
