package model

import (
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// aseObject is one mesh of an ASE. Its points are already in the model's frame.
type aseObject struct {
	name     string
	material int
	points   []geom.Vec
	sts      [][2]float64
	colors   [][4]float64
	faces    []aseFace
	// normals is keyed by face and point. Where an exporter gives a point one normal for all its faces, as
	// q3map2 does, the face is anyFace.
	normals map[[2]int]geom.Vec
}

const anyFace = -1

func (o *aseObject) setNormal(face, point int, normal geom.Vec) {
	if o.normals == nil {
		o.normals = map[[2]int]geom.Vec{}
	}
	o.normals[[2]int{face, point}], o.normals[[2]int{anyFace, point}] = normal, normal
}

type aseFace struct {
	points, sts, colors [3]int
	smoothing           uint64
	material            int
}

func (o *aseObject) weld(w *welder, materials []aseMaterial) error {
	triangles := make([]triangle, len(o.faces))
	for i, face := range o.faces {
		if slices.Max(face.points[:]) >= len(o.points) || slices.Max(face.sts[:]) >= max(len(o.sts), 1) ||
			slices.Max(face.colors[:]) >= max(len(o.colors), 1) {
			return fmt.Errorf("face %d of object %.40q names a vertex that does not exist", i, o.name)
		}
		for c := range 3 {
			triangles[i][c] = o.corner(i, c)
		}
	}
	if !normalsFit(triangles) {
		o.smooth(triangles)
	}
	for i, t := range triangles {
		m := o.materialOf(materials, o.faces[i].material)
		m.bitmap.apply(&t)
		w.add(o.name, m.shader(), t)
	}
	return nil
}

func (o *aseObject) corner(number, c int) geom.Vertex {
	face := &o.faces[number]
	normal, ok := o.normals[[2]int{number, face.points[c]}]
	if !ok {
		normal = o.normals[[2]int{anyFace, face.points[c]}]
	}
	v := geom.Vertex{Position: o.points[face.points[c]], Normal: normal, Color: white()}
	if len(o.sts) > 0 {
		v.ST = o.sts[face.sts[c]]
	}
	if len(o.colors) > 0 {
		v.Color = o.colors[face.colors[c]]
	}
	return v
}

// materialOf takes a face's material number modulo the number of submaterials, as 3ds Max does.
func (o *aseObject) materialOf(materials []aseMaterial, sub int) *aseMaterial {
	if o.material < 0 || o.material >= len(materials) {
		return &aseMaterial{}
	}
	m := &materials[o.material]
	if len(m.subs) > 0 {
		return &m.subs[sub%len(m.subs)]
	}
	return m
}

// normalsFit reports whether the file's normals mostly face as their triangles do. They may be absent, and
// 3ds Max does not rotate them with their object.
func normalsFit(triangles []triangle) bool {
	const leastMeanCosine = 0.7
	var agreement, area float64
	for i := range triangles {
		t := &triangles[i]
		normal := t.areaNormal()
		agreement += normal.Dot(t[0].Normal.Add(t[1].Normal).Add(t[2].Normal).Unit())
		area += normal.Len()
	}
	return agreement > leastMeanCosine*area
}

// smooth gives each corner the mean normal of the faces at that place that share a smoothing group
// with its own. A face in no group stays flat.
func (o *aseObject) smooth(triangles []triangle) {
	type share struct {
		groups uint64
		normal geom.Vec
	}
	// This bounds the different sets of smoothing groups at one position. Real models have fewer, and the
	// time grows with the square of their number.
	const maxShares = 64
	shares := map[geom.Vec][]share{}
	for i := range triangles {
		groups, normal := o.faces[i].smoothing, triangles[i].areaNormal()
		for _, v := range triangles[i] {
			list := shares[v.Position]
			if k := slices.IndexFunc(list, func(s share) bool { return s.groups == groups }); k >= 0 {
				list[k].normal = list[k].normal.Add(normal)
			} else if len(list) < maxShares {
				shares[v.Position] = append(list, share{groups, normal})
			}
		}
	}
	for i := range triangles {
		for c := range triangles[i] {
			v := &triangles[i][c]
			v.Normal = geom.Vec{}
			for _, s := range shares[v.Position] {
				if s.groups&o.faces[i].smoothing != 0 {
					v.Normal = v.Normal.Add(s.normal)
				}
			}
		}
	}
}
