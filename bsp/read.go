package bsp

import (
	"cmp"
	"encoding/binary"

	"github.com/gobsp/gobsp/internal/bspformat"
)

// Read decodes a whole file and checks it with [File.Validate]. It is [Salvage], except that it
// refuses a file of which a surface or a brush would be lost. The result shares no memory with data.
// The error is a [*UnsupportedError] for another format and a [*FormatError] for damage.
func Read(data []byte) (*File, error) {
	f, repairs, err := Salvage(data)
	for _, r := range repairs {
		if r.Lossy {
			return nil, damaged(r.Lump, "%s", r.Problem)
		}
	}
	return f, err
}

// Salvage decodes a file that some engine would load, and repairs it until it
// passes [File.Validate]. It returns the first repair of each kind. Records keep their indices: a
// surface or a brush that is beyond repair is left empty.
func Salvage(data []byte) (*File, []Repair, error) {
	lumps, err := Lumps(data)
	if err != nil {
		return nil, nil, err
	}
	f := &File{}
	f.Format, _ = FormatOf(data)
	var gridIndices []byte
	for i, l := range f.Format.layout().Lumps()[:len(lumps)] {
		switch body := data[lumps[i].Offset:][:lumps[i].Length]; l.Name {
		case "lightarray":
			gridIndices = body
		case "entities":
			f.EntityText = bspformat.UntilNUL(body)
		case "visibility":
			f.Visibility, err = readVisibility(body)
		default:
			l.Decode(f, body)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	// Repairs may add planes and sides, which must not give a meaning to a wild index.
	if err := cmp.Or(f.validatePresence(), f.validateTree(), f.validateSides()); err != nil {
		return nil, nil, err
	}
	repairs := f.repair(lumps, gridIndices)
	if err := f.Validate(); err != nil {
		return nil, nil, err
	}
	return f, repairs, nil
}

func readVisibility(lump []byte) (Visibility, error) {
	if len(lump) == 0 {
		return Visibility{}, nil
	}
	if len(lump) < 8 {
		return Visibility{}, damaged("visibility", "%d bytes cannot hold the 8-byte header", len(lump))
	}
	return Visibility{Clusters: int32At(lump), RowBytes: int32At(lump[4:]), Bits: append([]byte(nil), lump[8:]...)}, nil
}

func int32At(data []byte) int32 { return int32(binary.LittleEndian.Uint32(data)) }
