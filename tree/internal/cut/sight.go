package cut

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
)

// sight holds random straight lines through open space. The cells that one line crosses all see each other.
type sight struct {
	lines []line
	// spans holds the parts of all the lines, one line after another.
	spans []span
}

type line struct {
	origin, direction geom.Vec
	// Its parts are spans[first:end].
	first, end int32
}

// A span is the part of a line that lies in one cell, as distances from the line's origin.
type span struct {
	line, cell int32
	from, to   float32
}

func (l *line) at(distance float32) geom.Vec {
	return l.origin.AddScaled(l.direction, float64(distance))
}

// traceLines aims each line from one cell at another. Long views are rare among random lines, so most take
// the two cells at the ends of an earlier one.
func traceLines(ctx context.Context, l *level, openings []Opening, pool par.Pool) (*sight, error) {
	const linesPerJob, unguidedLines = 2048, 64
	around := make([][]geom.Winding, len(l.cells))
	for _, o := range openings {
		for _, leaf := range o.Leafs {
			around[leaf] = append(around[leaf], o.Winding)
		}
	}
	jobs := make([]sight, (min(len(openings)*linesPerPortal, mostLines)+linesPerJob-1)/linesPerJob)
	err := pool.For(ctx, len(jobs), func(job int) {
		random, s := rand.New(rand.NewPCG(uint64(job), 1)), &jobs[job]
		w := walker{tree: l.tree}
		for range linesPerJob {
			start, end := openings[random.IntN(len(openings))].Leafs[random.IntN(2)], openings[random.IntN(len(openings))].Leafs[random.IntN(2)]
			if len(s.lines) > unguidedLines && random.Float64() < guidedShare {
				earlier := &s.lines[random.IntN(len(s.lines))]
				start, end = s.spans[earlier.first].cell, s.spans[earlier.end-1].cell
			}
			if len(around[start]) == 0 || len(around[end]) == 0 {
				continue
			}
			from, to := pointIn(&l.cells[start], around[start], random), pointIn(&l.cells[end], around[end], random)
			if from != to {
				s.add(line{origin: from, direction: to.Sub(from).Unit()}, w.through(from, to.Sub(from).Unit()))
			}
		}
	})
	all, spans := &sight{}, 0
	for _, job := range jobs {
		spans += len(job.spans)
	}
	all.spans = make([]span, 0, spans)
	for _, job := range jobs {
		for _, l := range job.lines {
			all.add(l, job.spans[l.first:l.end])
		}
	}
	return all, err
}

// add keeps a line if it joins cells.
func (s *sight) add(l line, spans []span) {
	if len(spans) < 2 {
		return
	}
	l.first = int32(len(s.spans))
	for _, part := range spans {
		part.line = int32(len(s.lines))
		s.spans = append(s.spans, part)
	}
	l.end = int32(len(s.spans))
	s.lines = append(s.lines, l)
}

// pointIn returns a point of one of a cell's surfaces, or more often of one of its portals. Those are mostly
// near the outline, where the widest views are.
func pointIn(c *cell, portals []geom.Winding, random *rand.Rand) geom.Vec {
	if len(c.points) > 0 && random.Float64() < surfaceShare {
		return c.points[random.IntN(len(c.points))].at
	}
	w := portals[random.IntN(len(portals))]
	i, inward := random.IntN(len(w)), random.Float64()
	return w[i].Lerp(w[(i+1)%len(w)], random.Float64()).Lerp(w.Center(), float64(inward*inward))
}

// A walker follows lines through the tree.
type walker struct {
	tree              *space.Tree
	origin, direction geom.Vec
	spans             []span
}

// through returns, in order, the spans of the line through a point, as far as it stays in open space each way.
func (w *walker) through(origin, direction geom.Vec) []span {
	const far = 4 * geom.MaxCoord
	w.origin, w.direction, w.spans = origin, direction.Neg(), w.spans[:0]
	w.walk(0, geom.OnPlane, far)
	for i, s := range w.spans {
		w.spans[i].from, w.spans[i].to = -s.to, -s.from
	}
	slices.Reverse(w.spans)
	w.direction = direction
	w.walk(0, geom.OnPlane, far)
	return w.spans
}

// sees reports whether nothing solid lies between two points.
func (w *walker) sees(from, to geom.Vec) bool {
	w.origin, w.direction, w.spans = from, to.Sub(from).Unit(), w.spans[:0]
	return w.walk(0, geom.OnPlane, to.Sub(from).Len())
}

// walk adds the spans below a node, nearest first, and reports whether the line got through.
func (w *walker) walk(at int32, from, to float64) bool {
	for at >= 0 {
		node := &w.tree.Nodes[at]
		start, rate := node.Plane.Distance(w.origin), node.Plane.Normal.Dot(w.direction)
		near := 0
		if start+float64(rate*from) < 0 {
			near = 1
		}
		at = node.Children[near]
		if (start+float64(rate*to) < 0) == (near == 1) {
			continue
		}
		crossing := min(max(-start/rate, from), to)
		if !w.walk(at, from, crossing) {
			return false
		}
		at, from = node.Children[1-near], crossing
	}
	// Rounding leaves spans of no length in leaves that the line only touches.
	if to-from < geom.Rounding {
		return true
	}
	leaf := &w.tree.Leafs[^at]
	if leaf.Open && !leaf.Rim {
		w.spans = append(w.spans, span{cell: ^at, from: float32(from), to: float32(to)})
	}
	return leaf.Open
}

// byCell lists the indices of the spans in each cell, up to as many as are needed to choose its cut.
func (s *sight) byCell(cells int) [][]int32 {
	lists := make([][]int32, cells)
	for i := range s.spans {
		if list := &lists[s.spans[i].cell]; len(*list) < mostLinesPerCell {
			*list = append(*list, int32(i))
		}
	}
	return lists
}

// A half says how a cell is cut. back is the new cell behind the plane, or 0 if the cell stays whole.
type half struct {
	plane geom.Plane
	back  int32
}

// divide cuts the spans along with their cells.
func (s *sight) divide(halves []half) {
	spans := make([]span, 0, len(s.spans)+len(s.spans)/2)
	for i := range s.lines {
		l, first := &s.lines[i], int32(len(spans))
		for _, part := range s.spans[l.first:l.end] {
			h := &halves[part.cell]
			if h.back == 0 {
				spans = append(spans, part)
				continue
			}
			start, end := h.plane.Distance(l.at(part.from)), h.plane.Distance(l.at(part.to))
			near, far := part, part
			if start < 0 {
				near.cell = h.back
			} else {
				far.cell = h.back
			}
			if (start < 0) != (end < 0) {
				near.to = part.from + float32(float64(part.to-part.from)*start/(start-end))
				far.from = near.to
				spans = append(spans, far)
			}
			spans = append(spans, near)
		}
		l.first, l.end = first, int32(len(spans))
	}
	s.spans = spans
}
