// Package writer turns a compiled level into the bytes of a .bsp file.
package writer

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

const (
	lumpCount  = 17
	headerSize = 8 + 8*lumpCount
	nameSize   = 64
)

// Encode returns the file's bytes. It fails only where the format cannot hold a value, such as a
// shader name of more than 63 bytes; it does not judge whether an engine would accept the level.
func Encode(f *bsp.File) ([]byte, error) {
	if f == nil {
		return nil, errors.New("there is no level to encode")
	}
	e := &encoder{data: make([]byte, headerSize, sizeBound(f))}
	copy(e.data, "IBSP")
	binary.LittleEndian.PutUint32(e.data[4:], bsp.Version)

	e.lump(0, func() { e.data = append(append(e.data, f.EntityText...), 0) })
	records(e, 1, f.Shaders, (*encoder).shader)
	records(e, 2, f.Planes, (*encoder).plane)
	records(e, 3, f.Nodes, (*encoder).node)
	records(e, 4, f.Leafs, (*encoder).leaf)
	e.lump(5, func() { e.ints(f.LeafSurfaces...) })
	e.lump(6, func() { e.ints(f.LeafBrushes...) })
	records(e, 7, f.Models, (*encoder).model)
	records(e, 8, f.Brushes, (*encoder).brush)
	records(e, 9, f.Sides, (*encoder).side)
	records(e, 10, f.Vertices, (*encoder).vertex)
	e.lump(11, func() { e.ints(f.Indices...) })
	records(e, 12, f.Fogs, (*encoder).fog)
	records(e, 13, f.Surfaces, (*encoder).surface)
	records(e, 14, f.Lightmaps, (*encoder).lightmap)
	lightmapsEnd := len(e.data)
	records(e, 15, f.LightGrid, (*encoder).gridCell)
	e.lump(16, func() { e.visibility(&f.Visibility) })

	// The first renderer reads a second page even where the file has only one.
	if short := lightmapsEnd + len(bsp.Lightmap{}) - len(e.data); len(f.Lightmaps) == 1 && short > 0 {
		e.data = append(e.data, make([]byte, short)...)
	}
	if len(e.data) > math.MaxInt32 {
		return nil, fmt.Errorf("the level takes %d bytes, and a .bsp holds at most 2 GiB", len(e.data))
	}
	if e.err != nil {
		return nil, e.err
	}
	return e.data, nil
}

func sizeBound(f *bsp.File) int {
	const padding = 4*lumpCount + 8
	return headerSize + padding + len(f.EntityText) + 72*(len(f.Shaders)+len(f.Fogs)) + 16*len(f.Planes) +
		36*len(f.Nodes) + 48*len(f.Leafs) + 4*(len(f.LeafSurfaces)+len(f.LeafBrushes)+len(f.Indices)) +
		40*len(f.Models) + 12*len(f.Brushes) + 8*(len(f.Sides)+len(f.LightGrid)) + 44*len(f.Vertices) +
		104*len(f.Surfaces) + len(bsp.Lightmap{})*(len(f.Lightmaps)+1) + len(f.Visibility.Bits)
}

// An encoder remembers its first error, so that encoding reads straight down.
type encoder struct {
	data []byte
	err  error
}

func (e *encoder) lump(number int, write func()) {
	start := len(e.data)
	write()
	binary.LittleEndian.PutUint32(e.data[8+8*number:], uint32(start))
	binary.LittleEndian.PutUint32(e.data[12+8*number:], uint32(len(e.data)-start))
	for len(e.data)%4 != 0 {
		e.data = append(e.data, 0)
	}
}

func records[T any](e *encoder, number int, all []T, write func(*encoder, *T)) {
	e.lump(number, func() {
		for i := range all {
			write(e, &all[i])
		}
	})
}

func (e *encoder) ints(values ...int32) {
	for _, v := range values {
		e.data = binary.LittleEndian.AppendUint32(e.data, uint32(v))
	}
}

func (e *encoder) floats(values ...float32) {
	for _, v := range values {
		e.data = binary.LittleEndian.AppendUint32(e.data, math.Float32bits(v))
	}
}

func (e *encoder) name(name string) {
	if e.err == nil && (len(name) >= nameSize || strings.ContainsRune(name, 0)) {
		e.err = fmt.Errorf("the name %q does not fit a .bsp, which holds %d bytes and no NUL", name, nameSize-1)
	}
	var field [nameSize]byte
	copy(field[:], name)
	e.data = append(e.data, field[:]...)
}

func (e *encoder) shader(s *bsp.Shader) {
	e.name(s.Name)
	e.ints(int32(s.Flags), int32(s.Contents))
}

func (e *encoder) plane(p *bsp.Plane) { e.floats(p.Normal[0], p.Normal[1], p.Normal[2], p.Dist) }

func (e *encoder) node(n *bsp.Node) {
	e.ints(n.Plane, n.Children[0], n.Children[1])
	e.ints(n.Min[:]...)
	e.ints(n.Max[:]...)
}

func (e *encoder) leaf(l *bsp.Leaf) {
	e.ints(l.Cluster, l.Area)
	e.ints(l.Min[:]...)
	e.ints(l.Max[:]...)
	e.ints(l.Surfaces.First, l.Surfaces.Count, l.Brushes.First, l.Brushes.Count)
}

func (e *encoder) model(m *bsp.Model) {
	e.floats(m.Min[:]...)
	e.floats(m.Max[:]...)
	e.ints(m.Surfaces.First, m.Surfaces.Count, m.Brushes.First, m.Brushes.Count)
}

func (e *encoder) brush(b *bsp.Brush) { e.ints(b.Sides.First, b.Sides.Count, b.Shader) }

func (e *encoder) side(s *bsp.Side) { e.ints(s.Plane, s.Shader) }

func (e *encoder) vertex(v *bsp.Vertex) {
	e.floats(v.Position[0], v.Position[1], v.Position[2], v.ST[0], v.ST[1],
		v.Lightmap[0], v.Lightmap[1], v.Normal[0], v.Normal[1], v.Normal[2])
	e.data = append(e.data, v.Color[:]...)
}

func (e *encoder) fog(f *bsp.Fog) {
	e.name(f.Shader)
	e.ints(f.Brush, f.VisibleSide)
}

func (e *encoder) surface(s *bsp.Surface) {
	e.ints(s.Shader, s.Fog, int32(s.Type), s.Vertices.First, s.Vertices.Count,
		s.Indices.First, s.Indices.Count, s.Lightmap)
	e.ints(s.LightmapRect[:]...)
	e.floats(s.Origin[:]...)
	for i := range s.Vectors {
		e.floats(s.Vectors[i][:]...)
	}
	e.ints(s.PatchWidth, s.PatchHeight)
}

func (e *encoder) lightmap(page *bsp.Lightmap) { e.data = append(e.data, page[:]...) }

func (e *encoder) gridCell(c *bsp.GridCell) {
	e.data = append(e.data, c.Ambient[0], c.Ambient[1], c.Ambient[2],
		c.Directed[0], c.Directed[1], c.Directed[2], c.Polar, c.Azimuth)
}

func (e *encoder) visibility(v *bsp.Visibility) {
	if v.Clusters != 0 || v.RowBytes != 0 || len(v.Bits) > 0 {
		e.ints(v.Clusters, v.RowBytes)
		e.data = append(e.data, v.Bits...)
	}
}
