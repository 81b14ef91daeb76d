// Package link finds the ways from one area to another. A link that leaves the ground is kept only if a
// simulated bot arrives by it.
package link

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// Link is a way out of an area.
type Link struct {
	move.Link
	// Time is in hundredths of a second, on top of the time to cross the areas.
	Time float64
	// Platform and Stop name the platform of a ride, and the stop at which the bot boards it.
	Platform *world.Platform
	Stop     int
}

// Graph is the areas with their links.
type Graph struct {
	*area.Map
	// Out holds the links of each area, with the most important first.
	Out [][]Link
	// Spawns has the area in which each spawn point leaves a player, or 0.
	Spawns []int32
	// Homes has the area in which a player takes each item, or 0.
	Homes []int32
	// Trips has what becomes of a player in each of the world's triggers.
	Trips []Trip
	// Brinks marks the areas from which a player can drop to their death.
	Brinks []bool
}

// A finder is a Graph under way.
type finder struct {
	Graph
	ctx  context.Context
	pool par.Pool
	// runs holds each area's borders, joined where they go on in one line.
	runs [][]area.Border
	zoning
}

// Find links the areas.
func Find(ctx context.Context, m *area.Map, pool par.Pool) (*Graph, error) {
	n := len(m.Areas)
	f := &finder{ctx: ctx, pool: pool, runs: make([][]area.Border, n)}
	f.Graph = Graph{Map: m, Out: make([][]Link, n), Brinks: make([]bool, n)}
	for _, step := range []func() error{f.addWalks, f.findZones, f.addDrops, f.addLadders, f.addTrips, f.addRides, f.addLeaps, f.addRocketJumps} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	f.aimPads()
	f.prune()
	return &f.Graph, nil
}

// gather runs a search for each of n subjects, and then adds what they found, in their order.
func (f *finder) gather(n int, search func(s *scratch, i int) []Link) error {
	found := make([][]Link, n)
	err := par.ForScratch(f.ctx, f.pool, n, func(s *scratch, i int) { found[i] = search(s, i) })
	for _, links := range found {
		for _, l := range links {
			f.Out[l.From] = append(f.Out[l.From], l)
			f.connect(l)
		}
	}
	return err
}

func (g *Graph) fill(a int32) world.Fill { return g.Areas[a].Fill }

// Reach returns the areas to which the links that pass a test lead from some starts, or those from which
// they lead there.
func (g *Graph) Reach(starts []int32, backwards bool, usable func(*Link) bool) []bool {
	onward := make([][]int32, len(g.Out))
	for _, links := range g.Out {
		for i := range links {
			switch l := &links[i]; {
			case !usable(l):
			case backwards:
				onward[l.To] = append(onward[l.To], l.From)
			default:
				onward[l.From] = append(onward[l.From], l.To)
			}
		}
	}
	seen := make([]bool, len(g.Out))
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		if a := queue[0]; a != 0 && !seen[a] {
			seen[a], queue = true, append(queue, onward[a]...)
		}
	}
	return seen
}

// prune drops the links of places that have no part in the game, and those for which the engine has no room.
func (f *finder) prune() {
	all := func(*Link) bool { return true }
	var played []int32
	for a, reached := range f.Reach(f.Spawns, false, all) {
		if reached {
			played = append(played, int32(a))
		}
	}
	// A blast can throw a bot anywhere, so every way back stays.
	useful, entering := f.Reach(played, true, all), make([]int, len(f.Out))
	for a, links := range f.Out {
		if !useful[a] && played != nil {
			f.Out[a] = nil
			continue
		}
		// Other links are the only way to somewhere, but a narrow walk usually has a wide one beside it.
		rank := func(l Link) float64 {
			if l.Travel == aas.Walk || l.Travel == aas.Swim {
				return l.Time
			}
			return 0
		}
		slices.SortStableFunc(links, func(x, y Link) int { return cmp.Compare(rank(x), rank(y)) })
		f.Out[a] = slices.DeleteFunc(links[:min(len(links), aas.MaxLinks)], func(l Link) bool {
			entering[l.To]++
			return entering[l.To] > aas.MaxLinks
		})
	}
	// The engine finds no route from an area without links, nor to one.
	for _, a := range slices.Concat(f.Spawns, f.Homes) {
		if center := f.Areas[a].Center; a != 0 && useful[a] && len(f.Out[a]) == 0 && entering[a] < aas.MaxLinks {
			f.Out[a] = []Link{{Link: move.Link{From: a, To: a, Travel: aas.Walk, Start: center, End: center}, Time: 1}}
		}
	}
}

func up(height float64) geom.Vec { return geom.Vec{Z: height} }

// Free returns the nearest point to p, within some distance sideways or upward, at which a player fits.
func Free(m *area.Map, p geom.Vec, within float64) (geom.Vec, bool) {
	for distance := 0.0; distance <= within; distance = max(1, 2*distance) {
		for _, z := range [2]float64{1, 0} {
			for _, way := range [9][2]float64{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
				if q := p.AddScaled(geom.V(way[0], way[1], z), distance); m.At(q) != 0 {
					return q, true
				}
			}
		}
	}
	return p, false
}
