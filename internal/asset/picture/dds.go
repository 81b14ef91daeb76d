package picture

import (
	"encoding/binary"
	"image"
	"io"
	"math/bits"
)

const (
	ddsHeaderSize = 128

	ddsHasAlpha = 0x1
	ddsFourCC   = 0x4
	ddsRGB      = 0x40
)

func ddsConfig(r io.Reader) (image.Config, error) {
	var header [ddsHeaderSize]byte
	_, err := io.ReadFull(r, header[:])
	return sized(binary.LittleEndian.Uint32(header[16:]), binary.LittleEndian.Uint32(header[12:])), err
}

// decodeDDS reads the largest level of a file whose size has been accepted.
func decodeDDS(data []byte) (image.Image, error) {
	word := func(at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	size, body := image.Pt(int(word(16)), int(word(12))), data[ddsHeaderSize:]
	flags, code, pixelBits := word(80), string(data[84:88]), word(88)
	switch {
	case flags&ddsFourCC != 0 && code >= "DXT1" && code <= "DXT5":
		return decodeBlocks(size, body, code[3])
	case flags&ddsRGB != 0 && (pixelBits == 16 || pixelBits == 24 || pixelBits == 32):
		masks := [4]uint32{word(92), word(96), word(100)}
		if flags&ddsHasAlpha != 0 {
			masks[3] = word(104)
		}
		return decodeMasked(size, body, int(pixelBits/8), masks)
	}
	return nil, ErrSizeOnly
}

func decodeMasked(size image.Point, body []byte, pixelBytes int, masks [4]uint32) (image.Image, error) {
	if len(body) < size.X*size.Y*pixelBytes {
		return nil, errTruncated
	}
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		var stored [4]byte
		copy(stored[:], body[i*pixelBytes:][:pixelBytes])
		pixel := binary.LittleEndian.Uint32(stored[:])
		for channel, mask := range masks {
			img.Pix[4*i+channel] = 255
			if mask != 0 {
				img.Pix[4*i+channel] = widen(pixel>>bits.TrailingZeros32(mask), bits.OnesCount32(mask))
			}
		}
	}
	return img, nil
}

// block is four rows of four pixels.
type block [16][4]uint8

// decodeBlocks reads S3TC. The variant is the digit of "DXT1" to "DXT5".
func decodeBlocks(size image.Point, body []byte, variant byte) (image.Image, error) {
	blockBytes := 16
	if variant == '1' {
		blockBytes = 8
	}
	across, down := (size.X+3)/4, (size.Y+3)/4
	if len(body) < across*down*blockBytes {
		return nil, errTruncated
	}
	img := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range across * down {
		stored := body[i*blockBytes:][:blockBytes]
		b := colorBlock(stored[blockBytes-8:], variant == '1')
		switch variant {
		case '2', '3':
			b.setExplicitAlpha(binary.LittleEndian.Uint64(stored))
		case '4', '5':
			b.setRampAlpha(binary.LittleEndian.Uint64(stored))
		}
		for j, pixel := range b {
			if x, y := i%across*4+j%4, i/across*4+j/4; x < size.X && y < size.Y {
				copy(img.Pix[img.PixOffset(x, y):], pixel[:])
			}
		}
	}
	return img, nil
}

func colorBlock(stored []byte, mayCutOut bool) block {
	first, second := binary.LittleEndian.Uint16(stored), binary.LittleEndian.Uint16(stored[2:])
	var palette [4][4]uint8
	for i, packed := range []uint32{uint32(first), uint32(second)} {
		palette[i] = [4]uint8{widen(packed>>11, 5), widen(packed>>5, 6), widen(packed, 5), 255}
	}
	for channel := range 4 {
		a, b := palette[0][channel], palette[1][channel]
		if mayCutOut && first <= second {
			palette[2][channel] = between(a, b, 1, 2)
		} else {
			palette[2][channel], palette[3][channel] = between(a, b, 1, 3), between(a, b, 2, 3)
		}
	}
	var b block
	for i, choices := 0, binary.LittleEndian.Uint32(stored[4:]); i < len(b); i, choices = i+1, choices>>2 {
		b[i] = palette[choices&3]
	}
	return b
}

func (b *block) setExplicitAlpha(stored uint64) {
	for i := range b {
		b[i][3] = widen(uint32(stored>>(4*i)), 4)
	}
}

func (b *block) setRampAlpha(stored uint64) {
	ramp := [8]uint8{0: uint8(stored), 1: uint8(stored >> 8), 7: 255}
	steps := 5
	if ramp[0] > ramp[1] {
		steps = 7
	}
	for step := 1; step < steps; step++ {
		ramp[step+1] = between(ramp[0], ramp[1], step, steps)
	}
	for i := range b {
		b[i][3] = ramp[stored>>(16+3*i)&7]
	}
}

func between(a, b uint8, step, steps int) uint8 {
	return uint8((int(a)*(steps-step) + int(b)*step) / steps)
}
