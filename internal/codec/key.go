package codec

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"
)

// Key names a value by its content.
type Key [sha256.Size]byte

func (k Key) String() string { return hex.EncodeToString(k[:]) }

// KeyOf returns the key of some plain values. Source positions are no part of it.
func KeyOf(values ...any) Key { return new(Positions).KeyOf(values...) }

// Positions lists where in the map's text the parts of a value were written. They are the integer
// fields tagged `key:"line"` and `key:"entity"`. Values with one key have lists of one length, so
// the lists say how to move a message from the one value to the other.
type Positions struct {
	Lines, Entities []int32
	// Foreign is set from a field tagged `key:"file"` that names another file, up to the next such
	// field. Positions in other files count as content.
	Foreign bool
}

// KeyOf returns the key of some plain values, and appends their positions.
func (p *Positions) KeyOf(values ...any) Key {
	hash := sha256.New()
	e := encoder{sink: hash, positions: p}
	for _, value := range values {
		e.value(addressable(reflect.ValueOf(value)), layoutOf(reflect.TypeOf(value)))
	}
	e.flush()
	return Key(hash.Sum(nil))
}

// take reports whether it has kept a tagged field as a position.
func (p *Positions) take(tag string, v reflect.Value) bool {
	switch {
	case p == nil:
		return false
	case tag == "file":
		p.Foreign = v.String() != ""
		return false
	case p.Foreign:
		return false
	case tag == "line":
		p.Lines = append(p.Lines, int32(v.Int()))
	default:
		p.Entities = append(p.Entities, int32(v.Int()))
	}
	return true
}

// Part is the key of one field of a struct. Its Name is the field's `name` tag.
type Part struct {
	Name string
	Key  Key
}

// PartsOf returns the key of each field of the struct that a pointer leads to, and appends their positions.
func (p *Positions) PartsOf(pointer any) (parts []Part) {
	v := reflect.ValueOf(pointer).Elem()
	for _, f := range layoutOf(v.Type()).fields {
		parts = append(parts, Part{v.Type().Field(f.index).Tag.Get("name"), p.KeyOf(v.Field(f.index).Interface())})
	}
	return parts
}
