package view

import "github.com/gobsp/gobsp/internal/geom"

// polygon is a winding as the page takes it.
type polygon [][3]float32

func polygonOf(w geom.Winding, shift geom.Vec) polygon {
	p := make(polygon, len(w))
	for i := range w {
		p[i] = w[i].Add(shift).Array32()
	}
	return p
}

// shapeEpsilon is the thickness of a plane, for shapes that are only looked at.
const shapeEpsilon = 0.02

// faceWithin returns the part of a plane that is behind all bounds.
func faceWithin(p geom.Plane, bounds []geom.Plane) geom.Winding {
	w := geom.BaseWinding(p)
	for i := 0; i < len(bounds) && w != nil; i++ {
		w = w.Behind(bounds[i], shapeEpsilon)
	}
	return w
}

// facesOf returns the faces of the solid behind some planes.
func facesOf(planes []geom.Plane, shift geom.Vec) (faces []polygon) {
	for _, p := range planes {
		if w := faceWithin(p, planes); w != nil {
			faces = append(faces, polygonOf(w, shift))
		}
	}
	return faces
}
