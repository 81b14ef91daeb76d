package model

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// maxCorners bounds the time that one polygon can take.
const maxCorners = 512

// triangulate splits a polygon, which may be concave, by ear clipping. It overwrites the slice. A convex
// one becomes a fan from its first corner.
func triangulate(corners []geom.Vertex) []triangle {
	var normal geom.Vec
	for i := 2; i < len(corners); i++ {
		normal = normal.Add((&triangle{corners[0], corners[i-1], corners[i]}).areaNormal())
	}
	var triangles []triangle
	for tip, misses := 1, 0; len(corners) >= 3; {
		n := len(corners)
		tip %= n
		ear := triangle{corners[(tip+n-1)%n], corners[tip], corners[(tip+1)%n]}
		// A polygon that crosses itself may have no ear, and is then cut anyhow.
		if n > 3 && misses < n && !isEar(&ear, corners, normal) {
			tip, misses = tip+1, misses+1
			continue
		}
		if misses < n {
			misses = 0
		}
		triangles = append(triangles, ear)
		corners = slices.Delete(corners, tip, tip+1)
	}
	return triangles
}

func isEar(ear *triangle, corners []geom.Vertex, normal geom.Vec) bool {
	if ear.areaNormal().Dot(normal) <= 0 {
		return false
	}
	a, b, c := ear[0].Position, ear[1].Position, ear[2].Position
	leftOf := func(from, to, p geom.Vec) bool { return to.Sub(from).Cross(p.Sub(from)).Dot(normal) >= 0 }
	for i := range corners {
		if p := corners[i].Position; p != a && p != b && p != c && leftOf(a, b, p) && leftOf(b, c, p) && leftOf(c, a, p) {
			return false
		}
	}
	return true
}
