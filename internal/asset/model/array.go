package model

import (
	"encoding/binary"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/gltf"
)

// sizeOf is in bytes, and 0 for an unknown kind.
func sizeOf(k gltf.ComponentType) int {
	switch k {
	case gltf.Byte, gltf.UnsignedByte:
		return 1
	case gltf.Short, gltf.UnsignedShort:
		return 2
	case gltf.UnsignedInt, gltf.Float:
		return 4
	}
	return 0
}

// readNumber returns a number, and the value that stands for 1 where numbers are normalized.
func readNumber(k gltf.ComponentType, data []byte) (value, one float64) {
	switch k {
	case gltf.Byte:
		return float64(int8(data[0])), math.MaxInt8
	case gltf.UnsignedByte:
		return float64(data[0]), math.MaxUint8
	case gltf.Short:
		return float64(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	case gltf.UnsignedShort:
		return float64(binary.LittleEndian.Uint16(data)), math.MaxUint16
	case gltf.UnsignedInt:
		return float64(binary.LittleEndian.Uint32(data)), math.MaxUint32
	}
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data))), 1
}

// An array is count elements of width numbers each. It decodes them in place, so it takes no memory.
type array struct {
	kind         gltf.ComponentType
	width, count int
	normalized   bool
	// data is nil for an array of zeros.
	data   []byte
	stride int
	// replaced holds the elements that a sparse array changes.
	replaced map[int][4]float64
}

// locate checks that the elements lie in data. A stride of 0 means that there are no gaps between them.
func (a *array) locate(data []byte, at, stride int) error {
	size := a.width * sizeOf(a.kind)
	if stride == 0 {
		stride = size
	}
	if size == 0 || stride < size || a.count < 0 || at < 0 || at > len(data) {
		return errDamaged
	}
	if room := len(data) - at - size; a.count > 0 && (room < 0 || a.count-1 > room/stride) {
		return errDamaged
	}
	a.data, a.stride = data[at:], stride
	return nil
}

func (a *array) at(i int) (element [4]float64) {
	if other, found := a.replaced[i]; found || a.data == nil {
		return other
	}
	for j := range a.width {
		value, one := readNumber(a.kind, a.data[i*a.stride+j*sizeOf(a.kind):])
		if a.normalized {
			value = max(value/one, -1)
		}
		element[j] = value
	}
	return element
}

// attributes are the arrays of some vertices. Those that a file lacks are empty.
type attributes struct{ positions, normals, sts, colors array }

func (a *attributes) vertex(i int) geom.Vertex {
	p := a.positions.at(i)
	v := geom.Vertex{Position: geom.V(p[0], p[1], p[2]), Color: white()}
	if i < a.normals.count {
		n := a.normals.at(i)
		v.Normal = geom.V(finite(n[0]), finite(n[1]), finite(n[2]))
	}
	if i < a.sts.count {
		st := a.sts.at(i)
		v.ST = [2]float64{finite(st[0]), finite(st[1])}
	}
	if i < a.colors.count {
		color := a.colors.at(i)
		for j := range a.colors.width {
			v.Color[j] = float64(min(max(finite(color[j]), 0), 1) * 255)
		}
	}
	return v
}
