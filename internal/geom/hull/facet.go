package hull

import "slices"

// maxFacetSides is the room that the engine gives a facet: its face, borders, bevels and back.
const maxFacetSides = 27

// Facet is a flat piece of a patch, as a hull with no thickness.
type Facet struct {
	// Bounds has a margin that covers the rounding of the sides.
	Bounds Box
	// Sides starts with the face and ends with the back, which never stops a trace.
	Sides []Side
}

// Patch is the collision of one curved surface.
type Patch struct {
	Bounds Box
	Facets []Facet
	// Planes counts the distinct planes, which the engine limits.
	Planes int
}

// Fits reports whether an engine can hold the patch.
func (p *Patch) Fits() bool { return len(p.Facets) <= MaxFacets && p.Planes <= MaxPlanes }

// Patch builds the facets. It stops early on a patch that is far beyond the limits.
func (m Mesh) Patch() Patch {
	bounds := m.bounds().Pad(1)
	b := builder{mesh: m, planes: newPlaneSet(bounds), patch: Patch{Bounds: bounds}}
	columns := len(m.rows[0]) - 1
	b.faces = make([][2]int, m.Cells())
	for n := 0; n < len(b.faces) && b.affordable(); n++ {
		c := m.corners(n/columns, n%columns)
		b.faces[n] = [2]int{b.planes.through(c[0], c[1], c[2]), b.planes.through(c[2], c[3], c[0])}
	}
	for n := 0; n < len(b.faces) && b.affordable(); n++ {
		b.addCell(n/columns, n%columns)
	}
	b.patch.Planes = len(b.planes.all)
	return b.patch
}

// corners goes round a cell. Edge k runs from corner k to the next; the diagonal from corner 0 to
// corner 2 leaves edges 0 and 1 to the first triangle, and 2 and 3 to the second.
func (m Mesh) corners(i, j int) [4]Vec {
	return [4]Vec{m.rows[i][j], m.rows[i+1][j], m.rows[i+1][j+1], m.rows[i][j+1]}
}

type builder struct {
	mesh   Mesh
	planes planeSet
	// faces holds the planes of each cell's two triangles.
	faces [][2]int
	patch Patch
}

// affordable bounds the work on a patch that no engine could hold.
func (b *builder) affordable() bool { return len(b.planes.all) <= 4*MaxPlanes }

// face returns the plane of a triangle of a cell, or noPlane beyond an open edge of the mesh.
func (b *builder) face(i, j, triangle int) int {
	rows, columns := len(b.mesh.rows)-1, len(b.mesh.rows[0])-1
	if (i < 0 || i == rows) && !b.mesh.rowsClose || (j < 0 || j == columns) && !b.mesh.columnsClose {
		return noPlane
	}
	return b.faces[(i+rows)%rows*columns+(j+columns)%columns][triangle]
}

func (b *builder) addCell(i, j int) {
	c := b.mesh.corners(i, j)
	own := [2]int{b.face(i, j, 0), b.face(i, j, 1)}
	// A facet's border is its neighbour's plane. Where that is missing or coplanar, it is a plane at right angles to the facet.
	edges := [4]int{b.face(i, j-1, 1), b.face(i+1, j, 1), b.face(i, j+1, 0), b.face(i-1, j, 0)}
	for _, k := range [4]int{0, 2, 3, 1} {
		if face := own[k/2]; edges[k] == noPlane || edges[k] == face {
			edges[k] = b.wall(c[k], c[(k+1)%4], k >= 2, firstPlane(face, own[1-k/2]))
		}
	}
	if own[0] == own[1] {
		b.addFacet(own[0], c[:], edges[:])
		return
	}
	// Where the other triangle has no area, its outer edge lies along the diagonal.
	for t, corners := range [2][]Vec{{c[0], c[1], c[2]}, {c[2], c[3], c[0]}} {
		diagonal := firstPlane(own[1-t], edges[2-2*t])
		if diagonal == noPlane {
			diagonal = b.wall(corners[2], corners[0], false, firstPlane(own[t], own[1-t]))
		}
		b.addFacet(own[t], corners, []int{edges[2*t], edges[2*t+1], diagonal})
	}
}

func firstPlane(plane, fallback int) int {
	if plane == noPlane {
		return fallback
	}
	return plane
}

// wall returns the plane that stands upright on a face along the edge from p to q. Its third point
// is above the end that comes first in the mesh.
func (b *builder) wall(p, q Vec, aboveQ bool, face int) int {
	const height = 4
	if face == noPlane {
		return noPlane
	}
	foot := p
	if aboveQ {
		foot = q
	}
	return b.planes.through(p, q, foot.Add(b.planes.all[face].Normal.Scale(height)))
}

// addFacet adds the part of a face within its borders, unless they fail to enclose it.
func (b *builder) addFacet(face int, corners outline, borders []int) {
	if face == noPlane || slices.Contains(borders, noPlane) {
		return
	}
	var room [maxFacetSides]Side
	sides := append(room[:0], NewSide(b.planes.all[face]))
	shape := square(b.planes.all[face])
	for _, border := range borders {
		side := NewSide(b.planes.all[border])
		if low, high := corners.span(side.Plane); low >= -near && high <= near {
			return
		} else if low >= -near {
			side = flippedSide(side.Plane)
		}
		sides = append(sides, side)
		shape = shape.behind(side.Plane)
	}
	if !shape.bounded() {
		return
	}
	sides = b.addBevels(sides, shape)
	if len(sides) < maxFacetSides {
		sides = append(sides, flippedSide(b.planes.all[face]))
	}
	b.patch.Facets = append(b.patch.Facets, Facet{BoxOf(shape...).Pad(1), slices.Clone(sides)})
}

// addBevels adds the planes that keep a box from catching on the air round a facet's edges.
func (b *builder) addBevels(sides []Side, shape outline) []Side {
	directions := [6]Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {Z: -1}, {Z: 1}}
	bounds := BoxOf(shape...)
	for _, d := range directions {
		if p := (Plane{d, max(d.Dot(bounds.Min), d.Dot(bounds.Max))}); hasRoomFor(sides, p) {
			sides = append(sides, b.planes.side(p))
		}
	}
	for i, corner := range shape {
		edge, length := corner.Sub(shape[(i+1)%len(shape)]).Unit()
		if e := edge.Abs(); length < 0.5 || abs(max(e.X, e.Y, e.Z)-1) < sameNormal {
			continue
		}
		for _, d := range directions {
			normal, sine := edge.Cross(d).Unit()
			p := Plane{normal, corner.Dot(normal)}
			if _, high := shape.span(p); sine < 0.5 || high > near || !hasRoomFor(sides, p) {
				continue
			}
			side := b.planes.side(p)
			if low, _ := shape.span(side.Plane); low < -near {
				sides = append(sides, side)
			}
		}
	}
	return sides
}

// hasRoomFor reports whether a facet can take p, and lacks it in either direction.
func hasRoomFor(sides []Side, p Plane) bool {
	back := p.Flip()
	return len(sides) < maxFacetSides &&
		!slices.ContainsFunc(sides, func(s Side) bool { return s.like(p) || s.like(back) })
}
