package cache

import (
	"cmp"
	"encoding/binary"
	"io"
	"math"
	"reflect"
	"slices"
)

// encode writes plain values: booleans, numbers, strings, and arrays, slices, pointers, structs and
// string-keyed maps of those, with every field exported. Unlike encoding/gob, it gives equal values
// equal bytes in any process, and keeps -0 and a pointer to zero.
func encode(w io.Writer, values ...any) error {
	out := encoder{sink: w, data: make([]byte, 0, 2*sinkChunk)}
	for _, value := range values {
		out.value(reflect.ValueOf(value))
	}
	out.flush()
	return out.err
}

type encoder struct {
	// data waits for the sink, whose first error is err.
	data []byte
	sink io.Writer
	err  error
}

const sinkChunk = 1 << 10

func (e *encoder) write(data []byte) {
	if e.err == nil {
		_, e.err = e.sink.Write(data)
	}
}

func (e *encoder) flush() {
	e.write(e.data)
	e.data = e.data[:0]
}

func (e *encoder) count(n int) { e.data = binary.AppendUvarint(e.data, uint64(n)) }

func (e *encoder) flag(set bool) bool {
	if set {
		e.count(1)
	} else {
		e.count(0)
	}
	return set
}

func (e *encoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		e.flag(v.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		e.data = binary.AppendVarint(e.data, v.Int())
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		e.data = binary.AppendUvarint(e.data, v.Uint())
	case reflect.Float32, reflect.Float64:
		e.data = binary.LittleEndian.AppendUint64(e.data, math.Float64bits(v.Float()))
	case reflect.String:
		e.count(v.Len())
		e.data = append(e.data, v.String()...)
	case reflect.Pointer:
		if e.flag(!v.IsNil()) {
			e.value(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			e.value(v.Field(i))
		}
	case reflect.Slice:
		e.count(v.Len())
		e.elements(v)
	case reflect.Array:
		e.elements(v)
	case reflect.Map:
		e.pairs(v)
	default:
		panic("cache: cannot encode a " + v.Kind().String())
	}
}

func holdsBytes(v reflect.Value) bool {
	return v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8
}

func (e *encoder) elements(v reflect.Value) {
	if holdsBytes(v) {
		e.flush()
		e.write(v.Bytes())
		return
	}
	for i := range v.Len() {
		if e.value(v.Index(i)); len(e.data) > sinkChunk {
			e.flush()
		}
	}
}

func (e *encoder) pairs(v reflect.Value) {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	e.count(len(keys))
	for _, key := range keys {
		e.value(key)
		e.value(v.MapIndex(key))
	}
}

// decode reads what encode made of a T that holds no map. Byte slices share data's memory.
func decode[T any](data []byte) (T, error) {
	var value T
	in := decoder{data: data}
	in.value(reflect.ValueOf(&value).Elem())
	if in.failed || len(in.data) > 0 {
		return value, ErrDamaged
	}
	return value, nil
}

type decoder struct {
	data   []byte
	failed bool
}

func (d *decoder) take(n int) []byte {
	if n < 0 || n > len(d.data) {
		d.failed, d.data = true, nil
		return make([]byte, max(n, 0))
	}
	taken := d.data[:n:n]
	d.data = d.data[n:]
	return taken
}

func (d *decoder) unsigned() uint64 {
	x, size := binary.Uvarint(d.data)
	d.take(cmp.Or(size, -1))
	return x
}

// count reads a length. Each element takes a byte at least, which bounds what is allocated.
func (d *decoder) count() int {
	n := d.unsigned()
	if n > uint64(len(d.data)) {
		d.failed = true
		return 0
	}
	return int(n)
}

func (d *decoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(d.unsigned() != 0)
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		x, size := binary.Varint(d.data)
		d.take(cmp.Or(size, -1))
		v.SetInt(x)
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		v.SetUint(d.unsigned())
	case reflect.Float32, reflect.Float64:
		v.SetFloat(math.Float64frombits(binary.LittleEndian.Uint64(d.take(8))))
	case reflect.String:
		v.SetString(string(d.take(d.count())))
	case reflect.Pointer:
		if d.unsigned() != 0 {
			v.Set(reflect.New(v.Type().Elem()))
			d.value(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			d.value(v.Field(i))
		}
	case reflect.Slice:
		d.slice(v)
	case reflect.Array:
		d.elements(v)
	default:
		panic("cache: cannot decode a " + v.Kind().String())
	}
}

func (d *decoder) slice(v reflect.Value) {
	switch n := d.count(); {
	case n == 0:
	case holdsBytes(v):
		v.SetBytes(d.take(n))
	default:
		v.Grow(n)
		v.SetLen(n)
		d.elements(v)
	}
}

func (d *decoder) elements(v reflect.Value) {
	for i := range v.Len() {
		d.value(v.Index(i))
	}
}
