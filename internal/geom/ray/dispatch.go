package ray

func (t *Tree) prepare(b *Batch, active Set) {
	if t.simd {
		prepareSIMD(b, active)
	} else {
		prepareGo(b, active)
	}
}

func (t *Tree) children(b *Batch, n *node) Set {
	if t.simd {
		return childrenSIMD(b, n)
	}
	return childrenGo(b, n, new([width]float32))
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

// walkBlocked returns the rays that are not blocked. Like walkClosest, it needs vector kernels.
func (t *Tree) walkBlocked(b *Batch, active Set) Set {
	switch parallel := b.aimBeam(active); {
	case parallel && t.wide:
		return blockedBeamWide(b, active, t)
	case parallel:
		return blockedBeamSIMD(b, active, t)
	case t.wide:
		return blockedWide(b, active, t)
	default:
		return blockedSIMD(b, active, t)
	}
}

func (t *Tree) walkClosest(b *Batch, active Set) Set {
	switch parallel := b.aimBeam(active); {
	case parallel && t.wide:
		return closestBeamWide(b, active, t)
	case parallel:
		return closestBeamSIMD(b, active, t)
	case t.wide:
		return closestWide(b, active, t)
	default:
		return closestSIMD(b, active, t)
	}
}
