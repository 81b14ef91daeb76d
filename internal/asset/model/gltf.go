package model

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// gltfReader turns the scene of a glTF or GLB file into meshes.
type gltfReader struct {
	*gltfDocument
	name string
	read ReadFile

	ownBuffer []byte
	// These hold what has been loaded, by its number in the file.
	buffers    map[int][]byte
	arrays     map[int]array
	imageNames map[int]string
	images     []Image

	visited []bool
	copies  []gltfCopy
	// These count toward the limits.
	triangles, sparse, bytes int
}

// A gltfCopy is a mesh where one node puts it.
type gltfCopy struct {
	name  string
	mesh  *gltfMesh
	place geom.Affine
}

// The modes of a primitive that make triangles. The others are points and lines.
const gltfTriangles, gltfStrip, gltfFan = 4, 5, 6

// readGLTF counts the triangles of the whole scene before it reads any. It leaves skins, morph targets
// and animations aside.
func readGLTF(data []byte, name string, read ReadFile) ([]Mesh, []Image, error) {
	document, buffer, err := parseGLTF(data)
	if err != nil {
		return nil, nil, err
	}
	r := &gltfReader{
		gltfDocument: document, name: name, read: read, ownBuffer: buffer, visited: make([]bool, len(document.Nodes)),
		buffers: map[int][]byte{}, arrays: map[int]array{}, imageNames: map[int]string{},
	}
	roots, err := r.roots()
	if err != nil {
		return nil, nil, err
	}
	// Y is up in glTF.
	if err := r.visit(roots, geom.Affine{Axes: [3]geom.Vec{geom.Axis(0), geom.Axis(2), geom.Axis(1).Neg()}}); err != nil {
		return nil, nil, err
	}
	var w welder
	for _, c := range r.copies {
		for i := range c.mesh.Primitives {
			if err := r.weld(&w, c, &c.mesh.Primitives[i]); err != nil {
				return nil, nil, fmt.Errorf("mesh %.40q: %w", c.name, err)
			}
		}
	}
	return w.meshes, r.images, nil
}

