package atlas

import (
	"cmp"
	"context"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// Lattice is the nodes: every second sample each way, and all those that do not lie between two others. Light that
// changes slowly is worked out at the nodes only, and interpolated.
type Lattice struct {
	// Nodes has the sample of each node, and NodeOf the nearest node to each sample.
	Nodes, NodeOf []int32
	// Groups are blocks of the samples that are nodes.
	Groups []Block
}

// Spacing says which samples are nodes.
type Spacing uint8

// EveryTexel is the slow twin of EverySecondTexel, for tests to compare with.
const (
	NoLattice Spacing = iota
	EveryTexel
	EverySecondTexel
)

// IsNode reports whether a sample is a node.
func (p Points) IsNode(sample int32) bool { return p[sample].between == 0 }

// pair returns the two samples that one lies between, the nearer first. A node stands for both.
func (p Points) pair(sample int32) (a, b int32) {
	s := &p[sample]
	if s.between == 0 {
		return sample, sample
	}
	way := (s.between - 1) & 3
	return sample + int32(s.links[way]), sample + int32(s.links[way^1])
}

// Around returns the four nodes whose mean stands for a sample. Some of them, or all, may be the same.
func (s *Samples) Around(sample int32) [4]int32 {
	first, second := s.Points.pair(sample)
	a, b := s.Points.pair(first)
	c, d := s.Points.pair(second)
	return [4]int32{s.NodeOf[a], s.NodeOf[b], s.NodeOf[c], s.NodeOf[d]}
}

// Mean returns the mean of the values at four nodes. Where they are one node, it is exactly that node's.
func Mean(values []rgb.Color, nodes [4]int32) rgb.Color {
	return values[nodes[0]].Add(values[nodes[1]]).Add(values[nodes[2]].Add(values[nodes[3]])).Scale(0.25)
}

// NextNode returns the node that follows another one way, or None.
func (s *Samples) NextNode(node int32, way int) int32 {
	next := s.Points.smoothLink(s.Nodes[node], way)
	if next != None && !s.Points.IsNode(next) {
		next = s.Points.smoothLink(next, way)
	}
	if next == None {
		return None
	}
	return s.NodeOf[next]
}

// smoothLink is Link, unless only one of the two samples is covered. The view changes too sharply there for light to
// be interpolated or blurred.
func (p Points) smoothLink(sample int32, way int) int32 {
	if next := p.Link(sample, way); next != None && p[next].covered == p[sample].covered {
		return next
	}
	return None
}

// chooseBetween makes a sample in an odd column or row lie between its neighbours, if they can stand for it. The one
// that counts as nearer is on either side in turn, or else light would drift one way with every bounce.
func (p Points) chooseBetween(sample int32, x, y int) {
	switch {
	case x&1 == 1 && p.liesBetween(sample, 0):
		p[sample].between = 1 + uint8(x>>1&1)
	case y&1 == 1 && p.liesBetween(sample, 1):
		p[sample].between = 3 + uint8(y>>1&1)
	}
}

// liesBetween reports whether a sample has both neighbours along an axis, and no wall beside it that neither of them has.
func (p Points) liesBetween(sample int32, axis int) bool {
	a, b := p.smoothLink(sample, 2*axis), p.smoothLink(sample, 2*axis+1)
	if a == None || b == None {
		return false
	}
	alone := func(way int) bool { return p[sample].links[way] == 0 && p[a].links[way] != 0 && p[b].links[way] != 0 }
	return !alone(2-2*axis) && !alone(3-2*axis)
}

// newLattice numbers the nodes in the order of their samples, and groups them.
func newLattice(ctx context.Context, pool par.Pool, s *Samples) (*Lattice, error) {
	l, firsts := &Lattice{NodeOf: make([]int32, len(s.Points))}, make([]int32, len(s.batches)+1)
	for i := range s.batches {
		firsts[i+1] = firsts[i]
		for _, r := range s.batches[i].runs {
			firsts[i+1] += r.nodes
		}
	}
	l.Nodes = make([]int32, firsts[len(s.batches)])
	err := pool.For(ctx, len(s.batches), func(i int) {
		b, node := &s.batches[i], firsts[i]
		for sample := b.first; sample < b.first+b.count; sample++ {
			if s.Points.IsNode(sample) {
				l.Nodes[node], l.NodeOf[sample] = sample, node
				node++
			}
		}
		for sample := b.first; sample < b.first+b.count; sample++ {
			nearer, _ := s.Points.pair(sample)
			nearest, _ := s.Points.pair(nearer)
			l.NodeOf[sample] = l.NodeOf[nearest]
		}
	})
	groups, selectErr := s.Select(ctx, pool, s.Points.IsNode)
	l.Groups = groups
	return l, cmp.Or(err, selectErr)
}
