package tree

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// A candidate sums up the faces of a cell that lie in one plane.
type candidate struct {
	pair  int32
	faces int
	area  float64
	rank  rank
}

type chooser struct {
	planes []geom.Plane
	rule   splitRule
	// slots holds, for each pair of planes, its index in candidates plus one, or 0 if it has none.
	slots      []int32
	candidates []candidate
	scratch    geom.Arena
}

// choose returns the plane that splits a cell, or false for a leaf.
func (c *chooser) choose(cell pendingCell) (plane geom.Plane, hint, ok bool) {
	faces := cell.faces
	if plane, ok := c.blockCut(len(faces), cell.bounds); ok {
		return plane, false, true
	}
	if len(faces) == 0 {
		return plane, false, false
	}
	candidates := c.shortlist(faces)
	if candidates[0].rank == rankSliver {
		return c.chooseSliver(candidates, cell)
	}
	best, bestScore := candidates[0], math.Inf(-1)
	if len(candidates) > 1 {
		for _, candidate := range candidates {
			if score := c.score(candidate, faces, bestScore); score > bestScore {
				best, bestScore = candidate, score
			}
		}
	}
	return c.planes[2*best.pair], best.rank == rankHint, true
}

// chooseSliver splits a cell that holds only slivers, if one of them spans it. Such a cell is a thin wedge
// through a wall. As one leaf it would either leak through the wall or block sight inside the room.
func (c *chooser) chooseSliver(candidates []candidate, cell pendingCell) (plane geom.Plane, hint, ok bool) {
	for _, candidate := range candidates {
		plane = c.planes[2*candidate.pair]
		c.scratch.Reset()
		section := geom.BaseWinding(plane)
		for w := cell.walls; w != nil; w = w.parent {
			section = c.scratch.Behind(section, w.plane, geom.Rounding)
		}
		if section != nil && candidate.area > section.Area()*sliverSpan {
			return plane, false, true
		}
	}
	return plane, false, false
}

// blockCut returns the multiple of the block size that is nearest to the middle of the cell.
func (c *chooser) blockCut(faces int, bounds geom.Box) (geom.Plane, bool) {
	for axis := range 3 {
		size := c.rule.blocks.At(axis)
		if size == 0 {
			continue
		}
		cut := float64(math.Round(bounds.Center().At(axis)/size)*size) + 0
		if cut > bounds.Min.At(axis)+geom.OnPlane && cut < bounds.Max.At(axis)-geom.OnPlane {
			return geom.Plane{Normal: geom.Axis(axis), Dist: cut}, faces > 0 || c.rule.rough.openAt(bounds.Center())
		}
	}
	return geom.Plane{}, false
}

// shortlist returns the largest planes of the highest rank.
func (c *chooser) shortlist(faces []*face) []candidate {
	if c.slots == nil {
		c.slots = make([]int32, len(c.planes)/2)
	}
	all, top := c.candidates[:0], rankSliver
	for _, f := range faces {
		pair := f.plane.Pair()
		if c.slots[pair] == 0 {
			all = append(all, candidate{pair: pair})
			c.slots[pair] = int32(len(all))
		}
		sum := &all[c.slots[pair]-1]
		sum.faces, sum.area, sum.rank = sum.faces+1, sum.area+f.area, max(sum.rank, f.rank)
		top = max(top, f.rank)
	}
	for _, candidate := range all {
		c.slots[candidate.pair] = 0
	}
	c.candidates = all
	all = slices.DeleteFunc(all, func(c candidate) bool { return c.rank < top })
	kept := 0
	for _, next := range all {
		place := kept
		for place > 0 && next.area > all[place-1].area {
			place--
		}
		if place < c.rule.candidates {
			kept = min(kept+1, c.rule.candidates)
			copy(all[place+1:kept], all[place:])
			all[place] = next
		}
	}
	return all[:kept]
}

// score rates a plane. It gives up, with a score of at most toBeat, once the plane has cut too many faces to win.
func (c *chooser) score(candidate candidate, faces []*face, toBeat float64) float64 {
	// An axial plane points along the positive axis, and needs only the faces' bounding boxes.
	plane := c.planes[2*candidate.pair]
	axis, axial := plane.Axial()
	var count [4]int
	scoreWith := func(emptierSide int) float64 {
		score := float64(c.rule.coplanar*float64(candidate.faces)) - float64(count[geom.Across])
		score += float64(c.rule.balance * float64(emptierSide))
		if axial {
			score += c.rule.axial
		}
		return score
	}
	const facesPerCheck = 32
	for done := 0; done < len(faces); done += facesPerCheck {
		if best := scoreWith(min(count[geom.Front], count[geom.Back]) + len(faces) - done); best <= toBeat {
			return best
		}
		run := faces[done:min(done+facesPerCheck, len(faces))]
		for i := 0; axial && i < len(run); i++ {
			count[sideOfSpan(run[i].low[axis]-plane.Dist, run[i].high[axis]-plane.Dist, geom.OnPlane)&geom.Across]++
		}
		for i := 0; !axial && i < len(run); i++ {
			count[run[i].winding.SideOf(plane, geom.OnPlane)&geom.Across]++
		}
	}
	return scoreWith(min(count[geom.Front], count[geom.Back]))
}

// blockSize widens the map's block size where it would make more leaves than vis could handle.
func (b *builder) blockSize() geom.Vec {
	size := b.scene.BlockSize
	count := func() float64 {
		blocks := 1.0
		for axis := range 3 {
			if step := size.At(axis); step > 0 {
				blocks *= math.Ceil(b.bounds.Size().At(axis) / step)
			}
		}
		return blocks
	}
	for count() > mostBlocks {
		size = size.Scale(2)
	}
	if size != b.scene.BlockSize {
		b.log.Infof("block-size-widened", b.scene.World().Owner.Place(),
			"the map is too large for its block size, so it is cut every %g %g %g units", size.X, size.Y, size.Z)
	}
	return size
}
