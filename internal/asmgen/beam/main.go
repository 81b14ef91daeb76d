// Command beam writes the vector kernels of vis/internal/beam. Each follows its Go twin of the same name.
package main

import (
	"log"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

func main() {
	err := lanes.Generate("../../vis/internal/beam/kernel", func(k lanes.Kernel) {
		define := func(name, signature string, body func(generator, []word) word) {
			k.Function(name, signature, func(p []word) word { return body(generator{k, p[0]}, p[1:]) })
		}
		define("narrowVector", "(b *beam, pass *Shape, p *plane, w *window)", generator.narrow)
		define("siftVector", "(w *Walker, targets *target, count int) int", generator.sift)
		define("arriveVector", "(w *Walker, targets *target, count int, path *uint64)", generator.arrive)
	})
	if err != nil {
		log.Fatal(err)
	}
}