// roots returns the nodes of the default scene or, in a file without scenes, all that have no parent.
func (r *gltfReader) roots() (roots []int, err error) {
	if len(r.Scenes) > 0 {
		scene, err := gltfItem(r.Scenes, r.Scene, "scene")
		if err != nil {
			return nil, err
		}
		return scene.Nodes, nil
	}
	isChild := map[int]bool{}
	for _, node := range r.Nodes {
		for _, child := range node.Children {
			isChild[child] = true
		}
	}
	for i := range r.Nodes {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

func (r *gltfReader) visit(nodes []int, parent geom.Affine) error {
	for _, number := range nodes {
		node, err := gltfItem(r.Nodes, number, "node")
		if err != nil {
			return err
		}
		if r.visited[number] {
			return fmt.Errorf("node %d has two parents, or lies within itself", number)
		}
		r.visited[number] = true
		place := parent.After(node.place())
		if node.Mesh != nil {
			if err := r.addCopy(node, place); err != nil {
				return err
			}
		}
		if err := r.visit(node.Children, place); err != nil {
			return err
		}
	}
	return nil
}

func (n *gltfNode) place() geom.Affine {
	if m := n.Matrix; m != nil {
		column := func(i int) geom.Vec { return geom.V(m[4*i], m[4*i+1], m[4*i+2]) }
		return geom.Affine{Axes: [3]geom.Vec{column(0), column(1), column(2)}, Shift: column(3)}
	}
	place := geom.Translation(geom.FromArray(n.Translation))
	for i := range place.Axes {
		if n.Scale != nil {
			place.Axes[i] = place.Axes[i].Scale(n.Scale[i])
		}
		if n.Rotation != nil {
			place.Axes[i] = turned(place.Axes[i], *n.Rotation)
		}
	}
	return place
}

// turned rotates a vector by a quaternion of any length.
func turned(v geom.Vec, quaternion [4]float64) geom.Vec {
	axis, w := geom.V(quaternion[0], quaternion[1], quaternion[2]), quaternion[3]
	square := axis.Dot(axis) + float64(w*w)
	if square == 0 {
		return v
	}
	aside := axis.Cross(v).Scale(2 / square)
	return v.AddScaled(aside, w).Add(axis.Cross(aside))
}

func (r *gltfReader) addCopy(node *gltfNode, place geom.Affine) error {
	mesh, err := gltfItem(r.Meshes, *node.Mesh, "mesh")
	if err != nil {
		return err
	}
	for i := range mesh.Primitives {
		count, err := r.countTriangles(&mesh.Primitives[i])
		if err != nil {
			return err
		}
		// A primitive without triangles takes time too.
		r.triangles += min(max(count, 1), maxTriangles+1)
		if r.triangles > maxTriangles {
			return errTooLarge
		}
	}
	r.copies = append(r.copies, gltfCopy{short(cmp.Or(node.Name, mesh.Name)), mesh, place})
	return nil
}

func (p *gltfPrimitive) mode() int { return *cmp.Or(p.Mode, new(gltfTriangles)) }

func (r *gltfReader) countTriangles(p *gltfPrimitive) (int, error) {
	positions, found := p.Attributes["POSITION"]
	if !found {
		return 0, nil
	}
	corners, err := gltfItem(r.Accessors, *cmp.Or(p.Indices, &positions), "accessor")
	switch {
	case err != nil:
		return 0, err
	case p.mode() == gltfTriangles:
		return corners.Count / 3, nil
	case p.mode() == gltfStrip || p.mode() == gltfFan:
		return max(corners.Count, 2) - 2, nil
	}
	return 0, nil
}

// corners returns the places of a triangle's corners, anticlockwise, in the primitive's list.
func (p *gltfPrimitive) corners(i int) [3]int {
	switch p.mode() {
	case gltfStrip:
		return [3]int{i, i + 1 + i%2, i + 2 - i%2}
	case gltfFan:
		return [3]int{0, i + 1, i + 2}
	}
	return [3]int{3 * i, 3*i + 1, 3*i + 2}
}

func (r *gltfReader) attributes(p *gltfPrimitive, texCoord int) (all attributes, err error) {
	for _, wanted := range []struct {
		name  string
		width int
		into  *array
	}{{"POSITION", 3, &all.positions}, {"NORMAL", 3, &all.normals}, {fmt.Sprint("TEXCOORD_", texCoord), 2, &all.sts}, {"COLOR_0", 3, &all.colors}} {
		if number, found := p.Attributes[wanted.name]; found && err == nil {
			*wanted.into, err = r.accessor(number, wanted.width)
		}
	}
	return all, err
}

func (r *gltfReader) weld(w *welder, c gltfCopy, p *gltfPrimitive) error {
	count, err := r.countTriangles(p)
	if count <= 0 {
		return err
	}
	look, err := r.look(p.Material)
	if err != nil {
		return err
	}
	arrays, err := r.attributes(p, look.texCoord)
	var indices array
	if err == nil && p.Indices != nil {
		indices, err = r.accessor(*p.Indices, 1)
	}
	if err != nil {
		return err
	}
	for i := range count {
		var t triangle
		for j, index := range p.corners(i) {
			ok := true
			if p.Indices != nil {
				index, ok = indexAt(&indices, index, arrays.positions.count)
			}
			if !ok {
				return errNoVertex
			}
			t[j] = placed(arrays.vertex(index), c.place, look.mapping)
		}
		if !t.inRange() {
			return errOutOfRange
		}
		if c.place.Determinant() < 0 {
			t[1], t[2] = t[2], t[1]
		}
		w.add(c.name, look.shader, t)
	}
	return nil
}

func placed(v geom.Vertex, place geom.Affine, mapping stMap) geom.Vertex {
	v.Position, v.Normal, v.ST = place.Point(v.Position), place.Gradient(v.Normal), mapping.apply(v.ST)
	if length := v.Normal.Len(); math.IsNaN(length) || math.IsInf(length, 0) {
		v.Normal = geom.Vec{}
	}
	return v
}
