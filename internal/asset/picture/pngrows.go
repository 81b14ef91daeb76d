package picture

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"

	"github.com/klauspost/compress/flate"
)

// Most of the time that image/png takes goes to inflating, and light seldom needs a whole image at once. This file
// reads the usual kinds of PNG row by row with a faster inflater, and declines all others.

// A plainPNG has 8 bits for each of red, green, blue and perhaps alpha, and is not interlaced.
type plainPNG struct {
	size     image.Point
	channels int
	// packed holds the contents of the IDAT chunks.
	packed []io.Reader
}

const pngFraming = 12 // a chunk's length, type and checksum

// openPlainPNG reports false for any other file, and for one that is damaged.
func openPlainPNG(data []byte) (p plainPNG, ok bool) {
	const header = "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
	size, err := Size(bytes.NewReader(data))
	if err != nil || !bytes.HasPrefix(data, []byte(header)) || len(data) < len(header)+13 {
		return p, false
	}
	// These are the depth, the colour type, and the methods of compression, filtering and interlacing.
	switch string(data[len(header)+8:][:5]) {
	case "\x08\x02\x00\x00\x00":
		p = plainPNG{size: size, channels: 3}
	case "\x08\x06\x00\x00\x00":
		p = plainPNG{size: size, channels: 4}
	default:
		return p, false
	}
	for rest := data[pngSignatureSize:]; len(rest) >= pngFraming; {
		end := 8 + int64(binary.BigEndian.Uint32(rest))
		if end+crc32.Size > int64(len(rest)) || crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			break
		}
		switch string(rest[4:8]) {
		case "tRNS":
			return p, false
		case "IDAT":
			p.packed = append(p.packed, bytes.NewReader(rest[8:end]))
		case "IEND":
			return p, true
		}
		rest = rest[end+crc32.Size:]
	}
	return p, false
}

// eachRow shows visit the rows from the top, and reports whether they were all sound. It can be called once.
func (p plainPNG) eachRow(visit func(y int, row []byte)) (ok bool) {
	packed := bufio.NewReaderSize(io.MultiReader(p.packed...), 32<<10)
	// The chunks' checksums have been compared, so zlib's own is passed over along with its header.
	if _, err := packed.Discard(2); err != nil {
		return false
	}
	stream := flate.NewReader(packed)
	// A row starts with the number of its filter.
	row, above := make([]byte, 1+p.size.X*p.channels), make([]byte, 1+p.size.X*p.channels)
	for y := range p.size.Y {
		if _, err := io.ReadFull(stream, row); err != nil || !unfilter(row[0], row[1:], above[1:], p.channels) {
			return false
		}
		visit(y, row[1:])
		row, above = above, row
	}
	return true
}

// unfilter adds to each byte the prediction that a filter makes from the pixels to its left and above it.
func unfilter(filter byte, row, above []byte, channels int) (known bool) {
	const none, sub, up, average, paeth = 0, 1, 2, 3, 4
	// rest is the row from its second pixel on. Cutting the others to its length spares the loops their bounds checks.
	rest := row[channels:]
	left, over, corner := row[:len(rest)], above[channels:][:len(rest)], above[:len(rest)]
	switch filter {
	case none:
	case sub:
		for i := range rest {
			rest[i] += left[i]
		}
	case up:
		for i, b := range above[:len(row)] {
			row[i] += b
		}
	case average:
		for i := range channels {
			row[i] += above[i] / 2
		}
		for i := range rest {
			rest[i] += byte((int(left[i]) + int(over[i])) >> 1)
		}
	case paeth:
		for i := range channels {
			row[i] += above[i]
		}
		for i := range rest {
			rest[i] += byte(nearestToGradient(int(left[i]), int(over[i]), int(corner[i])))
		}
	default:
		return false
	}
	return true
}

// nearestToGradient is the Paeth predictor. It chooses by masks, since branches on noisy pixels are mispredicted.
func nearestToGradient(left, over, corner int) int {
	down, across := over-corner, left-corner
	fromLeft, fromOver, fromCorner := max(down, -down), max(across, -across), max(down+across, -down-across)
	other := over ^ (over^corner)&((fromCorner-fromOver)>>63)
	return left ^ (left^other)&((min(fromOver, fromCorner)-fromLeft)>>63)
}

// pixel returns the red, green, blue and alpha at a place in a row.
func (p plainPNG) pixel(row []byte, x int) [4]byte {
	if p.channels == 4 {
		return [4]byte(row[4*x:])
	}
	return [4]byte{row[3*x], row[3*x+1], row[3*x+2], 255}
}

func (p plainPNG) decode() (*image.NRGBA, bool) {
	img := image.NewNRGBA(image.Rectangle{Max: p.size})
	return img, p.eachRow(func(y int, row []byte) {
		into := img.Pix[y*img.Stride:]
		if p.channels == 4 {
			copy(into, row)
			return
		}
		for x := range p.size.X {
			*(*[4]byte)(into[4*x:]) = p.pixel(row, x)
		}
	})
}

func (p plainPNG) mean() ([4]float64, bool) {
	var sum pixelSum
	ok := p.eachRow(func(_ int, row []byte) { sum.add(row, p.channels) })
	return sum.mean(), ok
}

func (p plainPNG) thumbnail(side int) (*image.NRGBA, bool) {
	img, next := image.NewNRGBA(image.Rect(0, 0, side, side)), 0
	return img, p.eachRow(func(y int, row []byte) {
		for ; next < side && next*p.size.Y/side == y; next++ {
			for x := range side {
				*(*[4]byte)(img.Pix[img.PixOffset(x, next):]) = p.pixel(row, x*p.size.X/side)
			}
		}
	})
}
