// Package area groups the leaves of a tree into the areas that bots route by.
//
// A bot walks in a straight line between any two points of an area, so the floor of an area is convex when
// seen from above. It may have steps and slopes. A liquid's areas are convex leaves, and a jump pad or a
// teleporter is one area.
package area

import (
	"context"
	"math"

	"github.com/gobsp/gobsp/internal/bots/space"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// Map is a world divided into areas. Area 0 stands for all that is solid.
type Map struct {
	*space.Tree
	World  *world.World
	OfLeaf []int32
	Areas  []Area
}

// Area is a group of leaves with one fill.
type Area struct {
	Fill   world.Fill
	Bounds geom.Box
	// Center lies on the floor, if the area has one and is dry.
	Center geom.Vec
	// Floor is the size of the floor as seen from above, in square units.
	Floor float64
	// Borders are the edges of the floor.
	Borders []Border
	// Openings are the faces through which a player swims out of a liquid area.
	Openings []Opening
}

// Border is a straight piece of the edge of a floor.
type Border struct {
	A, B geom.Vec
	// Out is level, and points away from the floor.
	Out geom.Vec
	// Beyond is the area whose floor goes on there within a step, or 0 at a wall or a ledge.
	Beyond int32
}

// Len returns the length as seen from above.
func (b *Border) Len() float64 { return Flat(b.B.Sub(b.A)).Len() }

// Opening is a face between a liquid area and another, or a trigger.
type Opening struct {
	Beyond      int32
	Center, Out geom.Vec
	Size        float64
}

// Flat returns a vector without its height.
func Flat(v geom.Vec) geom.Vec { return geom.Vec{X: v.X, Y: v.Y} }

// Build finds the floors of a tree and joins them into areas. The Map has a tree of its own, in which
// some leaves are divided further.
func Build(ctx context.Context, w *world.World, tree *space.Tree, pool par.Pool) (*Map, error) {
	m := &Map{World: w}
	var floors []floor
	var err error
	if m.Tree, floors, err = findFloors(ctx, tree, pool, w.Player.FloorNormal); err != nil {
		return nil, err
	}
	borders, err := m.findBorders(ctx, floors, pool)
	if err != nil {
		return nil, err
	}
	m.number(floors, m.merge(floors, borders))
	m.addFloors(floors, borders)
	return m, m.addOpenings(ctx, pool)
}

// fillOf returns what a leaf means to a bot, for which one thing may outweigh another.
func (m *Map) fillOf(leaf int32) world.Fill {
	fill := m.Leaves[leaf].Fill
	if fill.Trigger != 0 && !fill.Has(world.Harmful|world.Low) {
		return world.Fill{Trigger: fill.Trigger}
	}
	fill.Trigger = 0
	return fill
}

// number makes the areas, given the group of each leaf that has a floor.
func (m *Map) number(floors []floor, groups *groups) {
	type key struct {
		fill  world.Fill
		group int32
		block [3]int32
	}
	grounded := make([]bool, len(m.Leaves))
	for i := range floors {
		grounded[floors[i].leaf] = true
	}
	for leaf, below := range m.airOverThinLeaves(floors, grounded) {
		if below != 0 {
			grounded[leaf], groups.parents[leaf] = true, below
		}
	}
	m.OfLeaf, m.Areas = make([]int32, len(m.Leaves)), []Area{{Fill: m.Leaves[0].Fill}}
	numbers := map[key]int32{}
	for i := int32(1); int(i) < len(m.Leaves); i++ {
		leaf, k := &m.Leaves[i], key{fill: m.fillOf(i)}
		switch {
		case k.fill.Trigger != 0:
		case grounded[i] || k.fill.Has(world.Liquid):
			k.group = groups.find(i)
		case k.fill.Has(world.Low):
			// A bot never crouches in the air.
			continue
		default:
			k.block = Block(leaf.Center, airBlock)
		}
		if numbers[k] == 0 {
			numbers[k] = int32(len(m.Areas))
			m.Areas = append(m.Areas, Area{Fill: k.fill, Bounds: leaf.Bounds, Center: leaf.Center})
		}
		m.OfLeaf[i] = numbers[k]
		a := &m.Areas[m.OfLeaf[i]]
		a.Bounds = a.Bounds.Union(leaf.Bounds)
	}
}

// airOverThinLeaves returns, for each leaf of air that begins just above some floors, the leaf of the largest.
// The two must be one area, since the engine looks for a bot's or an item's area a little above the floor.
func (m *Map) airOverThinLeaves(floors []floor, grounded []bool) []int32 {
	below, sizes := make([]int32, len(m.Leaves)), make([]float64, len(m.Leaves))
	var arena geom.Arena
	for i := range floors {
		f, fill := &floors[i], m.fillOf(floors[i].leaf)
		if fill.Has(world.Liquid) {
			continue
		}
		// Most leaves are high, which the first look shows.
		for height, thin := float64(thinLeaf), true; thin && height > Hover; height /= 3 {
			thin = false
			arena.Reset()
			m.Clip(&arena, shifted(&arena, f.outline, geom.Vec{Z: height}), func(air int32, piece geom.Winding) {
				thin = thin || air != f.leaf
				if size := piece.AreaVector().Z; !grounded[air] && m.fillOf(air) == fill && size > max(sizes[air], smallestSpot) {
					below[air], sizes[air] = f.leaf, size
				}
			})
		}
	}
	return below
}

// Block returns the cube of a grid in which a point lies.
func Block(p geom.Vec, size float64) [3]int32 {
	return [3]int32{int32(math.Floor(p.X / size)), int32(math.Floor(p.Y / size)), int32(math.Floor(p.Z / size))}
}

// addFloors gives each area its borders and the size and the middle of its floor.
func (m *Map) addFloors(floors []floor, borders [][]Border) {
	middles, nearest := make([]geom.Vec, len(m.Areas)), make([]float64, len(m.Areas))
	for i := range floors {
		f, own := &floors[i], m.OfLeaf[floors[i].leaf]
		a := &m.Areas[own]
		a.Floor, middles[own] = a.Floor+f.size, middles[own].AddScaled(f.outline.Center(), f.size)
		for _, b := range borders[i] {
			if b.Beyond = m.OfLeaf[b.Beyond]; b.Beyond != own {
				a.Borders = append(a.Borders, b)
			}
		}
	}
	for i := range floors {
		own, center := m.OfLeaf[floors[i].leaf], floors[i].outline.Center()
		a := &m.Areas[own]
		closeness := 1 / (1 + center.Sub(middles[own].Scale(1/a.Floor)).Len())
		if closeness > nearest[own] && !a.Fill.Has(world.Liquid) {
			nearest[own], a.Center = closeness, center.Add(geom.Vec{Z: Hover})
		}
	}
}

func (m *Map) addOpenings(ctx context.Context, pool par.Pool) error {
	return par.ForScratch(ctx, pool, len(m.Leaves), func(arena *geom.Arena, i int) {
		own := m.OfLeaf[i]
		if !m.Areas[own].Fill.Has(world.Liquid) {
			return
		}
		arena.Reset()
		for _, face := range m.Leaves[i].Faces {
			out := face.AreaVector().Unit().Neg()
			m.Clip(arena, shifted(arena, face, out.Scale(nudge)), func(leaf int32, piece geom.Winding) {
				beyond := m.OfLeaf[leaf]
				if fill := m.Areas[beyond].Fill; beyond != own && (fill.Has(world.Liquid) || fill.Trigger != 0) {
					m.Areas[own].Openings = append(m.Areas[own].Openings, Opening{beyond, piece.Center(), out, piece.Area()})
				}
			})
		}
	})
}

// At returns the area that holds a point, which is 0 in solid.
func (m *Map) At(p geom.Vec) int32 { return m.OfLeaf[m.LeafAt(p)] }

// Ground returns the floor within some depth below a point, and its area. The area is 0 if there is none.
func (m *Map) Ground(p geom.Vec, depth float64) (geom.Vec, int32) {
	hit := m.Trace(p, p.Sub(geom.Vec{Z: depth}), world.Solid)
	if own := m.OfLeaf[hit.Leaf]; hit.Normal.Z >= m.World.Player.FloorNormal && m.Areas[own].Floor > 0 {
		return hit.End, own
	}
	return hit.End, 0
}
