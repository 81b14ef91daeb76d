package aas

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Magic is how every navigation file begins.
const Magic = "EAAS"

const (
	// Version is that of the files that Encode writes.
	Version = 5
	// plainVersion is the older format, which differs only in not scrambling its header.
	plainVersion = 4
	// HeaderSize is the number of bytes that ChecksumOf needs.
	HeaderSize = 124
)

// A lump reads or writes one slice of a File.
type lump struct {
	name   string
	decode func(data []byte) error
	encode func(out []byte) ([]byte, error)
}

func lumpOf[T any](name string, records *[]T) lump {
	decode := func(data []byte) error {
		size := binary.Size(new(T))
		if len(data)%size != 0 {
			return fmt.Errorf("%d bytes are no whole number of records", len(data))
		}
		*records = make([]T, len(data)/size)
		_, err := binary.Decode(data, binary.LittleEndian, *records)
		return err
	}
	return lump{name, decode, func(out []byte) ([]byte, error) { return binary.Append(out, binary.LittleEndian, *records) }}
}

func (f *File) lumps() []lump {
	return []lump{
		lumpOf("boxes", &f.Boxes), lumpOf("vertices", &f.Vertices), lumpOf("planes", &f.Planes), lumpOf("edges", &f.Edges),
		lumpOf("edge index", &f.EdgeIndex), lumpOf("faces", &f.Faces), lumpOf("face index", &f.FaceIndex), lumpOf("areas", &f.Areas),
		lumpOf("area settings", &f.Settings), lumpOf("links", &f.Links), lumpOf("nodes", &f.Nodes), lumpOf("portals", &f.Portals),
		lumpOf("portal index", &f.PortalIndex), lumpOf("clusters", &f.Clusters),
	}
}

// scramble hides the part of a header after its version, or reveals it.
func scramble(header []byte) {
	for i := range HeaderSize - 8 {
		header[8+i] ^= byte(i * 119)
	}
}

func readHeader(data []byte) ([]byte, error) {
	if len(data) < HeaderSize || string(data[:4]) != Magic {
		return nil, errors.New("not a bot navigation file")
	}
	header := append([]byte(nil), data[:HeaderSize]...)
	switch found := binary.LittleEndian.Uint32(header[4:]); found {
	case Version:
		scramble(header)
	case plainVersion:
	default:
		return nil, fmt.Errorf("the file has version %d, and the engine reads %d and %d", found, plainVersion, Version)
	}
	return header, nil
}

// ChecksumOf returns the checksum of the level that a file was made for, from its header alone.
func ChecksumOf(data []byte) (uint32, error) {
	header, err := readHeader(data)
	if err != nil {
		return 0, err
	}
	return binary.LittleEndian.Uint32(header[8:]), nil
}

// Read decodes a file, and makes sure that its indices are safe to follow. The engine checks none of them.
func Read(data []byte) (*File, error) {
	header, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	f := &File{Checksum: binary.LittleEndian.Uint32(header[8:])}
	for i, l := range f.lumps() {
		start, size := uint64(binary.LittleEndian.Uint32(header[12+8*i:])), uint64(binary.LittleEndian.Uint32(header[16+8*i:]))
		if size == 0 {
			continue
		}
		if start+size > uint64(len(data)) {
			return nil, fmt.Errorf("the %s lump runs past the end of the file", l.name)
		}
		if err := l.decode(data[start : start+size]); err != nil {
			return nil, fmt.Errorf("the %s lump: %w", l.name, err)
		}
	}
	if err := f.Validate(); err != nil {
		return nil, err
	}
	return f, nil
}

// Encode returns the bytes of a file.
func (f *File) Encode() (data []byte, err error) {
	data = make([]byte, HeaderSize)
	copy(data, Magic)
	binary.LittleEndian.PutUint32(data[4:], Version)
	binary.LittleEndian.PutUint32(data[8:], f.Checksum)
	for i, l := range f.lumps() {
		start := len(data)
		if data, err = l.encode(data); err != nil {
			return nil, err
		}
		binary.LittleEndian.PutUint32(data[12+8*i:], uint32(start))
		binary.LittleEndian.PutUint32(data[16+8*i:], uint32(len(data)-start))
	}
	scramble(data)
	return data, nil
}
