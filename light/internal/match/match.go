// Package match finds what two lists have in common.
package match

import "sort"

// None is the index of an item that has no counterpart.
const None = -1

// Pairs says which items of an earlier list are also in a later one.
type Pairs struct {
	// Before has the earlier index of each later item, and After the later index of each earlier one, or None.
	Before, After []int32
}

// InOrder pairs equal items, and leaves out those that have changed places with others, since the order of a list
// decides how sums round and how ties are broken. Equal items must have equal keys.
func InOrder[T any, K comparable](before, after []T, key func(*T) K, equal func(before, after *T) bool) Pairs {
	p := Unpaired(len(before), len(after))
	from, to, end := 0, len(before), len(after)
	for ; from < min(to, end) && equal(&before[from], &after[from]); from++ {
		p.Join(int32(from), int32(from))
	}
	for ; from < min(to, end) && equal(&before[to-1], &after[end-1]); to, end = to-1, end-1 {
		p.Join(int32(to-1), int32(end-1))
	}
	// The earlier items that have one key form a chain from its head. Both tables hold an index plus one.
	heads, next := make(map[K]int32, to-from), make([]int32, to)
	for i := to - 1; i >= from; i-- {
		k := key(&before[i])
		next[i], heads[k] = heads[k], int32(i+1)
	}
	var found [][2]int32
	for i := from; i < end; i++ {
		k := key(&after[i])
		if old := heads[k] - 1; old != None {
			heads[k] = next[old]
			if equal(&before[old], &after[i]) {
				found = append(found, [2]int32{old, int32(i)})
			}
		}
	}
	p.joinLongestRise(found)
	return p
}

// joinLongestRise joins the most pairs whose earlier indices rise. It is patience sorting: ends has, for each length,
// the pair that ends the rise of that length with the lowest end.
func (p Pairs) joinLongestRise(found [][2]int32) {
	ends, previous := []int{None}, make([]int, len(found))
	for i, pair := range found {
		length := 1 + sort.Search(len(ends)-1, func(n int) bool { return found[ends[n+1]][0] > pair[0] })
		if length == len(ends) {
			ends = append(ends, 0)
		}
		ends[length], previous[i] = i, ends[length-1]
	}
	for i := ends[len(ends)-1]; i != None; i = previous[i] {
		p.Join(found[i][0], found[i][1])
	}
}

// Unpaired returns the pairs of two lists that have nothing in common.
func Unpaired(before, after int) Pairs { return Pairs{Nones(after), Nones(before)} }

// Nones returns a list of indices that are all None.
func Nones(n int) []int32 {
	list := make([]int32, n)
	for i := range list {
		list[i] = None
	}
	return list
}

// Join pairs two items.
func (p Pairs) Join(before, after int32) { p.Before[after], p.After[before] = before, after }

// Part undoes the pair of a later item.
func (p Pairs) Part(after int32) { p.After[p.Before[after]], p.Before[after] = None, None }

// EachOdd calls visit with the earlier items that have gone, and then with the later ones that are new.
func EachOdd[T any](p Pairs, before, after []T, visit func(*T)) {
	for i, now := range p.After {
		if now == None {
			visit(&before[i])
		}
	}
	for i, old := range p.Before {
		if old == None {
			visit(&after[i])
		}
	}
}
