// Package cluster divides the linked areas into clusters, which meet only in portals.
//
// The engine keeps a table of a whole cluster for each goal and for each portal. So a large cluster is
// divided, but only where few areas make the cut.
package cluster

import (
	"cmp"
	"slices"
)

const (
	// largest is the number of areas up to which a cluster is left whole.
	largest = 1024
	// areasPerPortal is how many areas a cluster must have for each portal of a cut through it.
	areasPerPortal = 48
	// widestCut bounds the time that is spent on a level with no narrow place.
	widestCut = 64
)

// Home holds an area's cluster, or the two of a portal, counted from 1. It is zero for an area without neighbours.
type Home [2]int32

// Assign returns the home of each area, and the number of clusters. neighbours lists the areas with which
// each has a link in either direction, and proposed marks those that the mapper wants as portals. Area 0 is a dummy.
func Assign(neighbours [][]int32, proposed []bool) ([]Home, int32) {
	n := len(neighbours)
	d := divider{network: network{neighbours, make([]role, n), make([]int32, n), make([]int32, 2*n)}, cut: slices.Clone(proposed), seen: make([]int32, n)}
	for _, piece := range d.pieces(false) {
		d.divide(piece)
	}
	for {
		if homes, count, valid := d.homes(); valid {
			return homes, count
		}
	}
}

type divider struct {
	network
	// cut marks the portals.
	cut []bool
	// seen holds the last search that met each area.
	seen   []int32
	search int32
}

// flood returns the areas that a start is joined to without crossing the edge of the cut, with the nearest first.
func (d *divider) flood(start int32) []int32 {
	d.seen[start] = d.search
	found := []int32{start}
	for i := 0; i < len(found); i++ {
		for _, b := range d.neighbours[found[i]] {
			if d.seen[b] != d.search && d.cut[b] == d.cut[start] {
				d.seen[b], found = d.search, append(found, b)
			}
		}
	}
	return found
}

// piecesOf returns the connected sets among those of some areas that are in the cut, or that are not.
func (d *divider) piecesOf(areas []int32, cut bool) (pieces [][]int32) {
	d.search++
	for _, a := range areas {
		if d.seen[a] != d.search && d.cut[a] == cut && len(d.neighbours[a]) > 0 {
			pieces = append(pieces, d.flood(a))
		}
	}
	return pieces
}

func (d *divider) pieces(cut bool) [][]int32 {
	all := make([]int32, len(d.cut))
	for i := range all {
		all[i] = int32(i)
	}
	return d.piecesOf(all, cut)
}

// divide cuts a large piece at the narrowest place between its two far ends.
func (d *divider) divide(piece []int32) {
	if len(piece) <= largest {
		return
	}
	d.search++
	best := d.narrowest(d.flood(piece[len(piece)-1]), min(len(piece)/areasPerPortal, widestCut))
	if best == nil {
		return
	}
	for _, a := range best {
		d.cut[a] = true
	}
	for _, part := range d.piecesOf(piece, false) {
		d.divide(part)
	}
}

// homes numbers the clusters. The engine needs portals that touch to lie between the same two, so where
// they meet more, the smaller ones become one. Portals that then divide nothing leave the cut, and the
// result is not yet valid.
func (d *divider) homes() (homes []Home, count int32, valid bool) {
	pieces, doors := d.pieces(false), d.pieces(true)
	pieceOf, parents, sizes := make([]int32, len(d.cut)), make([]int32, len(pieces)), make([]int, len(pieces))
	for i, piece := range pieces {
		parents[i], sizes[i] = int32(i), len(piece)
		for _, a := range piece {
			pieceOf[a] = int32(i)
		}
	}
	root := func(i int32) int32 {
		for parents[i] != i {
			parents[i], i = parents[parents[i]], parents[parents[i]]
		}
		return i
	}
	// sides returns the clusters around a door, with the largest first.
	sides := func(door []int32) (found []int32) {
		for _, a := range door {
			for _, b := range d.neighbours[a] {
				if !d.cut[b] && !slices.Contains(found, root(pieceOf[b])) {
					found = append(found, root(pieceOf[b]))
				}
			}
		}
		slices.SortStableFunc(found, func(a, b int32) int { return cmp.Compare(sizes[b], sizes[a]) })
		return found
	}
	for _, door := range doors {
		for around := sides(door); len(around) > 2; around = around[:len(around)-1] {
			parents[around[len(around)-1]] = around[1]
			sizes[around[1]] += sizes[around[len(around)-1]]
		}
	}
	homes, valid = make([]Home, len(d.cut)), true
	numbers := make([]int32, len(pieces))
	number := func(piece int32) int32 {
		if numbers[piece] == 0 {
			count++
			numbers[piece] = count
		}
		return numbers[piece]
	}
	for i, piece := range pieces {
		for _, a := range piece {
			homes[a][0] = number(root(int32(i)))
		}
	}
	var needless []int32
	for _, door := range doors {
		around := sides(door)
		if len(around) < 2 {
			needless, valid = append(needless, door...), false
			continue
		}
		first, second := number(around[0]), number(around[1])
		for _, a := range door {
			homes[a] = Home{min(first, second), max(first, second)}
		}
	}
	for _, a := range needless {
		d.cut[a] = false
	}
	return homes, count, valid
}
