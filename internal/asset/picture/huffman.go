package picture

import (
	"bytes"
	"encoding/binary"
)

// huffman decodes a JPEG code from the next 16 bits: short codes by table, and long ones by range.
type huffman struct {
	quick [1 << quickBits]code
	// For each length, limit is the first 16 bits beyond its codes, and shift leads from a code to its
	// place in symbols.
	limit, shift [17]int
	symbols      []byte
}

const quickBits = 10

// code has the length 0 if there is none.
type code struct{ length, symbol uint8 }

// readHuffman reads sixteen counts and their symbols. It returns nil for a table that is not sound.
func readHuffman(data []byte) (table *huffman, rest []byte) {
	h := &huffman{symbols: data[16:]}
	next, count := 0, 0
	for length := 1; length <= 16; length++ {
		h.shift[length] = count - next>>(16-length)
		for range data[length-1] {
			end := next + 1<<(16-length)
			if count >= len(h.symbols) || end > 1<<16 {
				return nil, nil
			}
			for i := next >> (16 - quickBits); length <= quickBits && i < end>>(16-quickBits); i++ {
				h.quick[i] = code{uint8(length), h.symbols[count]}
			}
			next, count = end, count+1
		}
		h.limit[length] = next
	}
	return h, h.symbols[count:]
}

func (h *huffman) decode(window uint64) code {
	if c := h.quick[window>>(64-quickBits)]; c.length != 0 {
		return c
	}
	return h.decodeLong(int(window >> 48))
}

func (h *huffman) decodeLong(bits int) code {
	for length := quickBits + 1; length <= 16; length++ {
		if bits < h.limit[length] {
			return code{uint8(length), h.symbols[h.shift[length]+bits>>(16-length)]}
		}
	}
	return code{}
}

// bitReader reads the coded data between two markers.
type bitReader struct {
	// data is free of escapes, and padded so that a window can be read at any bit up to end.
	data    []byte
	at, end uint
}

// start takes the data up to the next marker, and returns what follows that.
func (b *bitReader) start(data []byte) (rest []byte) {
	b.data = b.data[:0]
	for {
		var run []byte
		run, data, _ = bytes.Cut(data, []byte{0xff})
		b.data = append(b.data, run...)
		if len(data) == 0 || data[0] != 0 {
			break
		}
		b.data, data = append(b.data, 0xff), data[1:]
	}
	b.at, b.end = 0, 8*uint(len(b.data))
	b.data = append(b.data, make([]byte, 8)...)
	return data[min(len(data), 1):]
}

func (b *bitReader) failed() bool { return b.at > b.end }

// window returns at least 57 bits, the next one highest.
func (b *bitReader) window() uint64 {
	return binary.BigEndian.Uint64(b.data[min(b.at, b.end)>>3:]) << (b.at & 7)
}

// difference reads by how much a block's first coefficient differs from that of the block before.
func (b *bitReader) difference(h *huffman) int64 {
	window := b.window()
	c := h.decode(window)
	if c.length == 0 || c.symbol > 15 {
		b.at = b.end + 1
		return 0
	}
	b.at += uint(c.length + c.symbol)
	value := int64(window << c.length >> (64 - c.symbol))
	if 2*value < 1<<c.symbol {
		value -= 1<<c.symbol - 1
	}
	return value
}

// skipCoefficients passes the other 63 coefficients of a block.
func (b *bitReader) skipCoefficients(h *huffman) {
	const sixteenZeros = 0xf0
	for place := 1; place < 64; {
		c := h.decode(b.window())
		if c.length == 0 {
			b.at = b.end + 1
			return
		}
		b.at += uint(c.length + c.symbol&15)
		if c.symbol&15 == 0 && c.symbol != sixteenZeros {
			return
		}
		place += int(c.symbol>>4) + 1
	}
}
