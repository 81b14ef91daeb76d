// Command shade writes the vector kernels of light/internal/shade. Each follows its twin in Go step by step.
package main

import (
	"cmp"
	"log"
	"math"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

func main() {
	const prefix = "../../light/internal/shade/kernel"
	if err := cmp.Or(lanes.Generate(prefix, kernels("SIMD")), lanes.GenerateWide(prefix, kernels("Wide"))); err != nil {
		log.Fatal(err)
	}
}

func kernels(suffix string) func(lanes.Kernel) {
	return func(k lanes.Kernel) {
		define := func(name, signature string, body func(generator, []word) word) {
			k.Function(name+suffix, signature, func(p []word) word { return body(generator{k, p[0]}, p) })
		}
		define("aim", "(b *Block, active Set) Set", generator.aim)
		define("point", "(b *Block, active Set) Set", generator.point)
		define("sun", "(b *Block, active Set) Set", generator.sun)
		define("areaStart", "(b *Block, active Set, normal *Vectors) Set", generator.areaStart)
		define("areaEdge", "(b *Block, active Set, normal *Vectors)", generator.areaEdge)
		define("areaEnd", "(b *Block, active Set) Set", generator.areaEnd)
		define("add", "(sum *Vectors, amount *Lanes, active Set, color *Color)", generator.add)
		define("addDirection", "(b *Block, sum, scaled *Vectors, amount *Lanes, active Set)", generator.addDirection)
		define("project", "(b *Block, scaled *Vectors, active Set)", generator.project)
		define("mayReach", "(t *Target, lights *Bounds, active Set) Set", generator.mayReach)
	}
}

type (
	generator struct {
		lanes.Kernel
		block word
	}
	vector = lanes.Vector
	word   = lanes.Word
	triple = lanes.Triple
)

const (
	tiny, short, areaLift = 0x1p-24, 0.125, 8
	// The places of a ray.Batch's arrays, in components.
	origin, direction, far = 0, 3, 7
)

func pointee(p word) lanes.Address { return lanes.Address{Base: p} }

func (g generator) field(name string) lanes.Address {
	return lanes.Address{Base: g.block, Field: "Block_" + name}
}

func (g generator) rays(array int) lanes.Address {
	return g.field("Rays").Plus(array * lanes.Component)
}
func (g generator) term(name string) vector   { return g.Splat(g.field("terms+terms_" + name)) }
func (g generator) term3(name string) triple  { return g.Splat3(g.field("terms+terms_"+name), 4) }
func (g generator) atMost(a, b vector) vector { return g.Do(lanes.AtMost, a, b) }
func (g generator) and(a, b vector) vector    { return g.Do(lanes.And, a, b) }

func (g generator) abs(v vector) vector { return g.Do(lanes.AndNot, v, g.Constant(1<<31)) }

func (g generator) store3(to lanes.Address, v triple) {
	for axis := range v {
		g.Store(to.Plus(axis*lanes.Component), v[axis])
	}
}

func (g generator) each(op lanes.Op, a, b triple) triple {
	return triple{g.Do(op, a[0], b[0]), g.Do(op, a[1], b[1]), g.Do(op, a[2], b[2])}
}

func (g generator) scale(a triple, k vector) triple { return g.each(lanes.Mul, a, triple{k, k, k}) }

func (g generator) unit(a triple) (triple, vector) {
	length := g.Sqrt(g.Dot(a, a))
	return g.scale(a, g.Do(lanes.Div, g.Number(1), g.Max(length, g.Number(tiny)))), length
}

func (g generator) cosine(lane word, toLight triple) vector {
	c := g.Dot(g.Load3(g.field("Normal").At(lane)), toLight)
	return g.Max(c, g.Mul(c, g.term("flip")), g.term("floor"))
}

// keep stores an amount and tests it against the cut-off.
func (g generator) keep(lane word, amount vector) vector {
	g.Store(g.field("Amount").At(lane), amount)
	return g.atMost(g.term("least"), amount)
}

func (g generator) aim(p []word) word {
	light := g.term3("origin")
	return g.Rows(p[1], func(lane word) vector {
		toLight, distance := g.unit(g.each(lanes.Sub, light, g.Load3(g.rays(origin).At(lane))))
		g.store3(g.rays(direction).At(lane), toLight)
		g.Store(g.rays(far).At(lane), g.Sub(distance, g.Number(short)))
		cosine := g.cosine(lane, toLight)
		g.Store(g.field("Amount").At(lane), cosine)
		return g.and(g.and(g.atMost(g.Number(tiny), distance), g.atMost(distance, g.term("reach"))), g.atMost(g.Number(0), cosine))
	})
}

func (g generator) point(p []word) word {
	nearest := g.Number(16 * 16)
	return g.Rows(p[1], func(lane word) vector {
		distance := g.Add(g.Load(g.rays(far).At(lane)), g.Number(short))
		square := g.Max(g.Add(g.Mul(distance, distance), g.term("extra")), nearest)
		return g.keep(lane, g.Do(lanes.Div, g.Mul(g.term("power"), g.Load(g.field("Amount").At(lane))), square))
	})
}

func (g generator) sun(p []word) word {
	axis := g.term3("axis")
	return g.Rows(p[1], func(lane word) vector {
		g.store3(g.rays(direction).At(lane), axis)
		g.Store(g.rays(far).At(lane), g.term("reach"))
		return g.keep(lane, g.Mul(g.term("power"), g.cosine(lane, axis)))
	})
}

func (g generator) areaStart(p []word) word {
	axis := g.term3("axis")
	return g.Rows(p[1], func(lane word) vector {
		point := g.Load3(g.rays(origin).At(lane))
		height := g.Dot(g.each(lanes.Sub, point, g.term3("origin")), axis)
		point = g.each(lanes.Add, point, g.scale(axis, g.Max(g.Sub(g.Number(areaLift), height), g.Number(0))))
		g.store3(g.field("viewpoint").At(lane), point)
		corner, _ := g.unit(g.each(lanes.Sub, g.term3("corner"), point))
		g.store3(g.field("corner").At(lane), corner)
		g.Store(g.field("Amount").At(lane), g.Number(0))
		askew := g.atMost(g.Dot(g.Load3(pointee(p[2]).At(lane)), axis), g.term("coplanar"))
		return g.and(g.atMost(g.Number(-1), height), g.Do(lanes.Or, g.atMost(g.Number(3), height), askew))
	})
}

func (g generator) areaEdge(p []word) word {
	one := g.Number(1)
	g.Rows(p[1], func(lane word) vector {
		next, _ := g.unit(g.each(lanes.Sub, g.term3("corner"), g.Load3(g.field("viewpoint").At(lane))))
		last := g.Load3(g.field("corner").At(lane))
		g.store3(g.field("corner").At(lane), next)
		var across triple
		for axis := range across {
			a, b := (axis+1)%3, (axis+2)%3
			across[axis] = g.Sub(g.Mul(last[a], next[b]), g.Mul(last[b], next[a]))
		}
		cosine, facing := g.Dot(last, next), g.Dot(across, g.Load3(pointee(p[2]).At(lane)))
		y, ratio := g.Sub(one, g.abs(cosine)), g.Number(0.0673061)
		for _, coefficient := range []float32{-0.0591942, 0.1073623, 0.1210047, 0.3342942, 1} {
			ratio = g.Add(g.Mul(ratio, y), g.Number(coefficient))
		}
		// Only a point close to an edge sees it under an obtuse angle, so most rows skip the root and the division.
		obtuse := g.atMost(cosine, g.Number(0))
		g.If(g.Bits(obtuse), func() {
			sine := g.Sqrt(g.Max(g.Mul(y, g.Sub(g.Number(2), y)), g.Number(tiny)))
			g.Replace(ratio, obtuse, g.Sub(g.Do(lanes.Div, g.Number(math.Pi), sine), ratio))
		})
		g.Store(g.field("Amount").At(lane), g.Add(g.Load(g.field("Amount").At(lane)), g.Mul(ratio, facing)))
		return 0
	})
	return 0
}

func (g generator) areaEnd(p []word) word {
	gain := g.Mul(g.term("power"), g.Number(1/(2*math.Pi)))
	return g.Rows(p[1], func(lane word) vector {
		amount := g.Mul(g.Load(g.field("Amount").At(lane)), gain)
		return g.keep(lane, g.Max(amount, g.Mul(amount, g.term("flip"))))
	})
}

// accumulate adds to the members' sums alone, whatever the other lanes hold.
func (g generator) accumulate(sum lanes.Address, v triple, members vector) {
	g.store3(sum, g.each(lanes.Add, g.Load3(sum), g.each(lanes.And, v, triple{members, members, members})))
}

func (g generator) add(p []word) word {
	color := g.Splat3(pointee(p[3]), 4)
	g.Rows(p[2], func(lane word) vector {
		g.accumulate(pointee(p[0]).At(lane), g.scale(color, g.Load(pointee(p[1]).At(lane))), g.Members(p[2], lane))
		return 0
	})
	return 0
}

func (g generator) addDirection(p []word) word {
	g.Rows(p[4], func(lane word) vector {
		beam := g.scale(g.Load3(g.rays(direction).At(lane)), g.Load(pointee(p[3]).At(lane)))
		g.store3(pointee(p[2]).At(lane), beam)
		g.accumulate(pointee(p[1]).At(lane), g.scale(beam, g.term("power")), g.Members(p[4], lane))
		return 0
	})
	return 0
}

func (g generator) project(p []word) word {
	zero := g.Number(0)
	g.Rows(p[2], func(lane word) vector {
		along := g.Dot(g.Load3(pointee(p[1]).At(lane)), g.Load3(g.field("Normal").At(lane)))
		g.Store(g.field("Amount").At(lane), g.Max(along, zero))
		return 0
	})
	return 0
}
