package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"io"
	"slices"
)

const pngSignatureSize = 8

// pngConfig reads the first chunk alone. image/png would go on to a palette, and check each chunk on the way.
func pngConfig(r io.Reader) (image.Config, error) {
	var header [pngSignatureSize + 16]byte
	_, err := io.ReadFull(r, header[:])
	if err == nil && string(header[12:16]) != "IHDR" {
		err = errors.New("it does not start with an IHDR chunk")
	}
	return sized(binary.BigEndian.Uint32(header[16:]), binary.BigEndian.Uint32(header[20:])), err
}

// decodePNG does as libpng, which passes over damage in a chunk that the pixels do not need.
func decodePNG(data []byte) (image.Image, error) {
	if plain, ok := openPlainPNG(data); ok {
		if img, ok := plain.decode(); ok {
			return img, nil
		}
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err == nil {
		return img, nil
	}
	needed := slices.Clone(data[:pngSignatureSize])
	for rest := data[pngSignatureSize:]; len(rest) >= pngFraming; {
		size := min(pngFraming+int64(binary.BigEndian.Uint32(rest)), int64(len(rest)))
		if slices.Contains([]string{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"}, string(rest[4:8])) {
			needed = append(needed, rest[:size]...)
		}
		rest = rest[size:]
	}
	return png.Decode(bytes.NewReader(needed))
}
