// Command ray writes the vector kernels of internal/geom/ray, and the walks of the tree that are made of them.
package main

import (
	"cmp"
	"log"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

func main() {
	const prefix = "../geom/ray/kernel"
	err := lanes.Generate(prefix, func(k lanes.Kernel) {
		define(k, "prepareSIMD", "(b *Batch, active Set)", func(g generator, p []word) word { g.prepare(p[0]); return 0 })
		define(k, "childrenSIMD", "(b *Batch, n *node) Set", func(g generator, p []word) word { return g.children(p[0], g.meetShaft) })
		define(k, "enterSIMD", "(b *Batch, active Set, n *node, child int) Set", func(g generator, p []word) word {
			return g.Rows(p[0], g.boxTest(field(p[1], "node_sides").At(p[2])))
		})
		define(k, "crossSIMD", "(b *Batch, active Set, f *facet) Set", func(g generator, p []word) word { return g.cross(p[0], p[1]) })
		define(k, "alongBeamSIMD", "(b *Batch, active Set) Set", func(g generator, p []word) word { return g.alongBeam(p[0]) })
		defineWalks(k, "SIMD")
	})
	if err := cmp.Or(err, lanes.GenerateWide(prefix, func(k lanes.Kernel) { defineWalks(k, "Wide") })); err != nil {
		log.Fatal(err)
	}
}

func define(k lanes.Kernel, name, signature string, body func(generator, []word) word) {
	k.Function(name, signature, func(p []word) word { return body(generator{Kernel: k, batch: p[0]}, p[1:]) })
}

func defineWalks(k lanes.Kernel, suffix string) {
	for _, kind := range []string{"", "Beam"} {
		define(k, "blocked"+kind+suffix, "(b *Batch, active Set, t *Tree) Set", func(g generator, p []word) word {
			g.skipEntry = true
			return (&walk{generator: g, parallel: kind != "", open: p[0], tree: p[1]}).blocked()
		})
		define(k, "closest"+kind+suffix, "(b *Batch, active Set, t *Tree) Set", func(g generator, p []word) word {
			return (&walk{generator: g, parallel: kind != "", open: p[0], tree: p[1]}).closest()
		})
	}
}

type (
	generator struct {
		lanes.Kernel
		batch word
		// skipEntry says that nothing reads the t at which a ray enters a box.
		skipEntry bool
	}
	vector = lanes.Vector
	word   = lanes.Word
	triple = lanes.Triple
)

const (
	signBit = 1 << 31
	width   = 8
	// The bytes in one component of a batch, and in one side of a node's children.
	component, side = lanes.Component, width * 4
)

func field(base word, name string) lanes.Address { return lanes.Address{Base: base, Field: name} }

// narrow returns a generator whose vectors are no wider than a node.
func (g generator) narrow() generator {
	g.Machine = g.Narrow()
	return g
}

// rays returns the address of a field of the batch.
func (g generator) rays(name string) lanes.Address { return field(g.batch, "Batch_"+name) }

func (g generator) and(a, b vector) vector    { return g.Do(lanes.And, a, b) }
func (g generator) atMost(a, b vector) vector { return g.Do(lanes.AtMost, a, b) }
