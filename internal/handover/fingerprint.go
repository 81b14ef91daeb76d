package handover

import (
	"encoding/binary"
	"hash/maphash"
	"unsafe"

	"github.com/gobsp/gobsp/internal/geom"
)

// A Fingerprint names some values by their contents, within one Memory. It is 128 bits of a randomly seeded hash, which
// is several times as fast as that of a cache key.
type Fingerprint [2]uint64

// A Hasher gathers the values of one Fingerprint after another. It serves one goroutine.
type Hasher struct{ bytes []byte }

// flat lists types that hold no pointers, so that their memory is all of their contents.
type flat interface {
	~bool | ~uint8 | ~int32 | ~uint32 | ~int | ~float64 | geom.Vec | geom.Plane | geom.Box | Fingerprint
}

// Hash adds some values, and their number.
func Hash[T flat](h *Hasher, values ...T) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), uintptr(len(values))*unsafe.Sizeof(*new(T)))
	h.bytes = append(binary.LittleEndian.AppendUint32(h.bytes, uint32(len(values))), memory...)
}

// Text adds a string.
func (h *Hasher) Text(text string) {
	h.bytes = append(binary.LittleEndian.AppendUint32(h.bytes, uint32(len(text))), text...)
}

// Sum returns the fingerprint of what has been added, and starts the next.
func (h *Hasher) Sum(m *Memory) Fingerprint {
	m.seed.Do(func() { m.seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()} })
	sum := Fingerprint{maphash.Bytes(m.seeds[0], h.bytes), maphash.Bytes(m.seeds[1], h.bytes)}
	h.bytes = h.bytes[:0]
	return sum
}

// Fold replaces what has been added by its fingerprint, once it is long. That keeps the memory small in a long loop.
func (h *Hasher) Fold(m *Memory) {
	if len(h.bytes) > 4<<10 {
		Hash(h, h.Sum(m))
	}
}
