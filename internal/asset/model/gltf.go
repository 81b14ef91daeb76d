package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/gltf"
)

// gltfReader turns the scene of a glTF or GLB file into meshes.
type gltfReader struct {
	*gltf.Document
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
	mesh  *gltf.Mesh
	place geom.Affine
}

// readGLTF counts the triangles of the whole scene before it reads any. It leaves skins, morph targets
// and animations aside.
func readGLTF(data []byte, name string, read ReadFile) ([]Mesh, []Image, error) {
	document, buffer, err := gltf.Parse(data)
	if err == nil {
		err = checkExtensions(document)
	}
	if err != nil {
		return nil, nil, err
	}
	r := &gltfReader{
		Document: document, name: name, read: read, ownBuffer: buffer, visited: make([]bool, len(document.Nodes)),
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
		place := parent.After(placeOf(node))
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

func placeOf(n *gltf.Node) geom.Affine {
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

func (r *gltfReader) addCopy(node *gltf.Node, place geom.Affine) error {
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

func modeOf(p *gltf.Primitive) int { return *cmp.Or(p.Mode, new(gltf.Triangles)) }

func (r *gltfReader) countTriangles(p *gltf.Primitive) (int, error) {
	positions, found := p.Attributes["POSITION"]
	if !found {
		return 0, nil
	}
	corners, err := gltfItem(r.Accessors, *cmp.Or(p.Indices, &positions), "accessor")
	switch {
	case err != nil:
		return 0, err
	case modeOf(p) == gltf.Triangles:
		return corners.Count / 3, nil
	case modeOf(p) == gltf.Strip || modeOf(p) == gltf.Fan:
		return max(corners.Count, 2) - 2, nil
	}
	return 0, nil
}

// cornersOf returns the places of a triangle's corners, anticlockwise, in the primitive's list.
func cornersOf(p *gltf.Primitive, i int) [3]int {
	switch modeOf(p) {
	case gltf.Strip:
		return [3]int{i, i + 1 + i%2, i + 2 - i%2}
	case gltf.Fan:
		return [3]int{0, i + 1, i + 2}
	}
	return [3]int{3 * i, 3*i + 1, 3*i + 2}
}

func (r *gltfReader) attributes(p *gltf.Primitive, texCoord int) (all attributes, err error) {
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

func (r *gltfReader) weld(w *welder, c gltfCopy, p *gltf.Primitive) error {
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
		for j, index := range cornersOf(p, i) {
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

// checkExtensions refuses a file whose triangles would be wrong without an extension that has no reader here.
func checkExtensions(d *gltf.Document) error {
	const instancing = "EXT_mesh_gpu_instancing"
	needed := d.ExtensionsRequired
	if slices.Contains(d.ExtensionsUsed, instancing) {
		needed = append(needed, instancing)
	}
	for _, name := range needed {
		harmless := func(start string) bool { return strings.HasPrefix(name, start) }
		if !slices.ContainsFunc([]string{"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_technique", "KHR_lights_", "KHR_mesh_quantization"}, harmless) {
			return fmt.Errorf("the glTF needs the extension %.60q; export it without compression or instancing", name)
		}
	}
	return nil
}

// gltfItem follows a reference.
func gltfItem[T any](list []T, i int, kind string) (*T, error) {
	if i < 0 || i >= len(list) {
		return nil, fmt.Errorf("the glTF names %s %d, of %d", kind, i, len(list))
	}
	return &list[i], nil
}
