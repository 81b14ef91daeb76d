package picture

import (
	"encoding/binary"
	"image"
	"io"
)

func ktxConfig(r io.Reader) (image.Config, error) {
	var header [44]byte
	_, err := io.ReadFull(r, header[:])
	var order binary.ByteOrder = binary.LittleEndian
	size := header[36:]
	if header[5] == '2' {
		size = header[20:]
	} else if header[12] == 4 {
		order = binary.BigEndian
	}
	return sized(order.Uint32(size), max(order.Uint32(size[4:]), 1)), err
}

func crunchConfig(r io.Reader) (image.Config, error) {
	var header [16]byte
	_, err := io.ReadFull(r, header[:])
	return sized(uint32(binary.BigEndian.Uint16(header[12:])), uint32(binary.BigEndian.Uint16(header[14:]))), err
}

func sized(width, height uint32) image.Config {
	return image.Config{Width: int(width), Height: int(height)}
}
