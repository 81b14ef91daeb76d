package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// A GLB is a header, a chunk of JSON, and a chunk with a buffer.
const headerSize, chunkHeaderSize = 12, 8

// A few bytes of JSON can become a large record, so its punctuation is counted before it is decoded.
const maxObjects, maxValues = 1 << 18, 1 << 21

var errCut = errors.New("the file is cut short or damaged")

var errVersion1 = errors.New("the file is glTF 1, and only glTF 2 is read")

// Parse takes either form of the file, whatever its name. Only a GLB has a buffer of its own.
func Parse(data []byte) (document *Document, buffer []byte, err error) {
	if bytes.HasPrefix(data, []byte("glTF")) {
		data, buffer, err = splitGLB(data)
		if err != nil {
			return nil, nil, err
		}
	}
	// Some exporters pad the JSON with NULs.
	text := strings.TrimRight(savedtext.Decode(data), "\x00\x1a")
	if strings.Count(text, "{") > maxObjects || strings.Count(text, ",") > maxValues {
		return nil, nil, fmt.Errorf("the glTF has more than %d objects or %d values", maxObjects, maxValues)
	}
	document = &Document{}
	err = json.Unmarshal([]byte(text), document)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, nil, fmt.Errorf("line %d: the file is not glTF's JSON: %w", lineAt(text, syntax.Offset), err)
	}
	wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	// Early files give their version as a number, or not at all. Their lists are objects.
	if strings.HasPrefix(document.Asset.Version, "1") || mistyped && document.Asset.Version == "" && wrong.Value == "object" {
		return nil, nil, errVersion1
	}
	if mistyped {
		return nil, nil, fmt.Errorf("line %d: glTF 2 has no %.40s at %.80q", lineAt(text, wrong.Offset), wrong.Value, wrong.Field)
	}
	if err != nil {
		return nil, nil, err
	}
	if !strings.HasPrefix(document.Asset.Version, "2") {
		return nil, nil, fmt.Errorf("the file gives its version as %.20q, and only glTF 2 is read", document.Asset.Version)
	}
	return document, buffer, nil
}

func lineAt(text string, offset int64) int {
	return 1 + strings.Count(text[:min(int(offset), len(text))], "\n")
}

func splitGLB(data []byte) (text, buffer []byte, err error) {
	if len(data) < headerSize+chunkHeaderSize {
		return nil, nil, errCut
	}
	if binary.LittleEndian.Uint32(data[4:]) == 1 {
		return nil, nil, errVersion1
	}
	for rest := data[headerSize:]; len(rest) >= chunkHeaderSize && buffer == nil; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeaderSize])
		rest = rest[chunkHeaderSize:]
		switch {
		case size > int64(len(rest)):
			return nil, nil, errCut
		case kind == "JSON":
			text = rest[:size]
		case kind == "BIN\x00":
			buffer = rest[:size]
		}
		rest = rest[size:]
	}
	return text, buffer, nil
}

// Padded fills some bytes up to a whole number of words.
func Padded(data []byte, filler byte) []byte {
	for len(data)%4 != 0 {
		data = append(data, filler)
	}
	return data
}

// GLB returns the binary form of a document whose one buffer is Padded.
func (d Document) GLB(buffer []byte) ([]byte, error) {
	d.Asset.Version, d.Buffers = "2.0", []Buffer{{ByteLength: len(buffer)}}
	text, err := json.Marshal(d)
	if err != nil {
		return nil, fmt.Errorf("the level cannot be written as glTF: %w", err)
	}
	text = Padded(text, ' ')
	size := int64(headerSize+2*chunkHeaderSize+len(text)) + int64(len(buffer))
	if size > math.MaxUint32 {
		return nil, errors.New("the model is over the 4 GiB that a .glb can hold; export an .obj with --images")
	}
	const version = 2
	word := binary.LittleEndian.AppendUint32
	return slices.Concat(
		word(word([]byte("glTF"), version), uint32(size)),
		word(nil, uint32(len(text))), []byte("JSON"), text,
		word(nil, uint32(len(buffer))), []byte("BIN\x00"), buffer,
	), nil
}
