package codec

import (
	"bytes"
	"reflect"
	"sync"
)

// A Memo spares the hashing of a value that is as it was the last time. Comparing costs little, since an edit leaves
// most slices at their old addresses. The values must not change afterwards, and the Memo keeps them in memory.
// Any number of goroutines may use one.
type Memo struct{ latest sync.Map }

type hashedField struct {
	value reflect.Value
	key   Key
	// foreign is the Foreign of the positions before the field, and positions are the field's own.
	foreign   bool
	positions Positions
}

// PartsOf is p.PartsOf.
func (m *Memo) PartsOf(p *Positions, pointer any) (parts []Part) {
	type slot struct {
		owner reflect.Type
		index int
	}
	v := reflect.ValueOf(pointer).Elem()
	for _, f := range layoutOf(v.Type()).fields {
		value := addressable(v.Field(f.index))
		found, _ := m.latest.Load(slot{v.Type(), f.index})
		h, known := found.(hashedField)
		if !known || h.foreign != p.Foreign || !same(h.value, value, f.layout) {
			h = hashedField{foreign: p.Foreign, positions: Positions{Foreign: p.Foreign}}
			h.key = h.positions.KeyOf(value.Interface())
		}
		h.value = value
		m.latest.Store(slot{v.Type(), f.index}, h)
		p.Lines, p.Entities, p.Foreign = append(p.Lines, h.positions.Lines...), append(p.Entities, h.positions.Entities...), h.positions.Foreign
		parts = append(parts, Part{v.Type().Field(f.index).Tag.Get("name"), h.key})
	}
	return parts
}

// same reports whether two values that can be addressed are equal bit for bit, in their positions too.
// It gives up on maps.
func same(a, b reflect.Value, l *layout) bool {
	switch kind := a.Kind(); {
	case l.flat:
		return bytes.Equal(memoryOf(a), memoryOf(b))
	case kind == reflect.String:
		return a.String() == b.String()
	case kind == reflect.Pointer:
		return a.UnsafePointer() == b.UnsafePointer() || !a.IsNil() && !b.IsNil() && same(a.Elem(), b.Elem(), l.elem)
	case kind == reflect.Struct:
		for _, f := range l.fields {
			if !same(a.Field(f.index), b.Field(f.index), f.layout) {
				return false
			}
		}
		return true
	case kind == reflect.Map:
		return a.Len() == 0 && b.Len() == 0
	case a.Len() != b.Len():
		return false
	case kind == reflect.Slice && a.UnsafePointer() == b.UnsafePointer():
		return true
	case l.elem.flat:
		return bytes.Equal(memoryOf(a), memoryOf(b))
	}
	for i := range a.Len() {
		if !same(a.Index(i), b.Index(i), l.elem) {
			return false
		}
	}
	return true
}
