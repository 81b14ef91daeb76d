// Package world describes a level as the origin of a player meets it. Every brush and every facet of a
// patch is grown by the player's box, exactly as the engine's collision does, so that the player is a point.
package world

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// Contents says what a place does to a player whose origin is there.
type Contents uint8

// The contents are bits.
const (
	Solid Contents = 1 << iota
	// Low leaves room only to crouch.
	Low
	// Liquid is deep enough to swim in.
	Liquid
	Slime
	// Lava also stands for the triggers that hurt.
	Lava
	DoNotEnter
	// Portal is where the mapper proposes to divide clusters.
	Portal
	// NearLadder is within a few steps of a ladder.
	NearLadder

	Harmful = Slime | Lava
)

// Fill is all that is at a place.
type Fill struct {
	Contents Contents
	// Door is the model of a door, or 0.
	Door uint8
	// Trigger is 1 more than an index of Entities.Triggers, or 0.
	Trigger int32
}

// Has reports whether any of the given contents is there.
func (f Fill) Has(contents Contents) bool { return f.Contents&contents != 0 }

// With returns what is at a place that two fills share.
func (f Fill) With(o Fill) Fill {
	return Fill{f.Contents | o.Contents, max(f.Door, o.Door), max(f.Trigger, o.Trigger)}
}

// Volume is a convex piece of space: the part of Bounds behind all of the Sides, none of which is axial.
type Volume struct {
	Bounds geom.Box
	Sides  []geom.Plane
	Fill   Fill
}

// World is a level, ready for a player that is a point.
type World struct {
	Entities
	Player game.Player
	// Volumes are sorted by shape, so that nothing depends on the order of the brushes.
	Volumes []Volume
	// Bounds holds all the volumes. Below it lies the void.
	Bounds geom.Box
	// Wet says that there is some liquid.
	Wet bool
	// Ladders are sorted by shape.
	Ladders []Ladder

	level query.Compiled
	masks masks
}

// masks holds the game's contents for each thing that matters to a bot.
type masks struct {
	solid, botClip, water, slime, lava, doNotEnter, portal bsp.Contents
	ladder                                                 bsp.SurfaceFlags
}

func masksOf(profile *game.Profile) masks {
	of := func(parm string) bsp.Contents { return profile.Parms[parm].Set.Contents }
	return masks{
		solid: bsp.ContentsSolid | of("playerclip") | of("botclip"),
		water: of("water"), slime: of("slime"), lava: of("lava"), doNotEnter: of("donotenter"), portal: of("clusterportal"),
		botClip: of("botclip"), ladder: profile.Parms["ladder"].Set.Surface,
	}
}

// New grows the shapes of a valid file.
func New(ctx context.Context, file *bsp.File, entities Entities, profile *game.Profile, pool par.Pool) (*World, error) {
	w := &World{Entities: entities, Player: profile.Player, level: query.New(file), masks: masksOf(profile), Bounds: geom.EmptyBox()}
	solids, err := w.solidShapes(ctx, pool)
	if err != nil {
		return nil, err
	}
	w.Ladders = w.findLadders()
	w.Volumes = slices.Concat(w.growSolids(solids), w.markers(), w.ladderMarkers())
	// A brush whose sides cross over holds nothing.
	w.Volumes = slices.DeleteFunc(w.Volumes, func(v Volume) bool { return v.Bounds.Empty() })
	slices.SortFunc(w.Volumes, compareVolumes)
	for i := range w.Volumes {
		w.Bounds, w.Wet = w.Bounds.Union(w.Volumes[i].Bounds), w.Wet || w.Volumes[i].Fill.Has(Liquid)
	}
	return w, nil
}

func compareVolumes(a, b Volume) int {
	if order := a.Bounds.Min.Compare(b.Bounds.Min); order != 0 {
		return order
	}
	return cmp.Or(a.Bounds.Max.Compare(b.Bounds.Max), slices.CompareFunc(a.Sides, b.Sides, comparePlanes),
		cmp.Compare(a.Fill.Contents, b.Fill.Contents), cmp.Compare(a.Fill.Door, b.Fill.Door), cmp.Compare(a.Fill.Trigger, b.Fill.Trigger))
}

func comparePlanes(a, b geom.Plane) int {
	return cmp.Or(a.Normal.Compare(b.Normal), cmp.Compare(a.Dist, b.Dist))
}

// Box returns the player's box around its origin.
func (w *World) Box(crouched bool) geom.Box {
	p := &w.Player
	box := geom.Box{Min: geom.V(-p.Radius, -p.Radius, -p.Feet), Max: geom.V(p.Radius, p.Radius, p.Head)}
	if crouched {
		box.Max.Z = p.CrouchedHead
	}
	return box
}

// Inside reports whether a point is within the level's outer walls.
func (w *World) Inside(p geom.Vec) bool { return w.level.IsOpen(p) }

// PartlyInside reports false only for a box that has no point Inside.
func (w *World) PartlyInside(box geom.Box) bool {
	for leaf := range w.level.World.LeafsInBox(box.Min.Array32(), box.Max.Array32()) {
		if w.level.Leafs[leaf].Cluster >= 0 {
			return true
		}
	}
	return false
}

// Probe says whether a bare point, rather than a player, is in a solid or in a liquid.
func (w *World) Probe(p geom.Vec) (solid, wet bool) {
	contents := w.level.World.PointContents(p.Array32())
	return contents&w.masks.solid != 0, contents&(w.masks.water|w.masks.slime|w.masks.lava) != 0
}

// Sees reports whether no solid brush or patch lies between two bare points.
func (w *World) Sees(from, to geom.Vec) bool {
	return w.level.World.Trace(trace.Query{From: from.Array32(), To: to.Array32(), Mask: w.masks.solid}).Fraction == 1
}

// DropItem returns where an item comes to rest on the world's solid brushes and patches.
func (w *World) DropItem(origin geom.Vec) geom.Vec {
	const radius, depth = 15, 4096
	box := geom.Box{}.Grow(radius)
	return geom.FromArray(w.level.World.Trace(trace.Query{
		From: origin.Array32(), To: origin.Sub(geom.Vec{Z: depth}).Array32(), Min: box.Min.Array32(), Max: box.Max.Array32(), Mask: bsp.ContentsSolid,
	}).End)
}
