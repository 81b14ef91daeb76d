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
	// Optional marks a last lump for which a header may have no entry.
	Optional bool
	// holders names the slices of bsp.File that hold the lump. Each has an element for every record.
	holders []string
	// record lists the fields of a record in the order of the file. It is empty for the lumps that
	// callers pass as plain bytes, whose length is a multiple of unit, if that is given.
	record []field
	unit   int
}

// A field is a run of bytes in a stored record, which maps to one member of a Go struct, or to a part of one.
type field struct {
	holder, member string
	kind           reflect.Kind
	// size is in bytes. So are offset, the field's place in its member, and stored, its place in the
	// file's record. runs fills in stored, and makes offset count from the start of the struct.
	size, offset, stored int
}

// wholeRecord stands for the member where a record is not a struct.
const wholeRecord = ""

// words describes little-endian integers or floats of 32 bits, octets plain bytes, and name a padded string.
func words(member string, count int) field {
	return field{member: member, kind: reflect.Uint32, size: 4 * count}
}

func octets(member string, count int) field {
	return field{member: member, kind: reflect.Uint8, size: count}
}

func name(member string) field { return field{member: member, kind: reflect.String, size: NameSize} }

// of moves a field to the records of another slice of bsp.File.
func (f field) of(holder string) field {
	f.holder = holder
	return f
}

// from starts a field at a later word of its member.
func (f field) from(word int) field {
	f.offset = 4 * word
	return f
}

// IsArray reports whether the lump is made of records. Only such lumps can be decoded and encoded.
func (l Lump) IsArray() bool { return len(l.record) > 0 }

// RecordSize returns the bytes in one record, or 1 for a lump that has no records.
func (l Lump) RecordSize() int {
	size := l.unit
	for _, f := range l.record {
		size += f.size
	}
	return max(size, 1)
}

// Size returns the bytes that the lump's records in a *bsp.File take once they are encoded.
func (l Lump) Size(file any) int { return slice(file, l.holders[0]).Len() * l.RecordSize() }

func slice(file any, holder string) reflect.Value {
	return reflect.ValueOf(file).Elem().FieldByName(holder)
}

// Decode fills the lump's slices in a *bsp.File with the whole records in data.
func (l Lump) Decode(file any, data []byte) {
	for _, holder := range l.holders {
		records, count := slice(file, holder), len(data)/l.RecordSize()
		records.Grow(count)
		records.SetLen(count)
	}
	l.eachField(file, data, func(f field, member unsafe.Pointer, stored []byte) {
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
	for _, holder := range l.holders[1:] {
		if have, want := slice(file, holder).Len(), slice(file, l.holders[0]).Len(); have != want {
			return fmt.Errorf("the level has %d %s for its %d %s", have, holder, want, l.holders[0])
		}
	}
	l.eachField(file, data, func(f field, member unsafe.Pointer, stored []byte) {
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
func (l Lump) eachField(file any, data []byte, visit func(f field, member unsafe.Pointer, stored []byte)) {
	size := l.RecordSize()
	for _, holder := range l.holders {
		records := slice(file, holder)
		record, count := records.Type().Elem(), records.Len()
		runs, stride := l.runs(holder, record), int(record.Size())
		if runs[0].kind != reflect.String && runs[0].size == stride && stride == size && count > 0 {
			runs[0].size, count = count*stride, 1
		}
		for n := range count {
			for _, f := range runs {
				visit(f, unsafe.Add(records.UnsafePointer(), n*stride+f.offset), data[n*size+f.stored:][:f.size])
			}
		}
	}
}

// runs finds a holder's fields in its record's Go type, and joins the neighbours that can be converted together.
func (l Lump) runs(holder string, record reflect.Type) (runs []field) {
	stored := 0
	for _, f := range l.record {
		f.stored, stored = stored, stored+f.size
		if f.holder != holder {
			continue
		}
		member := reflect.StructField{Type: record}
		if f.member != wholeRecord {
			member, _ = record.FieldByName(f.member)
		}
		if member.Type == nil || (member.Type.Kind() == reflect.String) != (f.kind == reflect.String) ||
			f.kind != reflect.String && int(member.Type.Size()) < f.offset+f.size {
			panic(fmt.Sprintf("bspformat: %v has no member %q that fits the table", record, f.member))
		}
		f.offset += int(member.Offset)
		if f.kind == reflect.Uint32 && littleEndian() {
			f.kind = reflect.Uint8
		}
		if len(runs) > 0 && f.continues(runs[len(runs)-1]) {
			runs[len(runs)-1].size += f.size
		} else {
			runs = append(runs, f)
		}
	}
	return runs
}

// littleEndian reports whether this machine stores a word as the file does, so that it can be copied as bytes.
func littleEndian() bool { return binary.NativeEndian.Uint16([]byte{1, 0}) == 1 }

func (f field) continues(run field) bool {
	return f.kind != reflect.String && f.kind == run.kind && f.offset == run.offset+run.size && f.stored == run.stored+run.size
}

// UntilNUL returns the text before the first NUL.
func UntilNUL(stored []byte) string {
	text, _, _ := bytes.Cut(stored, []byte{0})
	return string(text)
}
