// Package savedtext reads text files as editors save them.
package savedtext

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Decode returns a file's text with no byte-order mark and no padding at its end. UTF-16 becomes
// UTF-8; any other encoding keeps its bytes.
func Decode(data []byte) string {
	var text string
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	} else {
		text = string(data)
	}
	return strings.TrimRight(strings.TrimPrefix(text, "\uFEFF"), "\x00\x1a")
}

// utf16Order knows UTF-16 by its mark, or else by two ASCII characters at the start.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return binary.BigEndian
	case len(data) < 4:
		return nil
	case data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return binary.LittleEndian
	case data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		return binary.BigEndian
	}
	return nil
}
