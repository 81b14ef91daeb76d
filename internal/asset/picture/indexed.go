package picture

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"image/color"

	"golang.org/x/image/bmp"
)

const (
	pcxMagic      = 0x0a
	pcxHeaderSize = 128
	pcxRun        = 0xc0
	pcxLongestRun = 0x3f
)

var errNotIndexed = errors.New("it is not a PCX or BMP image with a palette of up to 256 colours")

// DecodeIndexed returns the palette indices of a PCX or BMP image, top row first. Only the indices
// mean anything: the palette is a ramp of greys.
func DecodeIndexed(data []byte) (*image.Paletted, error) {
	decode := decodeBMP
	if len(data) >= pcxHeaderSize && data[0] == pcxMagic {
		decode = decodePCX
	}
	img, err := decode(data)
	if err != nil {
		return nil, err
	}
	img.Palette = make(color.Palette, 256)
	for i := range img.Palette {
		img.Palette[i] = color.Gray{uint8(i)}
	}
	return img, nil
}

func decodeBMP(data []byte) (*image.Paletted, error) {
	config, err := bmp.DecodeConfig(bytes.NewReader(data))
	if _, indexed := config.ColorModel.(color.Palette); err != nil || !indexed {
		return nil, errNotIndexed
	}
	if err := checkSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	if config.Width*config.Height > 8*len(data) {
		return nil, errTruncated
	}
	img, err := bmp.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return img.(*image.Paletted), nil
}

func decodePCX(data []byte) (*image.Paletted, error) {
	short := func(at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }
	width, height, stride := short(8)-short(4)+1, short(10)-short(6)+1, short(66)
	if packing, bits, planes := data[2], data[3], data[65]; packing != 1 || bits != 8 || planes != 1 || stride < width {
		return nil, errNotIndexed
	}
	if err := checkSize(stride, height); err != nil || width <= 0 {
		return nil, cmp.Or(err, errNotIndexed)
	}
	body, size := data[pcxHeaderSize:], stride*height
	indices := make([]byte, 0, min(size, len(body)*pcxLongestRun))
	for ; len(indices) < size && len(body) > 0; body = body[1:] {
		count := 1
		if body[0] >= pcxRun && len(body) > 1 {
			count, body = int(body[0]&pcxLongestRun), body[1:]
		}
		for range count {
			indices = append(indices, body[0])
		}
	}
	if len(indices) < size {
		return nil, errTruncated
	}
	return &image.Paletted{Pix: indices[:size], Stride: stride, Rect: image.Rect(0, 0, width, height)}, nil
}
