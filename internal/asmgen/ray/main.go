// Command ray writes the vector kernels of internal/geom/ray, and the two walks of the tree that are made of them.
package main

import (
	"log"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

func main() {
	err := lanes.Generate("../geom/ray/kernel", func(k lanes.Kernel) {
		define := func(name, signature string, body func(generator, []word) word) {
			k.Function(name, signature, func(p []word) word { return body(generator{k, p[0]}, p[1:]) })
		}
		define("prepareSIMD", "(b *Batch, active Set)", func(g generator, p []word) word { g.prepare(p[0]); return 0 })
		define("childrenSIMD", "(b *Batch, n *node) Set", func(g generator, p []word) word { return g.children(p[0]) })
		define("enterSIMD", "(b *Batch, active Set, n *node, child int) Set", func(g generator, p []word) word {
			return g.enter(p[0], field(p[1], "node_sides").At(p[2]))
		})
		define("crossSIMD", "(b *Batch, active Set, f *facet) Set", func(g generator, p []word) word { return g.cross(p[0], p[1]) })
		define("blockedSIMD", "(b *Batch, active Set, t *Tree) Set", func(g generator, p []word) word { return g.blocked(p[0], p[1]) })
		define("closestSIMD", "(b *Batch, active Set, t *Tree) Set", func(g generator, p []word) word { return g.closest(p[0], p[1]) })
	})
	if err != nil {
		log.Fatal(err)
	}
}

type (
	generator struct {
		lanes.Kernel
		batch word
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

// rays returns the address of a field of the batch.
func (g generator) rays(name string) lanes.Address { return field(g.batch, "Batch_"+name) }

func (g generator) and(a, b vector) vector    { return g.Do(lanes.And, a, b) }
func (g generator) atMost(a, b vector) vector { return g.Do(lanes.AtMost, a, b) }
