package bsp

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/gobsp/gobsp/internal/bspformat"
)

const nameSize = bspformat.NameSize

// Lump says where one kind of record lies in a file.
type Lump struct {
	Name string
	// Offset, Length and RecordSize are in bytes.
	Offset, Length, RecordSize int
}

// Count returns the number of whole records.
func (l Lump) Count() int {
	if l.RecordSize == 0 {
		return 0
	}
	return l.Length / l.RecordSize
}

// FormatError reports a file that claims to be in a known [Format] and is damaged.
type FormatError struct {
	// Lump names the part at fault, as [Lumps] does, or is "header".
	Lump    string
	Problem string
}

func (e *FormatError) Error() string {
	if e == nil {
		return "damaged .bsp"
	}
	return "damaged .bsp: " + e.Lump + ": " + e.Problem
}

func damaged(lump, format string, args ...any) *FormatError {
	return &FormatError{Lump: lump, Problem: fmt.Sprintf(format, args...)}
}

// UnsupportedError reports a file in some other format.
type UnsupportedError struct {
	// Format says what the file appears to be, such as "a Quake II level (IBSP 38)".
	Format string
}

func (e *UnsupportedError) Error() string {
	if e == nil {
		return "this is not a Quake III level (IBSP 46)"
	}
	return "this is " + e.Format + ", not a Quake III level (IBSP 46)"
}

// Lumps reads a file's header and returns its 17 or 18 lumps, each checked to lie inside the file and to
// hold whole records. As in ioquake3, the lightmaps and the light grid may end with part of one.
func Lumps(data []byte) ([]Lump, error) {
	format, err := FormatOf(data)
	if err != nil {
		return nil, err
	}
	kinds := format.layout().Lumps()
	if kinds[len(kinds)-1].Optional && !hasLastEntry(data, kinds) {
		kinds = kinds[:len(kinds)-1]
	}
	headerSize := bspformat.HeaderSize(len(kinds))
	if len(data) < headerSize {
		return nil, damaged("header", "the file ends after %d of %d bytes", len(data), headerSize)
	}
	lumps := make([]Lump, len(kinds))
	for i, kind := range kinds {
		l, entry := &lumps[i], bspformat.Entry(data, i)
		*l = Lump{Name: kind.Name, Offset: int(int32At(entry)), Length: int(int32At(entry[4:])), RecordSize: kind.RecordSize()}
		switch {
		case l.Length == 0:
			// Nothing is read, so a stray offset does no harm.
			l.Offset = min(max(l.Offset, 0), len(data))
		case l.Offset < headerSize || l.Length < 0 || l.Length > len(data)-l.Offset:
			return nil, damaged(l.Name, "%d bytes at offset %d do not fit between the header and the end at %d",
				l.Length, l.Offset, len(data))
		case l.Length%l.RecordSize != 0 && l.Name != "lightmaps" && l.Name != "lightgrid":
			return nil, damaged(l.Name, "%d bytes are not a whole number of %d-byte records", l.Length, l.RecordSize)
		}
	}
	return lumps, nil
}

// hasLastEntry reports whether a header has an entry for its optional lump. Nothing in a file says so. Without
// one, those bytes belong to another lump or to the compiler's signature, which as numbers lie far outside the file.
func hasLastEntry(data []byte, kinds []bspformat.Lump) bool {
	headerSize := bspformat.HeaderSize(len(kinds))
	if len(data) < headerSize {
		return false
	}
	var offset, length int
	for i := range kinds {
		entry := bspformat.Entry(data, i)
		offset, length = int(int32At(entry)), int(int32At(entry[4:]))
		if length != 0 && offset < headerSize {
			return false
		}
	}
	return length >= 0 && offset >= 0 && offset <= len(data)
}

// foreignFormat names what a file holds that is in none of the known formats.
func foreignFormat(data []byte) string {
	if len(data) == 0 {
		return "an empty file"
	}
	if len(data) < 8 {
		return fmt.Sprintf("a file of %d bytes", len(data))
	}
	version := binary.LittleEndian.Uint32(data[4:])
	switch magic := string(data[:4]); magic {
	case "IBSP":
		if version == 38 {
			return "a Quake II level (IBSP 38)"
		}
		fallthrough
	case "RBSP", "FBSP":
		return fmt.Sprintf("a level of another game (%s %d)", magic, version)
	case "VBSP":
		return fmt.Sprintf("a Source level (VBSP %d)", version)
	case "QBSP":
		return "an extended Quake II level (QBSP)"
	case "FAKK", "EF2!", "2015", "EALA":
		return "a level of Ritual's engine (" + magic + ")"
	case "\x1d\x00\x00\x00":
		return "a Quake 1 level (BSP 29)"
	case "BSP2", "2PSB":
		return "an extended Quake 1 level (BSP2)"
	case "\x1e\x00\x00\x00":
		return "a Half-Life level (BSP 30)"
	case "PK\x03\x04":
		return "an archive (name a level inside it as ARCHIVE.pk3:maps/NAME.bsp)"
	}
	if bytes.HasPrefix(data, []byte("version https://git-lfs")) {
		return "a Git LFS pointer (run git lfs pull)"
	}
	text := bytes.TrimLeft(data, " \t\r\n\uFEFF")
	if bytes.HasPrefix(text, []byte("{")) || bytes.HasPrefix(text, []byte("//")) {
		return "text, perhaps a .map that is yet to be compiled"
	}
	return fmt.Sprintf("a file that starts with %q", data[:4])
}
