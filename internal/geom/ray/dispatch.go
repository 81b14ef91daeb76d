package ray

func (t *Tree) prepare(b *Batch, active Set) {
	var e ends
	if t.simd {
		prepareSIMD(b, active, &e)
	} else {
		prepareGo(b, active, &e)
	}
	b.shaft.set(&e)
}

func (t *Tree) children(s *shaft, n *node, begins *[width]float32) Set {
	if t.simd {
		return childrenSIMD(s, n, n.used, begins)
	}
	return childrenGo(s, n, n.used, begins)
}

func (t *Tree) enter(b *Batch, active Set, n *node, child int) Set {
	if t.simd {
		return enterSIMD(b, active, n, child)
	}
	return enterGo(b, active, n, child)
}

func (t *Tree) cross(b *Batch, active Set, f *facet) Set {
	if t.simd {
		return crossSIMD(b, active, f)
	}
	return crossGo(b, active, f)
}
