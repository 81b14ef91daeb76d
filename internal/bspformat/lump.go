package bspformat

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"unsafe"
)

// Lump describes one part of a file.
type Lump struct {
	Name string
	// holder names the field of bsp.File that holds the lump.
	holder string
	// record lists the fields of a record in the order of the file. It is empty for the entities and
	// the visibility, which are not arrays and which callers pass as plain bytes.
	record []field
}

// A field is a run of bytes in a stored record, which maps to one member of the Go struct.
type field struct {
	member string
	kind   reflect.Kind
	// size is in bytes. So is offset, the place of the member in its struct, which runs works out.
	size, offset int
}

// wholeRecord stands for the member where a record is not a struct.
const wholeRecord = ""

// words describes little-endian integers or floats of 32 bits, octets plain bytes, and name a padded string.
func words(member string, count int) field  { return field{member, reflect.Uint32, 4 * count, 0} }
func octets(member string, count int) field { return field{member, reflect.Uint8, count, 0} }
func name(member string) field              { return field{member, reflect.String, NameSize, 0} }

// IsArray reports whether the lump is made of records. Only such lumps can be decoded and encoded.
func (l Lump) IsArray() bool { return len(l.record) > 0 }

// RecordSize returns the bytes in one record, or 1 for a lump that is not an array.
func (l Lump) RecordSize() int {
	size := 0
	for _, f := range l.record {
		size += f.size
	}
	return max(size, 1)
}

// Size returns the bytes that the lump's records in a *bsp.File take once they are encoded.
func (l Lump) Size(file any) int { return l.in(file).Len() * l.RecordSize() }

func (l Lump) in(file any) reflect.Value { return reflect.ValueOf(file).Elem().FieldByName(l.holder) }

// Decode fills the lump's slice in a *bsp.File with the whole records in data.
func (l Lump) Decode(file any, data []byte) {
	records, count := l.in(file), len(data)/l.RecordSize()
	records.Grow(count)
	records.SetLen(count)
	l.eachField(records, data, func(f field, member unsafe.Pointer, stored []byte) {
		switch f.kind {
		case reflect.String:
			*(*string)(member) = UntilNUL(stored)
		case reflect.Uint8:
			copy(unsafe.Slice((*byte)(member), f.size), stored)
		default:
			for i := 0; i < f.size; i += 4 {
				*(*uint32)(unsafe.Add(member, i)) = binary.LittleEndian.Uint32(stored[i:])
			}
		}
	})
}

// Encode writes the lump's records in a *bsp.File to data, which must hold Size zeros.
func (l Lump) Encode(file any, data []byte) (err error) {
	l.eachField(l.in(file), data, func(f field, member unsafe.Pointer, stored []byte) {
		switch f.kind {
		case reflect.String:
			name := *(*string)(member)
			if err == nil && (len(name) >= f.size || strings.ContainsRune(name, 0)) {
				err = fmt.Errorf("the name %q does not fit a .bsp, which holds %d bytes and no NUL", name, f.size-1)
			}
			copy(stored, name)
		case reflect.Uint8:
			copy(stored, unsafe.Slice((*byte)(member), f.size))
		default:
			for i := 0; i < f.size; i += 4 {
				binary.LittleEndian.PutUint32(stored[i:], *(*uint32)(unsafe.Add(member, i)))
			}
		}
	})
	return err
}

// eachField pairs each member of each record with its bytes in data. It hands out raw addresses because
// reflection on every number is slow. They depend only on the Go types, never on the bytes of a file.
func (l Lump) eachField(records reflect.Value, data []byte, visit func(f field, member unsafe.Pointer, stored []byte)) {
	record, count := records.Type().Elem(), records.Len()
	runs, stride := l.runs(record), int(record.Size())
	if len(runs) == 1 && runs[0].size == stride && count > 0 {
		runs[0].size, count = count*stride, 1
	}
	for n := range count {
		for _, f := range runs {
			visit(f, unsafe.Add(records.UnsafePointer(), n*stride+f.offset), data[:f.size])
			data = data[f.size:]
		}
	}
}

// runs finds each field in the record's Go type, and joins the neighbours that can be converted together.
func (l Lump) runs(record reflect.Type) (runs []field) {
	for _, f := range l.record {
		member := reflect.StructField{Type: record}
		if f.member != wholeRecord {
			member, _ = record.FieldByName(f.member)
		}
		if member.Type == nil || (member.Type.Kind() == reflect.String) != (f.kind == reflect.String) ||
			f.kind != reflect.String && int(member.Type.Size()) != f.size {
			panic(fmt.Sprintf("bspformat: %v has no member %q that fits the table", record, f.member))
		}
		f.offset = int(member.Offset)
		if n := len(runs) - 1; n >= 0 && f.kind != reflect.String && runs[n].kind == f.kind && runs[n].offset+runs[n].size == f.offset {
			runs[n].size += f.size
		} else {
			runs = append(runs, f)
		}
	}
	return runs
}

// UntilNUL returns the text before the first NUL.
func UntilNUL(stored []byte) string {
	text, _, _ := bytes.Cut(stored, []byte{0})
	return string(text)
}
