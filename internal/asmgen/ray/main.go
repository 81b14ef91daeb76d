// Command ray writes the vector kernels of internal/geom/ray. Each follows its twin in kernel.go step by step.
package main

import (
	"log"
	"math"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

func main() {
	err := lanes.Generate("../geom/ray/kernel", func(k lanes.Kernel) {
		g := generator{k}
		k.Function("prepareSIMD", "(b *Batch, active Set, e *ends)", g.prepare)
		k.Function("childrenSIMD", "(s *shaft, n *node, used Set, begins *[width]float32) Set", g.children)
		k.Function("enterSIMD", "(b *Batch, active Set, n *node, child int) Set", g.enter)
		k.Function("crossSIMD", "(b *Batch, active Set, f *facet) Set", g.cross)
	})
	if err != nil {
		log.Fatal(err)
	}
}

type (
	generator struct{ lanes.Kernel }
	vector    = lanes.Vector
	word      = lanes.Word
	triple    = lanes.Triple
)

const (
	signBit = 1 << 31
	// The bytes in one component of a batch, and in one side of a node's children.
	component, side = lanes.Component, 8 * 4
)

func field(base word, name string) lanes.Address { return lanes.Address{Base: base, Field: name} }

func (g generator) prepare(p []word) word {
	b, active, ends := p[0], p[1], field(p[2], "")
	sign, tiny, one, slackPerUnit := g.Constant(signBit), g.Number(0x1p-60), g.Number(1), g.Number(0x1p-22)
	abs := func(v vector) vector { return g.Do(lanes.AndNot, v, sign) }
	magnitude := func(v triple) vector { return g.Add(abs(v[0]), abs(v[1]), abs(v[2])) }
	g.Rows(active, func(lane word) vector {
		ray := func(name string) lanes.Address { return field(b, "Batch_"+name).At(lane) }
		o, d := g.Load3(ray("Origin")), g.Load3(ray("Direction"))
		for axis := range 3 {
			divisor := g.Do(lanes.Or, g.Max(abs(d[axis]), tiny), g.Do(lanes.And, d[axis], sign))
			g.Store(ray("inverse").Plus(axis*component), g.Do(lanes.Div, one, divisor))
			next, last := (axis+1)%3, (axis+2)%3
			g.Store(ray("moment").Plus(axis*component), g.Sub(g.Mul(o[next], d[last]), g.Mul(o[last], d[next])))
		}
		g.Store(ray("length"), magnitude(d))
		g.Store(ray("slack"), g.Mul(magnitude(o), slackPerUnit))
		return 0
	})
	g.bound(b, active, "Batch_Near", ends)
	g.bound(b, active, "Batch_Far", ends.Plus(6*4))
	return 0
}

// bound stores the box around one end of the active rays.
func (g generator) bound(b, active word, end string, box lanes.Address) {
	var low, high triple
	for axis := range 3 {
		low[axis], high[axis] = g.Number(math.MaxFloat32), g.Number(-math.MaxFloat32)
	}
	highest, lowest := g.Number(math.MaxFloat32), g.Number(-math.MaxFloat32)
	g.Rows(active, func(lane word) vector {
		members, t := g.Members(active, lane), g.Load(field(b, end).At(lane))
		neverLow, neverHigh := g.Do(lanes.AndNot, highest, members), g.Do(lanes.AndNot, lowest, members)
		for axis := range 3 {
			ray := func(name string) vector { return g.Load(field(b, name).At(lane).Plus(axis * component)) }
			at := g.Do(lanes.And, g.Add(g.Mul(ray("Batch_Direction"), t), ray("Batch_Origin")), members)
			g.Update(lanes.Min, low[axis], g.Do(lanes.Or, at, neverLow))
			g.Update(lanes.Max, high[axis], g.Do(lanes.Or, at, neverHigh))
		}
		return 0
	})
	for axis := range 3 {
		g.StoreAcross(lanes.Min, box.Plus(4*axis), low[axis])
		g.StoreAcross(lanes.Max, box.Plus(4*axis+12), high[axis])
	}
}

func (g generator) children(p []word) word {
	shaft, sides, used, begins := field(p[0], ""), field(p[1], "node_sides"), p[2], field(p[3], "")
	return g.Rows(used, func(lane word) vector {
		from, to := g.Number(0), g.Number(1)
		for i := range 6 {
			s := g.Splat3(shaft.Plus(12*i), 4)
			start, inverse, limit := s[0], s[1], s[2]
			at := g.Mul(g.Sub(g.Load(sides.Plus(i*side).At(lane)), start), inverse)
			from, to = g.Max(from, g.Min(at, limit)), g.Min(to, g.Max(at, limit))
		}
		g.Store(begins.At(lane), from)
		return g.Do(lanes.AtMost, from, to)
	})
}

func (g generator) enter(p []word) word {
	b, active, sides := p[0], p[1], field(p[2], "node_sides").At(p[3])
	lowSide, highSide := g.Splat3(sides, side), g.Splat3(sides.Plus(3*side), side)
	return g.Rows(active, func(lane word) vector {
		ray := func(name string) lanes.Address { return field(b, "Batch_"+name).At(lane) }
		from, to := g.Load(ray("Near")), g.Load(ray("Far"))
		for axis := range 3 {
			o, inverse := g.Load(ray("Origin").Plus(axis*component)), g.Load(ray("inverse").Plus(axis*component))
			low, high := g.Mul(g.Sub(lowSide[axis], o), inverse), g.Mul(g.Sub(highSide[axis], o), inverse)
			from, to = g.Max(from, g.Min(low, high)), g.Min(to, g.Max(low, high))
		}
		g.Store(ray("entry"), from)
		return g.Do(lanes.AtMost, from, to)
	})
}

// cross passes over the rays twice, as most are done with after the plane.
func (g generator) cross(p []word) word {
	b, active, f := p[0], p[1], p[2]
	ray := func(name string, lane word) lanes.Address { return field(b, "Batch_"+name).At(lane) }
	normal, dist := g.Splat3(field(f, "facet_normal"), 4), g.Splat(field(f, "facet_dist"))
	inReach := g.Rows(active, func(lane word) vector {
		slope := g.Dot(normal, g.Load3(ray("Direction", lane)))
		t := g.Do(lanes.Div, g.Sub(dist, g.Dot(normal, g.Load3(ray("Origin", lane)))), slope)
		g.Store(ray("slope", lane), slope)
		g.Store(ray("crossing", lane), t)
		return g.Do(lanes.And, g.Do(lanes.AtMost, g.Load(ray("Near", lane)), t), g.Do(lanes.AtMost, t, g.Load(ray("Far", lane))))
	})
	sign, slack := g.Constant(signBit), g.Splat(field(f, "facet_slack"))
	return g.Rows(inReach, func(lane word) vector {
		direction, moment := g.Load3(ray("Direction", lane)), g.Load3(ray("moment", lane))
		flip := g.Do(lanes.And, g.Load(ray("slope", lane)), sign)
		var outside triple
		for e := range outside {
			edge := field(f, "facet_edges").Plus(24 * e)
			hand := g.Add(g.Dot(g.Splat3(edge.Plus(12), 4), direction), g.Dot(g.Splat3(edge, 4), moment))
			outside[e] = g.Do(lanes.Xor, hand, flip)
		}
		allowed := g.Mul(g.Add(slack, g.Load(ray("slack", lane))), g.Load(ray("length", lane)))
		return g.Do(lanes.AtMost, g.Max(outside[0], outside[1:]...), allowed)
	})
}
