package geom

import "math"

// Box is an axial bounding box.
type Box struct{ Min, Max Vec }

// EmptyBox returns a box that holds nothing and grows to the first point added.
func EmptyBox() Box {
	const far = math.MaxFloat64 / 4
	return Box{Vec{far, far, far}, Vec{-far, -far, -far}}
}

// BoxOf returns the bounds of some points.
func BoxOf(points []Vec) Box {
	empty := EmptyBox()
	low, high := empty.Min, empty.Max
	for _, p := range points {
		low, high = low.Min(p), high.Max(p)
	}
	return Box{low, high}
}

// Empty reports whether the box holds no point.
func (b Box) Empty() bool { return b.Min.X > b.Max.X || b.Min.Y > b.Max.Y || b.Min.Z > b.Max.Z }

// Add returns the box grown to hold p.
func (b Box) Add(p Vec) Box { return Box{b.Min.Min(p), b.Max.Max(p)} }

// Union returns the smallest box around both.
func (b Box) Union(o Box) Box { return Box{b.Min.Min(o.Min), b.Max.Max(o.Max)} }

// Grow moves each side out by margin.
func (b Box) Grow(margin float64) Box {
	m := Vec{margin, margin, margin}
	return Box{b.Min.Sub(m), b.Max.Add(m)}
}

// Size returns the length of each side.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Center returns the middle point.
func (b Box) Center() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Overlaps reports whether the boxes share a point; touching counts.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X &&
		b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y &&
		b.Min.Z <= o.Max.Z && o.Min.Z <= b.Max.Z
}

// Contains reports whether p is inside the box or on it.
func (b Box) Contains(p Vec) bool { return b.Overlaps(Box{p, p}) }

// Span returns the least and the greatest distance of the box's points from a plane.
func (b Box) Span(p Plane) (low, high float64) {
	middle, reach := p.Distance(b.Center()), float64(p.Normal.Abs().Dot(b.Size())*0.5)
	return middle - reach, middle + reach
}

// Moved returns the box at another place.
func (b Box) Moved(shift Vec) Box { return Box{b.Min.Add(shift), b.Max.Add(shift)} }

// Planes returns the sides, which face out toward -X, +X, -Y, +Y, -Z and +Z.
func (b Box) Planes() (planes [6]Plane) {
	for axis := range 3 {
		planes[2*axis], planes[2*axis+1] = Plane{Axis(axis), b.Min.At(axis)}.Flip(), Plane{Axis(axis), b.Max.At(axis)}
	}
	return planes
}
