// Package query answers questions about a finished .bsp file: where things lie in its tree, what it draws, and what its
// entities mean to the game. The verifier relies on it, so it must share no code with the stages that make the file's
// geometry.
package query

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// Compiled is a valid file together with its collision world.
type Compiled struct {
	*bsp.File
	World *trace.World
}

// New prepares a valid file for questions.
func New(f *bsp.File) Compiled { return Compiled{f, trace.New(f)} }

// GameContents returns the contents that a format's games can tell apart. The others only steer compilers.
func GameContents(format bsp.Format) bsp.Contents {
	return ^format.Contents(bsp.ContentsDetail | bsp.ContentsStructural | bsp.ContentsTranslucent)
}

// Has reports whether one of a file's shaders has any of some contents, which are given as Quake III's.
func Has(f *bsp.File, shader int32, contents bsp.Contents) bool {
	return f.Shaders[shader].Contents&f.Format.Contents(contents) != 0
}

// Flagged is Has for surface flags.
func Flagged(f *bsp.File, shader int32, flags bsp.SurfaceFlags) bool {
	return f.Shaders[shader].Flags&f.Format.SurfaceFlags(flags) != 0
}

// Mask returns a format's form of trace.MaskPlayer or trace.MaskShot. Raven's games add their terrain to both.
func Mask(format bsp.Format, mask bsp.Contents) bsp.Contents {
	const terrain = 0x1000
	if format == bsp.RBSP {
		return format.Contents(mask) | terrain
	}
	return mask
}

// Part returns the records in a range.
func Part[T any](all []T, r bsp.Range) []T { return all[r.First:r.End()] }

// Box returns the box between two stored corners.
func Box[T float32 | int32](low, high [3]T) geom.Box {
	return geom.Box{Min: geom.FromArray(low), Max: geom.FromArray(high)}
}

// PlayerMove returns the trace of a Quake III player's box between two places.
func (c Compiled) PlayerMove(from, to [3]float32) trace.Query {
	return trace.Query{From: from, To: to, Min: [3]float32{-15, -15, -24}, Max: [3]float32{15, 15, 32}, Mask: Mask(c.Format, trace.MaskPlayer)}
}

// LeafAt returns the index of the leaf that holds a point.
func (c Compiled) LeafAt(p geom.Vec) int32 { return int32(c.World.LeafAt(p.Array32())) }

// IsOpen reports whether a point lies in a leaf that is not solid. It may still be in a detail brush.
func (c Compiled) IsOpen(p geom.Vec) bool { return c.Leafs[c.LeafAt(p)].Cluster >= 0 }

// IsClear reports whether a point lies in an open leaf and in no solid brush.
func (c Compiled) IsClear(p geom.Vec) bool {
	return c.IsOpen(p) && c.World.PointContents(p.Array32())&bsp.ContentsSolid == 0
}

// Plane returns one of the file's planes.
func (c Compiled) Plane(index int32) geom.Plane {
	return geom.Plane{Normal: geom.FromArray(c.Planes[index].Normal), Dist: float64(c.Planes[index].Dist)}
}

// BrushPlanes returns the planes of a brush's sides.
func (c Compiled) BrushPlanes(b bsp.Brush) []geom.Plane {
	planes := make([]geom.Plane, 0, b.Sides.Count)
	for _, side := range Part(c.Sides, b.Sides) {
		planes = append(planes, c.Plane(side.Plane))
	}
	return planes
}

// BrushBounds returns the box that the engine reads from a brush's first six sides.
func (c Compiled) BrushBounds(b bsp.Brush) geom.Box {
	d := func(side int32) float64 { return float64(c.Planes[c.Sides[b.Sides.First+side].Plane].Dist) }
	return geom.Box{Min: geom.V(d(0), d(2), d(4)).Neg(), Max: geom.V(d(1), d(3), d(5))}
}

// Clip cuts a polygon or a volume by the tree below a node, and visits the piece in each leaf, front
// first. The caller's split returns nil for a side that gets nothing, and so sets the tolerance.
func Clip[Shape ~[]E, E any](c Compiled, node int32, s Shape, split func(Shape, geom.Plane) (front, back Shape), visit func(leaf int32, piece Shape)) {
	for s != nil && node >= 0 {
		n := &c.Nodes[node]
		front, back := split(s, c.Plane(n.Plane))
		Clip(c, n.Children[0], front, split, visit)
		node, s = n.Children[1], back
	}
	if s != nil {
		visit(-1-node, s)
	}
}
