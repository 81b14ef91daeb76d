package cluster

import "slices"

// A network finds the fewest areas that part two sets, by sending paths from one to the other that share no
// area. Each area has an entrance (2a) and an exit (2a+1), with room for one path between them.
type network struct {
	neighbours [][]int32
	// role is 0 outside the piece that is being cut.
	role []role
	// before holds the area from which a path comes into each, or 0.
	before []int32
	// came holds, for each entrance and exit that a search has met, 1 more than the one that it came from.
	came []int32
}

type role uint8

const (
	source role = iota + 1
	between
	sink
)

// narrowest returns the fewest of some areas that part the first quarter of them from the last. It gives up
// if that takes more than most.
func (n *network) narrowest(areas []int32, most int) (cut []int32) {
	quarter := len(areas) / 4
	for i, a := range areas {
		n.role[a], n.before[a] = between, 0
		if i < quarter {
			n.role[a] = source
		} else if i >= len(areas)-quarter {
			n.role[a] = sink
		}
	}
	defer func() {
		for _, a := range areas {
			n.role[a] = 0
		}
	}()
	for range most + 1 {
		if !n.addPath(areas, areas[:quarter]) {
			return slices.DeleteFunc(slices.Clone(areas), func(a int32) bool { return n.role[a] != between || n.came[2*a] == 0 || n.came[2*a+1] != 0 })
		}
	}
	return nil
}

// addPath looks for one more path, which may turn earlier ones aside.
func (n *network) addPath(areas, sources []int32) bool {
	for _, a := range areas {
		n.came[2*a], n.came[2*a+1] = 0, 0
	}
	var queue []int32
	visit := func(to, from int32) {
		if n.came[to] == 0 {
			n.came[to], queue = from+1, append(queue, to)
		}
	}
	for _, a := range sources {
		visit(2*a+1, 0)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		switch at, a := queue[0], queue[0]/2; {
		case n.role[a] == sink:
			n.record(at)
			return true
		case at%2 == 0 && n.before[a] == 0:
			visit(at+1, at)
		case at%2 == 0:
			visit(2*n.before[a]+1, at)
		default:
			if n.before[a] != 0 {
				visit(at-1, at)
			}
			for _, b := range n.neighbours[a] {
				if n.role[b] > source {
					visit(2*b, at)
				}
			}
		}
	}
	return false
}

// record follows a search back from a sink, and notes how each entrance on the way is now fed.
func (n *network) record(at int32) {
	for ; at != 0; at = n.came[at] - 1 {
		if from := (n.came[at] - 1) / 2; at%2 == 0 && from == at/2 {
			n.before[at/2] = 0
		} else if at%2 == 0 {
			n.before[at/2] = from
		}
	}
}
