package page

import (
	"cmp"
	"slices"
	"sort"
)

// A shelfPacker fills one page after another. In a free rectangle it puts the tallest tile that fits, and of those the
// widest. It then fills that tile's holes, the space beside it and the space below it.
type shelfPacker struct {
	// shelves has a list of the waiting tiles of each height. The lists are sorted by height, and each list by width.
	shelves [][]*tile
	page    *page
}

// placeTiles gives each tile a place on one of some new pages.
func placeTiles(tiles []*tile, kind pageKind) (pages []*page) {
	tiles = slices.Clone(tiles)
	slices.SortStableFunc(tiles, func(a, b *tile) int { return cmp.Or(cmp.Compare(a.Height, b.Height), cmp.Compare(a.Width, b.Width)) })
	var p shelfPacker
	for len(tiles) > 0 {
		n := sort.Search(len(tiles), func(i int) bool { return tiles[i].Height > tiles[0].Height })
		p.shelves, tiles = append(p.shelves, tiles[:n]), tiles[n:]
	}
	for len(p.shelves) > 0 {
		p.page = &page{pageKind: kind}
		p.fill(0, 0, kind.size, kind.size)
		pages = append(pages, p.page)
	}
	return pages
}

func (p *shelfPacker) fill(x, y, width, height int) {
	for s := p.take(width, height); s != nil; s = p.take(width, height) {
		s.page, s.x, s.y = p.page, x, y
		p.page.tiles = append(p.page.tiles, s)
		for _, hole := range s.Holes {
			p.fill(x+hole.Min.X, y+hole.Min.Y, hole.Dx(), hole.Dy())
		}
		p.fill(x+s.Width, y, width-s.Width, s.Height)
		y, height = y+s.Height, height-s.Height
	}
}

func (p *shelfPacker) take(width, height int) *tile {
	for i := sort.Search(len(p.shelves), func(i int) bool { return p.shelves[i][0].Height > height }) - 1; i >= 0; i-- {
		shelf := p.shelves[i]
		if shelf[0].Width > width {
			continue
		}
		at := sort.Search(len(shelf), func(i int) bool { return shelf[i].Width > width }) - 1
		s := shelf[at]
		p.shelves[i] = slices.Delete(shelf, at, at+1)
		if len(shelf) == 1 {
			p.shelves = slices.Delete(p.shelves, i, i+1)
		}
		return s
	}
	return nil
}
