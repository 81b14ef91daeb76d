// Package codec turns plain values into bytes and into keys. Unlike encoding/gob, it gives equal
// values equal bytes in any process, and keeps -0 and a pointer to zero.
//
// Plain values are booleans, numbers and strings, and arrays, slices, pointers, structs and
// string-keyed maps of those, with every field exported. A field tagged `key:"-"` is left out.
package codec

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"reflect"
	"slices"
	"sync"
	"unsafe"
)

// A layout is what is known of a type before its values are walked.
type layout struct {
	// flat says that the type is only numbers with no padding, so its memory can be copied as it is.
	flat bool
	// elem is that of an array, slice, pointer or map, and fields are a struct's.
	elem   *layout
	fields []field
}

type field struct {
	*layout
	index int
	// tag is the value of the field's key tag.
	tag string
}

// layouts holds the layout of each type that has been met.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{}
	switch kind := t.Kind(); {
	case kind >= reflect.Bool && kind <= reflect.Float64:
		l.flat = true
	case kind == reflect.Array, kind == reflect.Slice, kind == reflect.Pointer, kind == reflect.Map:
		l.elem = layoutOf(t.Elem())
		l.flat = kind == reflect.Array && l.elem.flat
	case kind == reflect.Struct:
		var flatBytes uintptr
		for i := range t.NumField() {
			f := field{index: i, tag: t.Field(i).Tag.Get("key")}
			if f.tag == "-" {
				continue
			}
			f.layout = layoutOf(t.Field(i).Type)
			l.fields = append(l.fields, f)
			if f.flat && f.tag == "" {
				flatBytes += t.Field(i).Type.Size()
			}
		}
		l.flat = flatBytes == t.Size()
	case kind != reflect.String:
		panic("codec: a " + t.String() + " is not a plain value")
	}
	layouts.Store(t, l)
	return l
}

// memoryOf returns the bytes of a flat value that can be addressed, or of a slice of flat values.
func memoryOf(v reflect.Value) []byte {
	if v.Kind() == reflect.Slice {
		return unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(v.Type().Elem().Size()))
	}
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

// addressable returns a copy of a value whose memory can be read.
func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// Encode writes a plain value.
func Encode(w io.Writer, value any) error {
	e := encoder{sink: w}
	e.value(addressable(reflect.ValueOf(value)), layoutOf(reflect.TypeOf(value)))
	e.flush()
	return e.err
}

type encoder struct {
	// waiting gathers small values for the sink, whose first error is err.
	waiting []byte
	sink    io.Writer
	err     error
	// positions, unless nil, takes the source positions in place of the sink.
	positions *Positions
}

func (e *encoder) bytes(data []byte) {
	const batch = 1 << 10
	if len(data) < batch {
		e.waiting, data = append(e.waiting, data...), nil
	}
	if data != nil || len(e.waiting) >= batch {
		e.flush()
		_, err := e.sink.Write(data)
		e.err = cmp.Or(e.err, err)
	}
}

func (e *encoder) flush() {
	_, err := e.sink.Write(e.waiting)
	e.waiting, e.err = e.waiting[:0], cmp.Or(e.err, err)
}

func (e *encoder) count(n int) { e.waiting = binary.AppendUvarint(e.waiting, uint64(n)) }

func (e *encoder) value(v reflect.Value, l *layout) {
	switch kind := v.Kind(); {
	case l.flat:
		e.bytes(memoryOf(v))
	case kind == reflect.String:
		e.count(v.Len())
		e.waiting = append(e.waiting, v.String()...)
	case kind == reflect.Pointer && v.IsNil():
		e.count(0)
	case kind == reflect.Pointer:
		e.count(1)
		e.value(v.Elem(), l.elem)
	case kind == reflect.Struct:
		for _, f := range l.fields {
			if f.tag == "" || !e.positions.take(f.tag, v.Field(f.index)) {
				e.value(v.Field(f.index), f.layout)
			}
		}
	case kind == reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
		e.count(len(keys))
		for _, key := range keys {
			e.value(key, layoutOf(key.Type()))
			e.value(addressable(v.MapIndex(key)), l.elem)
		}
	case l.elem.flat:
		e.count(v.Len())
		e.bytes(memoryOf(v))
	default:
		e.count(v.Len())
		for i := range v.Len() {
			e.value(v.Index(i), l.elem)
		}
	}
}

// ErrDamaged says that some bytes are not what Encode made of a value of that type.
var ErrDamaged = errors.New("the data is damaged")

// Decode reads what Encode made of a T that holds no map.
func Decode[T any](data []byte) (value T, err error) {
	d := decoder{data: data}
	d.value(reflect.ValueOf(&value).Elem(), layoutOf(reflect.TypeFor[T]()))
	if d.failed || len(d.data) > 0 {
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
		return nil
	}
	taken := d.data[:n]
	d.data = d.data[n:]
	return taken
}

// count reads a length. Each element takes a byte at least, which bounds what is allocated.
func (d *decoder) count() int {
	n, size := binary.Uvarint(d.data)
	d.take(cmp.Or(size, -1))
	if n > uint64(len(d.data)) {
		d.failed = true
		return 0
	}
	return int(n)
}

func (d *decoder) value(v reflect.Value, l *layout) {
	switch kind := v.Kind(); {
	case l.flat:
		copy(memoryOf(v), d.take(len(memoryOf(v))))
	case kind == reflect.String:
		v.SetString(string(d.take(d.count())))
	case kind == reflect.Pointer:
		if d.count() != 0 {
			v.Set(reflect.New(v.Type().Elem()))
			d.value(v.Elem(), l.elem)
		}
	case kind == reflect.Struct:
		for _, f := range l.fields {
			d.value(v.Field(f.index), f.layout)
		}
	default:
		if n := d.count(); kind == reflect.Slice {
			v.Grow(n)
			v.SetLen(n)
		}
		if l.elem.flat {
			copy(memoryOf(v), d.take(len(memoryOf(v))))
			return
		}
		for i := range v.Len() {
			d.value(v.Index(i), l.elem)
		}
	}
}
