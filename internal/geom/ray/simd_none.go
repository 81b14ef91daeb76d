//go:build purego || !(amd64 || arm64)

package ray

// HasSIMD reports whether this build and this processor can run the kernels that internal/asmgen writes.
func HasSIMD() bool { return false }

func prepareSIMD(b *Batch, active Set, e *ends) { prepareGo(b, active, e) }

func childrenSIMD(s *shaft, n *node, used Set, begins *[width]float32) Set {
	return childrenGo(s, n, used, begins)
}

func enterSIMD(b *Batch, active Set, n *node, child int) Set { return enterGo(b, active, n, child) }

func crossSIMD(b *Batch, active Set, f *facet) Set { return crossGo(b, active, f) }
