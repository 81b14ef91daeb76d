// Package writer turns a compiled level into the bytes of a .bsp file.
package writer

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/bspformat"
)

const nameSize = bspformat.NameSize

// Encode returns the file's bytes, in its Format. It fails only where the format cannot hold a value, such as a
// shader name of more than 63 bytes; it does not judge whether an engine would accept the level.
// RBSP and FBSP hold 65,535 different cells of the light grid; of more, the most alike are averaged.
func Encode(f *bsp.File) ([]byte, error) {
	if f == nil {
		return nil, errors.New("there is no level to encode")
	}
	if int(f.Format) >= len(bspformat.Formats()) {
		return nil, fmt.Errorf("the level is in %v", f.Format)
	}
	format := bspformat.Formats()[f.Format]
	if err := format.Holds(f); err != nil {
		return nil, err
	}
	plain := map[string][]byte{"entities": append([]byte(f.EntityText), 0), "visibility": visibilityBytes(f.Visibility)}
	if f.Format.HasStyles() {
		f = withStyles(f)
		var err error
		if plain["lightarray"], err = shareCells(f); err != nil {
			return nil, err
		}
	}
	kinds := format.Lumps()
	lumps, end, least := make([]bsp.Lump, len(kinds)), bspformat.HeaderSize(len(kinds)), 0
	for i, l := range kinds {
		lumps[i] = bsp.Lump{Offset: end, Length: len(plain[l.Name])}
		if l.IsArray() {
			lumps[i].Length = l.Size(f)
		}
		// The first renderer reads a second page even where the file has only one.
		if l.Name == "lightmaps" && len(f.Lightmaps) == 1 {
			least = end + 2*lumps[i].Length
		}
		// Each lump starts at a multiple of four bytes.
		end += (lumps[i].Length + 3) &^ 3
	}
	size := max(end, least)
	if size > math.MaxInt32 {
		return nil, fmt.Errorf("the level takes %d bytes, and a .bsp holds at most 2 GiB", size)
	}
	data := make([]byte, size)
	copy(data, format.Magic)
	binary.LittleEndian.PutUint32(data[4:], format.Version)
	for i, l := range kinds {
		entry, body := bspformat.Entry(data, i), data[lumps[i].Offset:][:lumps[i].Length]
		binary.LittleEndian.PutUint32(entry, uint32(lumps[i].Offset))
		binary.LittleEndian.PutUint32(entry[4:], uint32(len(body)))
		if !l.IsArray() {
			copy(body, plain[l.Name])
		} else if err := l.Encode(f, body); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func visibilityBytes(v bsp.Visibility) []byte {
	if v.Clusters == 0 && v.RowBytes == 0 && len(v.Bits) == 0 {
		return nil
	}
	header := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, uint32(v.Clusters)), uint32(v.RowBytes))
	return append(header, v.Bits...)
}
