package export

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/geom"
)

type object = map[string]any

// glTF takes these numbers from OpenGL.
const (
	glUnsignedInt        = 5125
	glFloat              = 5126
	glArrayBuffer        = 34962
	glElementArrayBuffer = 34963
	glRepeat             = 10497
	glClampToEdge        = 33071
)

// gltf is a glTF 2.0 document with its one buffer.
type gltf struct {
	// lists holds the document's arrays by name. The format allows no empty one.
	lists  map[string][]object
	buffer []byte
}

// add appends to one of the arrays, and returns the index.
func (g *gltf) add(list string, item object) int {
	g.lists[list] = append(g.lists[list], item)
	return len(g.lists[list]) - 1
}

// view appends to the buffer, and returns the index of a view of that. The target is 0 for an image.
func (g *gltf) view(data []byte, target int) int {
	view := object{"buffer": 0, "byteOffset": len(g.buffer), "byteLength": len(data)}
	if target != 0 {
		view["target"] = target
	}
	g.buffer = padded(append(g.buffer, data...), 0)
	return g.add("bufferViews", view)
}

func padded(data []byte, filler byte) []byte {
	for len(data)%4 != 0 {
		data = append(data, filler)
	}
	return data
}

// attribute adds an accessor to vectors of a width, with the bounds that the format asks of positions.
func (g *gltf) attribute(values []float32, width int) int {
	low, high := slices.Clone(values[:width]), slices.Clone(values[:width])
	data := make([]byte, 0, 4*len(values))
	for i, x := range values {
		low[i%width], high[i%width] = min(low[i%width], x), max(high[i%width], x)
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
	}
	return g.add("accessors", object{
		"bufferView": g.view(data, glArrayBuffer), "componentType": glFloat, "type": fmt.Sprint("VEC", width),
		"count": len(values) / width, "min": low, "max": high,
	})
}

// writeGLB makes a node of each entity, with a primitive for each of its materials.
func (e *exporter) writeGLB() error {
	g := &gltf{lists: map[string][]object{}}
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
		var primitives []object
		for i, meshes := range byLook {
			if len(meshes) > 0 {
				primitives = append(primitives, e.primitive(g, meshes, i, &looks[i]))
			}
		}
		name := e.levelName()
		if entity > 0 {
			name = fmt.Sprint(e.entities[entity].Value("classname"), " ", entity)
		}
		nodes = append(nodes, g.add("nodes", object{"name": name, "mesh": g.add("meshes", object{"name": name, "primitives": primitives})}))
	}
	g.add("scenes", object{"nodes": nodes})
	data, err := g.encode()
	e.Files = []atomicfile.File{{Output: Outputs(e.Output)[0], Data: data}}
	return err
}

func (e *exporter) primitive(g *gltf, meshes []*mesh, material int, l *look) object {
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
			if l.page >= 0 {
				light = append(light, float32(v.Lightmap[0]), float32(v.Lightmap[1]))
			} else if l.vertexLit {
				light = e.appendLinear(light, v.Color)
			}
		}
	}
	attributes := object{"POSITION": g.attribute(positions, 3), "NORMAL": g.attribute(normals, 3), "TEXCOORD_0": g.attribute(coordinates, 2)}
	if l.page >= 0 {
		attributes["TEXCOORD_1"] = g.attribute(light, 2)
	} else if l.vertexLit {
		attributes["COLOR_0"] = g.attribute(light, 3)
	}
	accessor := object{"bufferView": g.view(indices, glElementArrayBuffer), "componentType": glUnsignedInt, "type": "SCALAR", "count": len(indices) / 4}
	return object{"attributes": attributes, "indices": g.add("accessors", accessor), "material": material}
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

// encode returns the binary form: a header, a chunk of JSON, and a chunk with the buffer.
func (g *gltf) encode() ([]byte, error) {
	g.add("buffers", object{"byteLength": len(g.buffer)})
	document := object{"asset": object{"version": "2.0", "generator": "gobsp"}, "scene": 0}
	for name, list := range g.lists {
		document[name] = list
	}
	text, err := json.Marshal(document)
	if err != nil {
		return nil, fmt.Errorf("the level cannot be written as glTF: %w", err)
	}
	text = padded(text, ' ')
	const version, headerSize, chunkHeaderSize = 2, 12, 8
	size := int64(headerSize+2*chunkHeaderSize+len(text)) + int64(len(g.buffer))
	if size > math.MaxUint32 {
		return nil, errors.New("the model is over the 4 GiB that a .glb can hold; export an .obj with --images")
	}
	word := binary.LittleEndian.AppendUint32
	return slices.Concat(
		word(word([]byte("glTF"), version), uint32(size)),
		word(nil, uint32(len(text))), []byte("JSON"), text,
		word(nil, uint32(len(g.buffer))), []byte("BIN\x00"), g.buffer,
	), nil
}
