// Package memo carries values from one build to the next on the same machine.
//
// One function serves for both writing and reading, so the two cannot fall out of step. Values are
// copied as they lie in memory, and so must hold no pointers.
package memo

import (
	"hash/crc32"
	"slices"
	"unsafe"
)

// Tape is being either written or read. Its zero value is ready for writing.
type Tape struct {
	// parts are the values to write, which must not change until Bytes. data is what is left to read.
	parts   [][]byte
	data    []byte
	reading bool
}

// Sum is a checksum. Its zero value is that of nothing.
type Sum [2]uint32

// Add takes some values into a sum.
func Add[T any](s *Sum, values ...T) {
	s[0], s[1] = crc32.Update(s[0], crc32.IEEETable, bytesOf(values)), crc32.Update(s[1], crc32.MakeTable(crc32.Castagnoli), bytesOf(values))
}

func bytesOf[T any](values []T) []byte {
	var value T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(value)))
}

// Bytes returns what was written.
func (t *Tape) Bytes() []byte { return slices.Concat(t.parts...) }

// Open returns a tape that reads what Bytes returned.
func Open(data []byte) *Tape { return &Tape{data: data, reading: true} }

// Reading reports whether the tape fills in values, rather than takes them down.
func (t *Tape) Reading() bool { return t.reading }

func (t *Tape) transfer(bytes []byte) {
	if t.reading {
		t.data = t.data[copy(bytes, t.data):]
	} else if len(bytes) > 0 {
		t.parts = append(t.parts, bytes)
	}
}

// Value transfers a value.
func Value[T any](t *Tape, value *T) { t.transfer(bytesOf(unsafe.Slice(value, 1))) }

// Length transfers the length of a slice, whose elements may hold pointers.
func Length[T any](t *Tape, values *[]T) {
	length := int32(len(*values))
	if Value(t, &length); t.reading {
		*values = make([]T, length)
	}
}

// Slice transfers a slice.
func Slice[T any](t *Tape, values *[]T) {
	Length(t, values)
	t.transfer(bytesOf(*values))
}
