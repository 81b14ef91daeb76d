package bsp

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
)

// Read decodes a whole file and checks it with [File.Validate]. It is [Salvage], except that it
// refuses a file of which a surface or a brush would be lost. The result shares no memory with data.
// The error is a [*UnsupportedError] for another format and a [*FormatError] for damage.
func Read(data []byte) (*File, error) {
	f, repairs, err := Salvage(data)
	for _, r := range repairs {
		if r.Lossy {
			return nil, damaged(r.Lump, "%s", r.Problem)
		}
	}
	return f, err
}

// Salvage decodes a file that ioquake3, Dæmon or DarkPlaces would load, and repairs it until it
// passes [File.Validate]. It returns the first repair of each kind. Records keep their indices: a
// surface or a brush that is beyond repair is left empty.
func Salvage(data []byte) (*File, []Repair, error) {
	lumps, err := Lumps(data)
	if err != nil {
		return nil, nil, err
	}
	lump := func(i int) []byte { return data[lumps[i].Offset:][:lumps[i].Length] }
	f := &File{
		EntityText:   untilNUL(lump(0)),
		Shaders:      records(data, lumps[1], (*cursor).shader),
		Planes:       records(data, lumps[2], (*cursor).plane),
		Nodes:        records(data, lumps[3], (*cursor).node),
		Leafs:        records(data, lumps[4], (*cursor).leaf),
		LeafSurfaces: records(data, lumps[5], (*cursor).index),
		LeafBrushes:  records(data, lumps[6], (*cursor).index),
		Models:       records(data, lumps[7], (*cursor).model),
		Brushes:      records(data, lumps[8], (*cursor).brush),
		Sides:        records(data, lumps[9], (*cursor).side),
		Vertices:     records(data, lumps[10], (*cursor).vertex),
		Indices:      records(data, lumps[11], (*cursor).index),
		Fogs:         records(data, lumps[12], (*cursor).fog),
		Surfaces:     records(data, lumps[13], (*cursor).surface),
		Lightmaps:    records(data, lumps[14], (*cursor).lightmap),
		LightGrid:    records(data, lumps[15], (*cursor).gridCell),
	}
	if f.Visibility, err = readVisibility(lump(16)); err != nil {
		return nil, nil, err
	}
	// Repairs may add planes and sides, which must not give a meaning to a wild index.
	if err := cmp.Or(f.validatePresence(), f.validateTree(), f.validateSides()); err != nil {
		return nil, nil, err
	}
	repairs := f.repair(lumps)
	if err := f.Validate(); err != nil {
		return nil, nil, err
	}
	return f, repairs, nil
}

func records[T any](data []byte, l Lump, read func(*cursor, *T)) []T {
	if l.Count() == 0 {
		return nil
	}
	all := make([]T, l.Count())
	c := &cursor{data, l.Offset}
	for i := range all {
		read(c, &all[i])
	}
	return all
}

func readVisibility(lump []byte) (Visibility, error) {
	var v Visibility
	if len(lump) == 0 {
		return v, nil
	}
	if len(lump) < 8 {
		return v, damaged("visibility", "%d bytes cannot hold the 8-byte header", len(lump))
	}
	c := cursor{data: lump}
	v.Clusters, v.RowBytes = c.int(), c.int()
	v.Bits = append(v.Bits, lump[c.at:]...)
	return v, nil
}

func untilNUL(field []byte) string {
	text, _, _ := bytes.Cut(field, []byte{0})
	return string(text)
}

// A cursor reads fields from a lump that is known to hold whole records.
type cursor struct {
	data []byte
	at   int
}

func (c *cursor) take(n int) []byte {
	c.at += n
	return c.data[c.at-n : c.at]
}

func (c *cursor) int() int32       { return int32(binary.LittleEndian.Uint32(c.take(4))) }
func (c *cursor) float() float32   { return math.Float32frombits(binary.LittleEndian.Uint32(c.take(4))) }
func (c *cursor) ints() [3]int32   { return [3]int32{c.int(), c.int(), c.int()} }
func (c *cursor) pair() [2]float32 { return [2]float32{c.float(), c.float()} }
func (c *cursor) vec() [3]float32  { return [3]float32{c.float(), c.float(), c.float()} }
func (c *cursor) run() Range       { return Range{c.int(), c.int()} }
func (c *cursor) name() string     { return untilNUL(c.take(nameSize)) }

func (c *cursor) index(i *int32)       { *i = c.int() }
func (c *cursor) plane(p *Plane)       { *p = Plane{c.vec(), c.float()} }
func (c *cursor) model(m *Model)       { *m = Model{c.vec(), c.vec(), c.run(), c.run()} }
func (c *cursor) brush(b *Brush)       { *b = Brush{c.run(), c.int()} }
func (c *cursor) side(s *Side)         { *s = Side{c.int(), c.int()} }
func (c *cursor) fog(f *Fog)           { *f = Fog{c.name(), c.int(), c.int()} }
func (c *cursor) lightmap(l *Lightmap) { copy(l[:], c.take(len(l))) }

func (c *cursor) shader(s *Shader) {
	*s = Shader{c.name(), SurfaceFlags(c.int()), Contents(c.int())}
}

func (c *cursor) node(n *Node) {
	*n = Node{c.int(), [2]int32{c.int(), c.int()}, c.ints(), c.ints()}
}

func (c *cursor) leaf(l *Leaf) {
	*l = Leaf{c.int(), c.int(), c.ints(), c.ints(), c.run(), c.run()}
}

func (c *cursor) vertex(v *Vertex) {
	*v = Vertex{c.vec(), c.pair(), c.pair(), c.vec(), [4]uint8(c.take(4))}
}

func (c *cursor) surface(s *Surface) {
	s.Shader, s.Fog, s.Type = c.int(), c.int(), SurfaceType(c.int())
	s.Vertices, s.Indices, s.Lightmap = c.run(), c.run(), c.int()
	s.LightmapRect = [4]int32{c.int(), c.int(), c.int(), c.int()}
	s.Origin, s.Vectors = c.vec(), [3][3]float32{c.vec(), c.vec(), c.vec()}
	s.PatchWidth, s.PatchHeight = c.int(), c.int()
}

func (c *cursor) gridCell(g *GridCell) {
	b := c.take(8)
	*g = GridCell{[3]uint8(b), [3]uint8(b[3:]), b[6], b[7]}
}
