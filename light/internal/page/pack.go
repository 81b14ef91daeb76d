package page

import (
	"cmp"
	"slices"
	"sort"
)

// A packer fills one page after another. In any free rectangle it puts the tallest stamp that
// fits, and of those the widest, and then fills what is left in it, beside it and below it.
type packer struct {
	// shelves has the waiting stamps of each height, from the lowest, each from the narrowest.
	shelves [][]*stamp
	page    int
	placed  []*stamp
}

// pack places stamps that are no larger than a page, and returns the number of pages. In the
// order that it returns them, each comes before those in its holes.
func pack(stamps []*stamp, pageSize int) (placed []*stamp, pages int) {
	stamps = slices.Clone(stamps)
	slices.SortStableFunc(stamps, func(a, b *stamp) int { return cmp.Or(cmp.Compare(a.height, b.height), cmp.Compare(a.width, b.width)) })
	var p packer
	for len(stamps) > 0 {
		n := sort.Search(len(stamps), func(i int) bool { return stamps[i].height > stamps[0].height })
		p.shelves, stamps = append(p.shelves, stamps[:n]), stamps[n:]
	}
	for ; len(p.shelves) > 0; p.page++ {
		p.fill(0, 0, pageSize, pageSize)
	}
	return p.placed, p.page
}

func (p *packer) fill(x, y, width, height int) {
	for s := p.take(width, height); s != nil; s = p.take(width, height) {
		s.page, s.x, s.y = p.page, x, y
		p.placed = append(p.placed, s)
		for _, hole := range s.holes {
			p.fill(x+hole.Min.X, y+hole.Min.Y, hole.Dx(), hole.Dy())
		}
		p.fill(x+s.width, y, width-s.width, s.height)
		y, height = y+s.height, height-s.height
	}
}

func (p *packer) take(width, height int) *stamp {
	for i := sort.Search(len(p.shelves), func(i int) bool { return p.shelves[i][0].height > height }) - 1; i >= 0; i-- {
		shelf := p.shelves[i]
		if shelf[0].width > width {
			continue
		}
		at := sort.Search(len(shelf), func(i int) bool { return shelf[i].width > width }) - 1
		s := shelf[at]
		if p.shelves[i] = slices.Delete(shelf, at, at+1); len(shelf) == 1 {
			p.shelves = slices.Delete(p.shelves, i, i+1)
		}
		return s
	}
	return nil
}
