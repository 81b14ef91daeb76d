package tree

import (
	"fmt"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// checkSeal reports a leak, and returns the shortest way from the void to an entity.
func (b *builder) checkSeal(c *cells, seeds []placedSeed, faces []face) (sealed bool, line []geom.Vec) {
	if len(seeds) == 0 {
		b.reportLeak(diag.Message{
			ID: "no-entity-inside", Place: b.scene.World().Owner.Place(),
			Text:   "no entity stands in open space, so the inside of the map cannot be told from the outside",
			Remedy: "put a spawn point or a light inside a room",
		})
		return false, nil
	}
	entrances, leaking := c.leaks(seeds)
	if len(leaking) == 0 || c.closeCracks(leaking) {
		return true, nil
	}
	// A leaf can pass through a hole without any portal at the hole, which leaves nothing to point at.
	// A second tree, built from slightly widened faces, has a portal there.
	if finer, err := b.sketch(b.widened(faces)); err == nil {
		if finerEntrances, finerLeaking := finer.leaks(finer.relocate(leaking)); len(finerLeaking) > 0 {
			c, entrances, leaking = finer, finerEntrances, finerLeaking
		}
	}
	routes := c.routesFrom(entrances, anyPortal)
	nearest, least := leaking[0], math.Inf(1)
	for _, seed := range leaking {
		last := routes.steps[seed.leaf]
		if length := last.length + last.at.Sub(seed.Position).Len(); length < least {
			nearest, least = seed, length
		}
	}
	line = routes.lineTo(nearest.leaf, geom.FromArray(*nearest.Place.Position))
	message := b.describeLeak(c, routes, nearest, leaking)
	message.Path = arrays(line)
	b.reportLeak(message)
	return false, line
}

// closeCracks seals a map whose gaps are all narrower than a short edge, and reports whether it did. The portal
// in such a crack is not tiny if its ends are slanted, which makes them longer than the crack is wide.
func (c *cells) closeCracks(leaking []placedSeed) bool {
	near := c.minimumCut(leafsOf(leaking), func(leaf int32) bool { return leaf == void }, anyPortal, areaOf)
	var cracks []*portal
	for leaf := range int32(len(c.Leafs)) {
		if !near[leaf] {
			continue
		}
		for _, p := range c.openings(leaf) {
			if other := p.beyond(leaf); other != void && near[other] {
				continue
			}
			if width := 2 * p.area / p.winding.Perimeter(); width >= geom.ShortEdge {
				return false
			}
			cracks = append(cracks, p)
		}
	}
	for _, p := range cracks {
		p.tiny = true
	}
	return true
}

// leaks returns the ways in from the void, and the seeds that those lead to.
func (c *cells) leaks(seeds []placedSeed) (entrances []step, leaking []placedSeed) {
	outside := make([]bool, len(c.Leafs))
	for i := range c.portals {
		if p := &c.portals[i]; p.front == void && !p.tiny && c.Leafs[p.back].Open {
			entrances = append(entrances, step{leaf: p.back, from: void, at: p.winding.Center()})
			c.flood(outside, []int32{p.back}, anyPortal)
		}
	}
	return entrances, slices.DeleteFunc(slices.Clone(seeds), func(s placedSeed) bool { return !outside[s.leaf] })
}

// relocate finds the leaves of seeds that were placed in another tree.
func (c *cells) relocate(seeds []placedSeed) []placedSeed {
	seeds = slices.Clone(seeds)
	for i := range seeds {
		seeds[i].leaf = c.LeafAt(seeds[i].Position)
	}
	return seeds
}

// widened returns the faces with each edge moved outward a little.
func (b *builder) widened(faces []face) []face {
	wide := make([]face, len(faces))
	for i, f := range faces {
		plane := b.scene.Planes[f.plane]
		w := geom.BaseWinding(plane)
		for _, edge := range f.winding.EdgePlanes(nil, plane.Normal) {
			w = w.Behind(geom.Plane{Normal: edge.Normal, Dist: edge.Dist + leakOverhang}, geom.Rounding)
		}
		wide[i] = f.with(w)
	}
	return wide
}

func (b *builder) reportLeak(m diag.Message) {
	m.Severity = diag.Error
	if b.scene.Options.AllowLeak || b.scene.IgnoreLeaks {
		m.Severity = diag.Warning
	}
	b.log.Add(m)
}

func (b *builder) describeLeak(c *cells, routes route, seed placedSeed, leaking []placedSeed) diag.Message {
	m := diag.Message{ID: "leak", Place: seed.Place}
	if b.inVoid(c, seed.Position) {
		m.Text = fmt.Sprintf("the map leaks: this %s stands outside its walls", seed.Class)
		m.Remedy = "move the entity inside, or enclose it with structural, opaque world brushes"
		m.Notes = b.nonSealing(geom.Box{Min: seed.Position, Max: seed.Position}, routes.lineTo(seed.leaf, seed.Position))
		return m
	}
	near := c.minimumCut(leafsOf(leaking), func(leaf int32) bool { return leaf == void }, anyPortal, areaOf)
	gap := c.gapAt(near, crossing(routes.stepsTo(seed.leaf), near), anyPortal)
	m.Text = fmt.Sprintf("the map leaks: this %s reaches the void through %s", seed.Class, describeGap(gap))
	m.Remedy = "close the gap with a structural, opaque world brush" + diag.SeeLeakFile
	m.Notes, m.Gap = b.notesOnGap(gap), cornersOf(gap)
	return m
}

// inVoid reports whether a point sees the void in most directions.
func (b *builder) inVoid(c *cells, p geom.Vec) bool {
	if !b.bounds.Contains(p) {
		return true
	}
	escapes := 0
	for i := range 27 {
		direction := geom.V(float64(i%3-1), float64(i/3%3-1), float64(i/9-1))
		if i != 13 && c.lineIsOpen(0, p, p.AddScaled(direction, b.bounds.Size().Len())) {
			escapes++
		}
	}
	return escapes > 13
}

// lineIsOpen reports whether a line passes only through open leaves below the node or leaf at.
func (c *cells) lineIsOpen(at int32, from, to geom.Vec) bool {
	if at < 0 {
		return c.Leafs[^at].Open
	}
	node := &c.Nodes[at]
	start, end := node.Plane.Distance(from), node.Plane.Distance(to)
	first := 0
	if start < 0 {
		first = 1
	}
	if (start < 0) == (end < 0) {
		return c.lineIsOpen(node.Children[first], from, to)
	}
	middle := from.Lerp(to, start/(start-end))
	return c.lineIsOpen(node.Children[first], from, middle) && c.lineIsOpen(node.Children[1-first], middle, to)
}
