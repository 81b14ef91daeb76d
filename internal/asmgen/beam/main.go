// Command beam writes the AVX2 kernels of vis/internal/beam. Each follows its Go twin of the same name.
package main

import (
	"log"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

func main() {
	if err := generate("../../vis/internal/beam/kernel_amd64.s"); err != nil {
		log.Fatal(err)
	}
}

func generate(path string) error {
	g := &generator{Context: build.NewContext(), constants: map[float32]operand.Mem{}}
	g.ConstraintExpr("!purego")
	function := func(name, signature string, body func()) {
		g.Function(name)
		g.Attributes(attr.NOSPLIT)
		g.SignatureExpr(signature)
		body()
	}
	function("narrowVector", "func(b, pass, p, w uint64)", g.narrow)
	function("siftVector", "func(w, targets, count uint64) uint64", g.sift)
	function("arriveVector", "func(w, targets, count, path uint64)", g.arrive)
	return lanes.WriteAvo(path, g.Context)
}
