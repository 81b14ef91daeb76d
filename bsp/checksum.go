package bsp

import (
	"encoding/binary"
	"math/bits"
)

// Checksum returns the number by which engines and bot files (.aas) recognise a level: the four
// words of the whole file's MD4 digest, XORed.
func Checksum(data []byte) uint32 {
	// MD4 (RFC 1320) is written out because the standard library lacks it, and this package depends on no other module.
	const block = 64
	state := [4]uint32{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476}
	whole := len(data) - len(data)%block
	tail := append(append(make([]byte, 0, 2*block), data[whole:]...), 0x80)
	for len(tail)%block != block-8 {
		tail = append(tail, 0)
	}
	tail = binary.LittleEndian.AppendUint64(tail, uint64(len(data))*8)
	for _, part := range [][]byte{data[:whole], tail} {
		for ; len(part) > 0; part = part[block:] {
			md4Block(&state, part)
		}
	}
	return state[0] ^ state[1] ^ state[2] ^ state[3]
}

func md4Block(state *[4]uint32, block []byte) {
	var x [16]uint32
	for i := range x {
		x[i] = binary.LittleEndian.Uint32(block[4*i:])
	}
	a, b, c, d := state[0], state[1], state[2], state[3]
	shifts := [3][4]int{{3, 7, 11, 19}, {3, 5, 9, 13}, {3, 9, 11, 15}}
	for i := range 16 {
		a, b, c, d = d, bits.RotateLeft32(a+(b&c|^b&d)+x[i], shifts[0][i%4]), b, c
	}
	for i := range 16 {
		a, b, c, d = d, bits.RotateLeft32(a+(b&c|b&d|c&d)+x[i%4*4+i/4]+0x5a827999, shifts[1][i%4]), b, c
	}
	for i := range 16 {
		a, b, c, d = d, bits.RotateLeft32(a+(b^c^d)+x[bits.Reverse8(uint8(i))>>4]+0x6ed9eba1, shifts[2][i%4]), b, c
	}
	*state = [4]uint32{state[0] + a, state[1] + b, state[2] + c, state[3] + d}
}
