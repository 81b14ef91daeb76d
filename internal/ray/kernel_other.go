package ray

func hasSIMD() bool { return false }

func (t *Tree) prepare(b *Batch, active Set) {
	var e ends
	prepareGo(b, active, &e)
	b.shaft.set(&e)
}

func (t *Tree) children(s *shaft, n *node, begins *[width]float32) uint32 {
	return childrenGo(s, n, begins) & n.used
}

func (t *Tree) enter(b *Batch, active Set, n *node, child int) Set {
	return enterGo(b, active, n, child)
}

func (t *Tree) cross(b *Batch, active Set, f *facet) Set { return crossGo(b, active, f) }
