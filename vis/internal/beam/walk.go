// Package beam is the inner loop of vis: it follows all the lines through one portal across a level.
// Each kernel has a vector form, for AVX2 and NEON, and a Go form, which give the same bits.
package beam

// SetWords is the unit, in words, of the size of a set of clusters.
const SetWords = 4

// Graph is the portal graph that a Walker follows. Opening i has portals 2i, which leads forward, and 2i+1.
type Graph struct {
	Shapes []Shape
	// Into is the cluster that each portal leads to, and Exits the portals that leave each cluster.
	Into  []int32
	Exits [][]int32
	// MightSee has a set for each portal: the clusters that might be seen past the one that it leads to.
	// The sets may shrink between walks.
	MightSee []uint64
	// Words is the size of each set, a multiple of SetWords.
	Words int
}

// Walker follows the lines from one source at a time. Where a search of every chain of portals
// would take exponential time, it keeps one state for each portal that it reaches: a window, and the
// clusters that might be seen beyond, both merged over all the ways there.
type Walker struct {
	beam
	graph  Graph
	wanted []uint64
	// slotOf gives the state of each portal, as an index of windows and of the sets in beyond.
	slotOf  []int32
	windows []window
	beyond  []uint64
	// slots counts those in use.
	slots   int32
	reached []int32
	targets []target
	pending queue
	vector  bool
}

// unreached is the slot of every portal that no line has reached. Its state is always empty.
const unreached = 0

// target is a portal that the beam is being cast on.
type target struct {
	portal int32
	// walls has a bit for each wall of the beam that cuts the portal.
	walls uint32
	// spare is the slot in which the portal's next state is made.
	spare int32
	// hit says that lines reach the portal, and grew that they widen its state toward a wanted cluster.
	hit, grew bool
}

// NewWalker returns a walker for one worker.
func NewWalker(graph Graph) *Walker {
	most := 0
	for _, exits := range graph.Exits {
		most = max(most, len(exits))
	}
	w := &Walker{
		graph: graph, vector: hasVectors(), targets: make([]target, most),
		slotOf: make([]int32, len(graph.Into)), pending: newQueue(len(graph.Into)),
		windows: []window{unreached: emptyWindow()}, beyond: make([]uint64, graph.Words),
	}
	w.table.fill()
	return w
}

// Walk removes from a set of clusters each one that a line through some portals might reach. It does
// not look for others, so a small set is quick. The portals lie within the source and lead the same
// way; its plane is that of the first one's opening.
func (w *Walker) Walk(source *Shape, portals []int32, wanted []uint64) {
	w.wanted, w.slots = wanted[:w.graph.Words], unreached+1
	for i := range w.targets {
		w.targets[i].spare = w.newSlot()
	}
	w.start(source, portals[0])
	for _, p := range portals {
		w.cross(w.graph.Into[p], w.set(w.graph.MightSee, p))
	}
	for pass, ok := w.pending.pop(); ok; pass, ok = w.pending.pop() {
		shape, slot := &w.graph.Shapes[pass>>1], w.slotOf[pass]
		if w.vector {
			narrowVector(&w.beam, shape, &shape.sides[pass&1], &w.windows[slot])
		} else {
			w.narrow(shape, &shape.sides[pass&1], &w.windows[slot])
		}
		w.cross(w.graph.Into[pass], w.set(w.beyond, slot))
	}
	for _, p := range w.reached {
		w.slotOf[p] = unreached
	}
	w.reached = w.reached[:0]
}

func (w *Walker) set(sets []uint64, i int32) []uint64 {
	return sets[int(i)*w.graph.Words:][:w.graph.Words]
}

func (w *Walker) newSlot() int32 {
	if int(w.slots) == len(w.windows) {
		w.windows = append(w.windows, window{})
		w.beyond = append(w.beyond, make([]uint64, w.graph.Words)...)
	}
	w.slots++
	return w.slots - 1
}

// cross casts the beam across a cluster, on the portals to clusters that the path so far might see. Each
// phase takes all targets without branching on their fate, so the processor works on several at once.
func (w *Walker) cross(cluster int32, path []uint64) {
	targets, into, count := w.targets, w.graph.Into, 0
	for _, p := range w.graph.Exits[cluster] {
		targets[count].portal = p
		count += int(path[into[p]>>6] >> (into[p] & 63) & 1)
	}
	switch {
	case count == 0:
		return
	case w.vector:
		count = siftVector(w, &targets[0], count)
		if count > 0 {
			arriveVector(w, &targets[0], count, &path[0])
		}
	default:
		count = w.sift(targets[:count])
		w.arrive(targets[:count], path)
	}
	for i := range targets[:count] {
		t := &targets[i]
		if t.hit {
			w.wanted[into[t.portal]>>6] &^= 1 << (into[t.portal] & 63)
		}
		if !t.grew {
			continue
		}
		w.slotOf[t.portal], t.spare = t.spare, w.slotOf[t.portal]
		if t.spare == unreached {
			w.reached = append(w.reached, t.portal)
			t.spare = w.newSlot()
		}
		w.pending.push(t.portal, w.source.squaredDistance(&w.graph.Shapes[t.portal>>1]))
	}
}

// sift moves the targets that are not plainly out of the beam to the front, and counts them.
func (w *Walker) sift(targets []target) (count int) {
	for _, t := range targets {
		shape := &w.graph.Shapes[t.portal>>1]
		if walls, ok := w.wallsAcross(shape, &shape.sides[t.portal&1]); ok {
			targets[count].portal, targets[count].walls = t.portal, walls
			count++
		}
	}
	return count
}

// arrive merges what the beam brings to each target with its old state, in its spare slot.
func (w *Walker) arrive(targets []target, path []uint64) {
	for i := range targets {
		t := &targets[i]
		old := w.slotOf[t.portal]
		t.hit, t.grew = w.cast(&w.graph.Shapes[t.portal>>1], t.walls, &w.windows[old], &w.windows[t.spare])
		if t.hit {
			useful, fresh := w.carry(path, t.portal, old, t.spare)
			t.grew = useful && (t.grew || fresh)
		}
	}
}

// carry merges the clusters that both the path and the portal might see with those of its old slot. It
// reports whether any of them is wanted, and whether a wanted one is new there.
func (w *Walker) carry(path []uint64, portal, oldSlot, spareSlot int32) (useful, fresh bool) {
	next, old, merged := w.set(w.graph.MightSee, portal), w.set(w.beyond, oldSlot), w.set(w.beyond, spareSlot)
	var wanted, added uint64
	for i, want := range w.wanted {
		arriving := path[i] & next[i]
		wanted |= arriving & want
		added |= arriving & want &^ old[i]
		merged[i] = old[i] | arriving
	}
	return wanted != 0, added != 0
}
