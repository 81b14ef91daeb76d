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

// flow holds what the workers read. It changes only between rounds, so no result depends on timing.
type flow struct {
	*graph
	origin geom.Vec
	// mightSee holds the clusters beyond each portal. It starts as the flood's estimate, and shrinks to the result.
	mightSee matrix
	// seen holds, for each cluster, what its finished portals show.
	seen matrix
}

// refine cuts mightSee down to the clusters that beams reach. The results of the first sources, which
// might see little, prune the work of the rest.
func refine(ctx context.Context, g *graph, mightSee matrix, pool par.Pool, log *diag.Log) error {
	f := &flow{g, g.middle(), mightSee, newMatrix(g.clusters, g.clusters)}
	beams := beam.Graph{
		Shapes: make([]beam.Shape, len(g.openings)), Into: g.into, Exits: g.exits,
		MightSee: mightSee.words, Words: mightSee.stride,
	}
	if err := pool.For(ctx, len(g.openings), func(i int) {
		beams.Shapes[i] = beam.NewShape(g.openings[i].winding, g.openings[i].plane, f.origin)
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
				walkers[worker] = beam.NewWalker(beams)
			}
			i := len(round) - 1 - n // the largest first, so that the workers end together
			f.findHidden(walkers[worker], &round[i], &beams, hidden.row(int32(i)))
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

// middle returns the level's centre, rounded to whole units so that corners on the grid stay exact relative to it.
func (g *graph) middle() geom.Vec {
	bounds := geom.EmptyBox()
	for i := range g.openings {
		bounds = bounds.Union(g.openings[i].bounds)
	}
	center := bounds.Center()
	return geom.V(math.Round(center.X), math.Round(center.Y), math.Round(center.Z))
}

// findHidden fills hidden with the clusters that the source might see by its flood, but that no beam reaches. It leaves out
// those that the source's cluster is known to see, since nothing is gained by hiding them.
func (f *flow) findHidden(walker *beam.Walker, s *source, beams *beam.Graph, hidden set) {
	first := s.portals[0]
	shape := beams.Shapes[first/2]
	if len(s.portals) > 1 {
		shape = beam.NewShape(s.outline, f.openings[first/2].plane, f.origin)
	}
	// The walk writes this set constantly, so it must not share a cache line with another worker's row.
	wanted := make(set, len(hidden))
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
