package tree

import (
	"cmp"
	"math"
	"os"
	"slices"
	"strconv"

	"github.com/gobsp/gobsp/internal/geom"
)

// Only the planes with the most face area are tried against all faces of a cell, which keeps the
// cost of a split in proportion to its faces.
const (
	roughCandidates = 4
	fineCandidates  = 32
)

func tune(name string, v float64) float64 {
	if x, err := strconv.ParseFloat(os.Getenv(name), 64); err == nil {
		return x
	}
	return v
}

var tA, tB, tC, tD, tE = tune("TA", 1), tune("TB", 1), tune("TC", 0), tune("TD", 0), tune("TE", 0)

// A splitRule says how one tree picks its planes.
type splitRule struct {
	candidates int
	// blocks is the spacing of forced cuts. Those stop in cells that rough knows to be solid.
	blocks geom.Vec
	rough  *cells
}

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
	// slots holds, for each pair of planes, its place in candidates plus one.
	slots      []int32
	candidates []candidate
}

// choose returns the plane that splits a cell, or false for a leaf.
func (c *chooser) choose(faces []face, bounds geom.Box) (plane geom.Plane, hint, ok bool) {
	if plane, ok := c.blockCut(len(faces), bounds); ok {
		return plane, false, true
	}
	if len(faces) == 0 {
		return plane, false, false
	}
	candidates := c.shortlist(faces)
	best, bestScore := candidates[0], math.Inf(-1)
	if len(candidates) > 1 {
		for _, candidate := range candidates {
			if score := c.score(candidate, faces, bounds); score > bestScore {
				best, bestScore = candidate, score
			}
		}
	}
	return c.planes[2*best.pair], best.rank == rankHint, true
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
func (c *chooser) shortlist(faces []face) []candidate {
	if c.slots == nil {
		c.slots = make([]int32, len(c.planes)/2)
	}
	all, top := c.candidates[:0], rankLast
	for i := range faces {
		f := &faces[i]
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
	slices.SortFunc(all, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.area, a.area), cmp.Compare(a.pair, b.pair)) })
	return all[:min(len(all), c.rule.candidates)]
}

func (c *chooser) score(candidate candidate, faces []face, bounds geom.Box) float64 {
	plane := c.planes[2*candidate.pair]
	var count [4]int
	front, back := geom.EmptyBox(), geom.EmptyBox()
	for i := range faces {
		side := faces[i].sideOf(plane)
		count[side]++
		if tD != 0 && c.rule.rough != nil {
			if side&geom.Front != 0 {
				front = front.Union(faces[i].bounds)
			}
			if side&geom.Back != 0 {
				back = back.Union(faces[i].bounds)
			}
		}
	}
	_, axial := plane.Axial()
	if c.rule.rough == nil {
		score := float64(candidate.faces-count[geom.Across]) + float64(min(count[geom.Front], count[geom.Back]))/8
		if axial {
			score += 2
		}
		return score
	}
	score := tA*float64(candidate.faces) - float64(count[geom.Across]) + tC*float64(min(count[geom.Front], count[geom.Back]))
	if axial {
		score += tB
	}
	if tD != 0 {
		size := front.Union(back).Size()
		n := plane.Normal.Abs()
		section := n.X*size.Y*size.Z + n.Y*size.X*size.Z + n.Z*size.X*size.Y
		score += tD * candidate.area / (section + 1) * (1 + tE*math.Sqrt(float64(len(faces))))
	}
	return score
}

// blockSize widens the map's block size where it would make more leaves than vis could handle.
func (b *builder) blockSize() geom.Vec {
	const mostBlocks = 16384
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
