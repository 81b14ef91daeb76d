package export

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/gltf"
)

// glb is a document with its one buffer.
type glb struct {
	gltf.Document
	buffer []byte
}

// view appends to the buffer, and returns the index of a view of that. The target is 0 for an image.
func (g *glb) view(data []byte, target int) *int {
	view := gltf.BufferView{ByteOffset: len(g.buffer), ByteLength: len(data), Target: target}
	g.buffer = gltf.Padded(append(g.buffer, data...), 0)
	return new(gltf.Add(&g.BufferViews, view))
}

// attribute adds an accessor to vectors of a width, with the bounds that the format asks of positions.
func (g *glb) attribute(values []float32, width int) int {
	low, high := slices.Repeat([]float64{math.Inf(1)}, width), slices.Repeat([]float64{math.Inf(-1)}, width)
	data := make([]byte, 0, 4*len(values))
	for i, x := range values {
		low[i%width], high[i%width] = min(low[i%width], float64(x)), max(high[i%width], float64(x))
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
	}
	return gltf.Add(&g.Accessors, gltf.Accessor{
		Slice: gltf.Slice{BufferView: g.view(data, gltf.ArrayBuffer), ComponentType: gltf.Float},
		Type:  fmt.Sprint("VEC", width), Count: len(values) / width, Min: low, Max: high,
	})
}

// writeGLB makes a node of each entity, with a primitive for each of its materials.
func (e *exporter) writeGLB() error {
	g := &glb{Document: gltf.Document{Asset: gltf.Asset{Generator: "gobsp"}}}
	looks, lookOf := e.looks()
	if err := e.addMaterials(g, looks); err != nil {
		return err
	}
	e.Materials = len(looks)
	var nodes []int
	for first, end := 0, 0; first < len(e.meshes); first = end {
		entity := e.meshes[first].entity
		byLook := make([][]*mesh, len(looks))
		for ; end < len(e.meshes) && e.meshes[end].entity == entity; end++ {
			byLook[lookOf[end]] = append(byLook[lookOf[end]], &e.meshes[end])
		}
		var primitives []gltf.Primitive
		for i, meshes := range byLook {
			if len(meshes) > 0 {
				primitives = append(primitives, e.primitive(g, meshes, i, &looks[i]))
			}
		}
		name := e.levelName()
		if entity > 0 {
			name = fmt.Sprint(e.entities[entity].Value("classname"), " ", entity)
		}
		mesh := gltf.Add(&g.Meshes, gltf.Mesh{Name: name, Primitives: primitives})
		nodes = append(nodes, gltf.Add(&g.Nodes, gltf.Node{Name: name, Mesh: &mesh}))
	}
	g.Scenes = []gltf.Scene{{Nodes: nodes}}
	data, err := g.GLB(g.buffer)
	e.Files = []atomicfile.File{{Output: Outputs(e.Output)[0], Data: data}}
	return err
}

func (e *exporter) primitive(g *glb, meshes []*mesh, material int, l *look) gltf.Primitive {
	var positions, normals, coordinates, light []float32
	var indices []byte
	for _, m := range meshes {
		first := uint32(len(positions) / 3)
		for _, triangle := range m.triangles {
			for _, corner := range triangle {
				indices = binary.LittleEndian.AppendUint32(indices, first+uint32(corner))
			}
		}
		for i := range m.vertices {
			v := &m.vertices[i]
			position, normal := yUp(v.Position).Array32(), yUp(v.Normal).Array32()
			positions, normals = append(positions, position[:]...), append(normals, normal[:]...)
			coordinates = append(coordinates, float32(v.ST[0]*l.stage.Scale[0]), float32(v.ST[1]*l.stage.Scale[1]))
			if l.page.Number >= 0 {
				light = append(light, float32(v.Lightmap[0]), float32(v.Lightmap[1]))
			} else if l.vertexLit {
				light = e.appendLinear(light, v.Color)
			}
		}
	}
	attributes := map[string]int{"POSITION": g.attribute(positions, 3), "NORMAL": g.attribute(normals, 3), "TEXCOORD_0": g.attribute(coordinates, 2)}
	if l.page.Number >= 0 {
		attributes["TEXCOORD_1"] = g.attribute(light, 2)
	} else if l.vertexLit {
		attributes["COLOR_0"] = g.attribute(light, 3)
	}
	slice := gltf.Slice{BufferView: g.view(indices, gltf.ElementArrayBuffer), ComponentType: gltf.UnsignedInt}
	accessor := gltf.Add(&g.Accessors, gltf.Accessor{Slice: slice, Type: "SCALAR", Count: len(indices) / 4})
	return gltf.Primitive{Attributes: attributes, Indices: &accessor, Material: &material}
}

// appendLinear appends a vertex's light as the screen shows it, in the linear colours that glTF has for vertices.
func (e *exporter) appendLinear(to []float32, color [4]float64) []float32 {
	rgb := []uint8{uint8(color[0]), uint8(color[1]), uint8(color[2])}
	e.gain.Brighten(rgb)
	for _, channel := range rgb {
		to = append(to, float32(min(geom.FromSRGB(float64(channel)/255), 1)))
	}
	return to
}
