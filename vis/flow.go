package vis

import (
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/vis/internal/beam"
)

// The sources are worked in about this many rounds, of at least this size. More rounds prune better;
// larger ones keep more cores busy. Neither may depend on the thread count.
const rounds, leastRound = 48, 32

// flow holds what the workers read. It changes only between rounds, so no result depends on timing.
type flow struct {
	*graph
	origin geom.Vec
	// mightSee starts as each portal's flood, and becomes its result.
	mightSee matrix
	// seen holds, for each cluster, what its finished portals show.
	seen matrix
}

// refine cuts mightSee down to the clusters that beams reach. The results of the first sources, which
// might see little, prune the work of the rest.
func refine(ctx context.Context, g *graph, mightSee matrix, pool par.Pool, log *diag.Log) error {
	f := &flow{g, g.middle(), mightSee, newMatrix(g.clusters, g.clusters)}
	level := beam.Level{
		Shapes: make([]beam.Shape, len(g.openings)), Into: g.into, Exits: g.exits,
		MightSee: mightSee.words, Words: mightSee.stride,
	}
	if err := pool.For(ctx, len(g.openings), func(i int) {
		level.Shapes[i] = beam.NewShape(g.openings[i].winding, g.openings[i].plane, f.origin)
	}); err != nil {
		return err
	}
	sources := findSources(g, mightSee)
	task := log.Start("vis", totalSize(sources))
	walkers := make([]*beam.Walker, pool.Workers())
	hidden := newMatrix(max(leastRound, len(sources)/rounds), g.clusters)
	for round := range slices.Chunk(sources, hidden.rows) {
		if err := pool.ForWorker(ctx, len(round), func(worker, n int) {
			if walkers[worker] == nil {
				walkers[worker] = beam.NewWalker(level)
			}
			i := len(round) - 1 - n // the largest first, so that the workers end together
			f.findHidden(walkers[worker], &round[i], &level, hidden.row(int32(i)))
			task.Advance(round[i].size)
		}); err != nil {
			return err
		}
		for i := range round {
			f.publish(&round[i], hidden.row(int32(i)))
		}
	}
	return nil
}

// middle returns a point of whole numbers, from which corners on the grid are measured exactly.
func (g *graph) middle() geom.Vec {
	bounds := geom.EmptyBox()
	for i := range g.openings {
		bounds = bounds.Union(g.openings[i].bounds)
	}
	center := bounds.Center()
	return geom.V(math.Round(center.X), math.Round(center.Y), math.Round(center.Z))
}

// findHidden sets the clusters that the source's floods hold and its lines do not reach. It leaves out
// those that the source's cluster is known to see, since nothing is gained by hiding them.
func (f *flow) findHidden(walker *beam.Walker, s *source, level *beam.Level, hidden set) {
	first := s.portals[0]
	shape := level.Shapes[first/2]
	if len(s.portals) > 1 {
		shape = beam.NewShape(s.outline, f.openings[first/2].plane, f.origin)
	}
	wanted := make(set, len(hidden)) // apart from the other workers' rows, since it changes all the time
	for _, p := range s.portals {
		wanted.addAll(f.mightSee.row(p))
	}
	wanted.removeAll(f.seen.row(f.from(first)))
	walker.Walk(&shape, s.portals, wanted)
	copy(hidden, wanted)
}

func (f *flow) publish(s *source, hidden set) {
	for _, p := range s.portals {
		f.mightSee.row(p).removeAll(hidden)
		f.seen.row(f.from(p)).addAll(f.mightSee.row(p))
		f.seen.row(f.from(p)).add(f.into[p])
	}
}
