package model

import "github.com/gobsp/gobsp/internal/geom"

// triangle has its corners anticlockwise, as modelling programs keep them.
type triangle [3]geom.Vertex

// areaNormal points to the triangle's front, and is twice as long as its area.
func (t *triangle) areaNormal() geom.Vec {
	return t[1].Position.Sub(t[0].Position).Cross(t[2].Position.Sub(t[0].Position))
}

// inRange is false for a position that is huge, infinite or not a number.
func (t *triangle) inRange() bool {
	return max(t[0].Position.Len(), t[1].Position.Len(), t[2].Position.Len()) <= maxMagnitude
}

// welder gathers loose triangles into meshes whose equal corners are shared.
type welder struct {
	meshes []Mesh
	byName map[[2]string]int
	known  map[meshVertex]int32
}

type meshVertex struct {
	mesh   int
	vertex geom.Vertex
}

// add drops a triangle with no area. A corner with no normal gets the triangle's.
func (w *welder) add(object, material string, t triangle) {
	flat := t.areaNormal().Unit()
	if flat == (geom.Vec{}) {
		return
	}
	number := w.mesh(object, material)
	mesh := &w.meshes[number]
	for _, v := range [3]geom.Vertex{t[0], t[2], t[1]} {
		v.Normal = v.Normal.Unit()
		if v.Normal == (geom.Vec{}) {
			v.Normal = flat
		}
		index, ok := w.known[meshVertex{number, v}]
		if !ok {
			index = int32(len(mesh.Vertices))
			w.known[meshVertex{number, v}] = index
			mesh.Vertices = append(mesh.Vertices, v)
		}
		mesh.Indexes = append(mesh.Indexes, index)
	}
}

func (w *welder) mesh(object, material string) int {
	if w.byName == nil {
		w.byName, w.known = map[[2]string]int{}, map[meshVertex]int32{}
	}
	number, ok := w.byName[[2]string{object, material}]
	if !ok {
		number = len(w.meshes)
		w.byName[[2]string{object, material}] = number
		w.meshes = append(w.meshes, Mesh{Name: object, Material: material})
	}
	return number
}
