package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
)

const (
	tgaHeaderSize = 18

	tgaIndexed   = 1
	tgaTrueColor = 2
	tgaGrey      = 3
	tgaPacked    = 8 // added to the others for run-length encoding

	tgaRightToLeft = 0x10
	tgaTopFirst    = 0x20

	tgaLongestRun = 128
)

type tgaHeader struct {
	idLength, kind, bits, descriptor          int
	packed                                    bool
	paletteFirst, paletteLength, paletteBytes int
	width, height                             int
}

func parseTGAHeader(b []byte) (tgaHeader, error) {
	short := func(at int) int { return int(binary.LittleEndian.Uint16(b[at:])) }
	h := tgaHeader{
		idLength: int(b[0]), kind: int(b[2] &^ tgaPacked), packed: b[2]&tgaPacked != 0,
		width: short(12), height: short(14), bits: int(b[16]), descriptor: int(b[17]),
	}
	if b[1] != 0 {
		h.paletteFirst, h.paletteLength, h.paletteBytes = short(3), short(5), (int(b[7])+7)/8
	}
	switch {
	case h.kind == tgaTrueColor && slices.Contains([]int{15, 16, 24, 32}, h.bits):
	case h.kind == tgaGrey && (h.bits == 8 || h.bits == 16):
	case h.kind == tgaIndexed && h.bits == 8 && h.paletteBytes >= 2 && h.paletteBytes <= 4:
	default:
		return h, fmt.Errorf("type %d with %d bits a pixel is not a known kind", b[2], h.bits)
	}
	return h, nil
}

func tgaConfig(r io.Reader) (image.Config, error) {
	var header [tgaHeaderSize]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return image.Config{}, err
	}
	h, err := parseTGAHeader(header[:])
	return image.Config{Width: h.width, Height: h.height}, err
}

var errTruncated = errors.New("the file ends before the last pixel")

// decodeTGA needs a header that tgaConfig has accepted.
func decodeTGA(data []byte) (image.Image, error) {
	h, err := parseTGAHeader(data)
	if err != nil {
		return nil, err
	}
	paletteStart := tgaHeaderSize + h.idLength
	bodyStart := paletteStart + h.paletteLength*h.paletteBytes
	if bodyStart > len(data) {
		return nil, errTruncated
	}
	pixelBytes := (h.bits + 7) / 8
	body, size := data[bodyStart:], h.width*h.height*pixelBytes
	if h.packed {
		body = unpackRuns(body, pixelBytes, size)
	}
	if len(body) < size {
		return nil, errTruncated
	}
	convert := h.converter(data[paletteStart:bodyStart])
	img := image.NewNRGBA(image.Rect(0, 0, h.width, h.height))
	for y := range h.height {
		row := img.Pix[y*img.Stride:][:img.Stride]
		stored := h.height - 1 - y
		if h.descriptor&tgaTopFirst != 0 {
			stored = y
		}
		convert(row, body[stored*h.width*pixelBytes:])
		if h.descriptor&tgaRightToLeft != 0 {
			mirror(row)
		}
	}
	return img, nil
}

// unpackRuns returns fewer than size bytes if the packets end too soon.
func unpackRuns(packets []byte, pixelBytes, size int) []byte {
	if size > len(packets)*tgaLongestRun {
		return nil
	}
	out := make([]byte, 0, size+tgaLongestRun*pixelBytes)
	for len(out) < size && len(packets) > pixelBytes {
		count, repeated := int(packets[0]&0x7f)+1, packets[0]&0x80 != 0
		packets = packets[1:]
		if repeated {
			for range count {
				out = append(out, packets[:pixelBytes]...)
			}
			packets = packets[pixelBytes:]
			continue
		}
		literal := min(count*pixelBytes, len(packets))
		out, packets = append(out, packets[:literal]...), packets[literal:]
	}
	return out
}

// converter returns the function that fills a row of RGBA from stored pixels.
func (h tgaHeader) converter(palette []byte) func(row, stored []byte) {
	pixelBytes := (h.bits + 7) / 8
	switch h.kind {
	case tgaIndexed:
		var colors [256 * 4]byte
		if first := h.paletteFirst; first < 256 {
			convertColors(colors[4*first:4*min(first+h.paletteLength, 256)], palette, h.paletteBytes)
		}
		return func(row, stored []byte) {
			for i, index := range stored[:len(row)/4] {
				copy(row[4*i:], colors[4*int(index):][:4])
			}
		}
	case tgaGrey:
		return func(row, stored []byte) {
			for ; len(row) > 0; row, stored = row[4:], stored[pixelBytes:] {
				row[0], row[1], row[2], row[3] = stored[0], stored[0], stored[0], 255
				if pixelBytes == 2 {
					row[3] = stored[1]
				}
			}
		}
	}
	return func(row, stored []byte) { convertColors(row, stored, pixelBytes) }
}

// convertColors takes a fourth byte as alpha whatever the header says, as the engine does: many
// files with alpha declare none.
func convertColors(row, stored []byte, pixelBytes int) {
	switch pixelBytes {
	case 4:
		for ; len(row) >= 4 && len(stored) >= 4; row, stored = row[4:], stored[4:] {
			row[0], row[1], row[2], row[3] = stored[2], stored[1], stored[0], stored[3]
		}
	case 3:
		for ; len(row) >= 4 && len(stored) >= 3; row, stored = row[4:], stored[3:] {
			row[0], row[1], row[2], row[3] = stored[2], stored[1], stored[0], 255
		}
	default:
		for ; len(row) >= 4 && len(stored) >= 2; row, stored = row[4:], stored[2:] {
			packed := uint32(binary.LittleEndian.Uint16(stored))
			row[0], row[1], row[2], row[3] = widen(packed>>10, 5), widen(packed>>5, 5), widen(packed, 5), 255
		}
	}
}

// widen scales the low bits of a value to a byte.
func widen(value uint32, bits int) uint8 {
	most := uint64(1)<<bits - 1
	return uint8((uint64(value)&most*255 + most/2) / most)
}

func mirror(row []byte) {
	slices.Reverse(row)
	for pixel := range slices.Chunk(row, 4) {
		slices.Reverse(pixel)
	}
}

// PageTGA returns a square page of RGB texels as an image file, whose rows run from the bottom and whose texels are blue first.
func PageTGA(page []byte, size int) []byte {
	const trueColor, bitsPerTexel = 2, 24
	file := append(make([]byte, 0, 18+len(page)), 0, 0, trueColor, 0, 0, 0, 0, 0, 0, 0, 0, 0, byte(size), byte(size>>8), byte(size), byte(size>>8), bitsPerTexel, 0)
	for y := size - 1; y >= 0; y-- {
		for texel := range slices.Chunk(page[3*y*size:][:3*size], 3) {
			file = append(file, texel[2], texel[1], texel[0])
		}
	}
	return file
}
