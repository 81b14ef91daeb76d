package vis

import "github.com/gobsp/gobsp/internal/entity"

// farPlane hides portals from each other by distance. The zero value hides none.
type farPlane entity.FarPlane

// near has a bit for each of up to 64 sources that the far plane does not part from the target.
func (f farPlane) near(sources []opening, target *opening) uint64 {
	near := ^uint64(0)
	for i := 0; i < len(sources) && f.Distance > 0; i++ {
		if f.parts(&sources[i], target) {
			near &^= 1 << i
		}
	}
	return near
}

// parts reports whether the portals are too far apart. The sky shows at any distance.
func (f farPlane) parts(a, b *opening) bool {
	if a.sky || b.sky {
		return false
	}
	apart, radii := a.center.Sub(b.center).Len(), a.radius+b.radius
	switch f.Mode {
	case 'o':
		return apart > f.Distance
	case 'r':
		return radii > f.Distance
	case 'e':
		return apart+radii > 2*f.Distance
	}
	return apart-radii > f.Distance
}
