package direct

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Memo carries the results of blocks from one build to the next. Each is filed under a hash of
// the settings, the level's triangles, the block's points and the lights that reach them.
type Memo struct {
	old    map[hash][]byte
	seed   hash
	lights []hash

	mutex sync.Mutex
	kept  map[hash][]byte
	// Reused and Computed count blocks.
	Reused, Computed int
}

const memoHeader = "gobsp light memo 1\n"

// NewMemo reads what Bytes returned. Anything else gives an empty memo.
func NewMemo(data []byte) *Memo {
	m := &Memo{old: map[hash][]byte{}, kept: map[hash][]byte{}}
	end := len(data) - crc32.Size
	if end < len(memoHeader) || string(data[:len(memoHeader)]) != memoHeader || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return m
	}
	for data = data[len(memoHeader):end]; len(data) >= 10; {
		end := min(len(data), 10+int(binary.LittleEndian.Uint16(data[8:])))
		m.old[hash(binary.LittleEndian.Uint64(data))], data = data[10:end], data[end:]
	}
	return m
}

// Bytes returns the blocks of this build.
func (m *Memo) Bytes() []byte {
	size := len(memoHeader) + crc32.Size
	for _, block := range m.kept {
		size += 10 + len(block)
	}
	data := append(make([]byte, 0, size), memoHeader...)
	for _, key := range slices.Sorted(maps.Keys(m.kept)) {
		data = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint64(data, uint64(key)), uint16(len(m.kept[key])))
		data = append(data, m.kept[key]...)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func (m *Memo) prepare(e *Engine) {
	if m == nil {
		return
	}
	m.seed.text(fmt.Sprint(*e.Options, e.HalfLambert))
	for _, layer := range e.Scene.Layers() {
		for i := range layer.Triangles {
			t := &layer.Triangles[i]
			m.seed.word(uint64(t.Mask))
			for c := range t.Corners {
				m.seed.floats(t.Corners[c][:]...)
			}
		}
	}
	m.lights = make([]hash, len(e.Lights))
	for i := range e.Lights {
		m.lights[i].light(&e.Lights[i])
	}
}

// recall returns the results of the worker's block, computing them only if they are not on file.
func (m *Memo) recall(w *worker, compute func() []rgb.Color) []rgb.Color {
	if m == nil {
		return compute()
	}
	key := m.keyOf(w)
	block, found := m.old[key]
	if found {
		w.results = decodeColors(w.results[:0], block)
	} else {
		block = encodeColors(compute())
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.kept[key] = block; found {
		m.Reused++
	} else {
		m.Computed++
	}
	return w.results
}

func (m *Memo) keyOf(w *worker) hash {
	key := m.seed
	key.word(uint64(w.casters)<<8 | uint64(w.Facing))
	key.flags(w.class.Vertex, w.class.NoShadows, w.class.NoSunShadows)
	for _, v := range [2]*shade.Vectors{&w.Rays.Origin, &w.Normal} {
		for axis := range v {
			key.floats(v[axis][:w.count]...)
		}
	}
	for _, light := range w.chosen {
		key.word(uint64(m.lights[light]))
	}
	return key
}

func encodeColors(colors []rgb.Color) []byte {
	data := make([]byte, 0, 12*len(colors))
	for _, c := range colors {
		for _, x := range [3]float32{c.R, c.G, c.B} {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
		}
	}
	return data
}

func decodeColors(colors []rgb.Color, data []byte) []rgb.Color {
	at := func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data[i:])) }
	for i := 0; i+12 <= len(data); i += 12 {
		colors = append(colors, rgb.Color{R: at(i), G: at(i + 4), B: at(i + 8)})
	}
	return colors
}

// hash takes numbers a word at a time, which the standard library's stable hashes cannot.
type hash uint64

func (h *hash) word(x uint64) {
	mixed := (uint64(*h) ^ x + 1) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>32) * 0xd6e8feb86659fd93
	*h = hash(mixed ^ mixed>>32)
}

func (h *hash) floats(values ...float32) {
	for _, x := range values {
		h.word(uint64(math.Float32bits(x)))
	}
}

func (h *hash) flags(values ...bool) {
	for i, set := range values {
		if set {
			h.word(uint64(i))
		}
	}
}

func (h *hash) text(s string) {
	for _, c := range s {
		h.word(uint64(c))
	}
}

func (h *hash) light(l *source.Light) {
	h.word(uint64(l.Kind))
	h.flags(l.NoCosine, l.Sheer, l.Soft)
	h.floats(l.Color.R, l.Color.G, l.Color.B)
	numbers := []geom.Vec{l.Origin, l.Axis, geom.V(l.Power, l.Cutoff, l.Reach), geom.V(l.ExtraDistance, l.AngleScale, l.Fade), {X: l.Cone}}
	for _, v := range append(numbers, l.Corners...) {
		for _, x := range v.Array() {
			h.word(math.Float64bits(x))
		}
	}
	if l.Sky != nil {
		h.text(l.Sky.Name)
	}
}
