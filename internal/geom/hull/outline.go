package hull

import "github.com/gobsp/gobsp/internal/geom"

// worldReach is the half-size, in map units, of the square that a facet is cut from.
const worldReach = 65535

// An outline is the convex polygon of a facet.
type outline []Vec

// square returns a polygon on the plane that spans the world.
func square(p Plane) outline {
	up := Vec{Z: 1}
	if n := p.Normal.Abs(); n.Z > n.X && n.Z > n.Y {
		up = Vec{X: 1}
	}
	up, _ = up.Sub(p.Normal.Scale(up.Dot(p.Normal))).Unit()
	right := up.Cross(p.Normal).Scale(worldReach)
	up = up.Scale(worldReach)
	center := p.Normal.Scale(p.Dist)
	west, east := center.Sub(right), center.Add(right)
	return outline{west.Add(up), east.Add(up), east.Sub(up), west.Sub(up)}
}

// span returns the least and the greatest distance of the corners from a plane.
func (o outline) span(p Plane) (low, high float32) {
	low, high = worldReach, -worldReach
	for _, v := range o {
		d := p.Distance(v)
		low, high = geom.Lesser(low, d), geom.Greater(high, d)
	}
	return low, high
}

// behind returns the part behind a plane, or nil if no corner is clearly there.
func (o outline) behind(p Plane) outline {
	low, high := o.span(p)
	if low >= -near {
		return nil
	}
	if high <= near {
		return o
	}
	out := make(outline, 0, len(o)+1)
	for i, a := range o {
		b := o[(i+1)%len(o)]
		da, db := p.Distance(a), p.Distance(b)
		if da <= near {
			out = append(out, a)
		}
		if da > near && db < -near || da < -near && db > near {
			out = append(out, p.snap(a.Lerp(b, da/(da-db))))
		}
	}
	return out
}

// snap puts a point exactly on the plane, if that is axial.
func (p Plane) snap(v Vec) Vec {
	point := v.Array()
	for axis, n := range p.Normal.Array() {
		if abs(n) == 1 {
			point[axis] = n * p.Dist
		}
	}
	return V(point)
}

// bounded reports whether cutting has left a polygon of a believable size.
func (o outline) bounded() bool {
	b := BoxOf(o...)
	size := b.Max.Sub(b.Min)
	return len(o) > 0 && max(size.X, size.Y, size.Z) <= worldReach &&
		max(b.Min.X, b.Min.Y, b.Min.Z) < worldReach && min(b.Max.X, b.Max.Y, b.Max.Z) > -worldReach
}
