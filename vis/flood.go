package vis

import (
	"context"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// flood returns, for each portal, the clusters that might be seen past the one that it leads to: those
// that can be reached by portals that lie ahead of it and lead away from it. It floods from a block of
// 64 openings at once, with one bit of a word for each.
func flood(ctx context.Context, g *graph, far farPlane, pool par.Pool) (matrix, error) {
	mightSee := newMatrix(len(g.into), g.clusters)
	index := newSideIndex(g.openings)
	err := par.ForScratch(ctx, pool, len(index.blocks), func(f *flooder, block int) {
		if f.graph == nil {
			*f = newFlooder(g, index, far)
		}
		f.classify(block)
		f.findPassable(block)
		for direction := range portal(2) {
			first := portal(block)*128 + direction
			f.spread(first)
			f.store(first, mightSee)
		}
	})
	return mightSee, err
}

// flooder is the scratch of one worker. Each word in it has a bit for each source in the block.
type flooder struct {
	*graph
	index *sideIndex
	far   farPlane
	// sources is the number of openings in the block.
	sources int
	// ofSources holds, for each opening, the side of the sources' planes that it lies on.
	// ofPlane holds, for each distinct plane, the side of it that the sources lie on.
	ofSources, ofPlane []sides
	// passable[d][p] holds the sources whose lines, leaving in direction d, can go through portal p.
	passable [2][]uint64
	// reached and queued are by cluster.
	reached          []uint64
	queued           []bool
	queue, nextQueue []int32
}

func newFlooder(g *graph, index *sideIndex, far farPlane) flooder {
	return flooder{
		graph: g, index: index, far: far,
		ofSources: make([]sides, 64*len(index.blocks)),
		ofPlane:   make([]sides, len(index.planes)),
		passable:  [2][]uint64{make([]uint64, len(g.into)), make([]uint64, len(g.into))},
		reached:   make([]uint64, (g.clusters+63)&^63),
		queued:    make([]bool, g.clusters),
	}
}

func (f *flooder) classify(block int) {
	f.sources = len(f.index.blocks[block].openings)
	for i, plane := range f.index.planes {
		f.ofPlane[i] = f.index.blocks[block].sidesOf(plane)
	}
	planeOf := f.index.planeOf[block*64:][:f.sources]
	var twin [64]int // the first source with the same plane
	for i := range planeOf {
		for planeOf[twin[i]] != planeOf[i] {
			twin[i]++
		}
	}
	for other := range f.index.blocks {
		var front, back tile
		for i, plane := range planeOf {
			if twin[i] == i {
				s := f.index.blocks[other].sidesOf(f.index.planes[plane])
				front[i], back[i] = s.front, s.back
			}
			front[i], back[i] = front[twin[i]], back[twin[i]]
		}
		front.transpose()
		back.transpose()
		for i := range 64 {
			f.ofSources[other*64+i] = sides{front[i], back[i]}
		}
	}
}

func (f *flooder) findPassable(block int) {
	sources := f.index.blocks[block].openings
	all := ^uint64(0) >> (64 - len(sources))
	forward, backward := f.passable[0], f.passable[1]
	for i := range f.openings {
		o, target, source := &f.openings[i], f.ofSources[i], f.ofPlane[f.index.planeOf[i]]
		// The two sides of a paper-thin cell lie in one plane, and lines pass through both.
		var same, opposite uint64
		for flat := all & (target.on() | source.on()); flat != 0; flat &= flat - 1 {
			if cosine := sources[bits.TrailingZeros64(flat)].plane.Normal.Dot(o.plane.Normal); cosine > geom.VisParallel {
				same |= flat & -flat
			} else if cosine < -geom.VisParallel {
				opposite |= flat & -flat
			}
		}
		near := f.far.near(sources, o)
		forward[2*i] = near & (target.front&source.back | same)
		forward[2*i+1] = near & (target.front&source.front | opposite)
		backward[2*i] = near & (target.back&source.back | opposite)
		backward[2*i+1] = near & (target.back&source.front | same)
	}
}

func (f *flooder) spread(first portal) {
	clear(f.reached)
	passable := f.passable[first&1]
	for i := range f.sources {
		f.reach(f.into[first+2*portal(i)], 1<<i)
	}
	for len(f.nextQueue) > 0 {
		f.queue, f.nextQueue = f.nextQueue, f.queue[:0]
		for _, cluster := range f.queue {
			f.queued[cluster] = false
			sources := f.reached[cluster]
			for _, p := range f.exits[cluster] {
				f.reach(f.into[p], sources&passable[p])
			}
		}
	}
}

func (f *flooder) reach(cluster int32, sources uint64) {
	if sources&^f.reached[cluster] == 0 {
		return
	}
	f.reached[cluster] |= sources
	if !f.queued[cluster] {
		f.queued[cluster] = true
		f.nextQueue = append(f.nextQueue, cluster)
	}
}

func (f *flooder) store(first portal, mightSee matrix) {
	for word := range len(f.reached) / 64 {
		t := (*tile)(f.reached[word*64:])
		t.transpose()
		for i := range f.sources {
			mightSee.row(first + 2*portal(i))[word] = t[i]
		}
	}
	for i := range portal(f.sources) {
		mightSee.row(first + 2*i).remove(f.into[first+2*i])
	}
}
