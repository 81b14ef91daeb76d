// Package bspformat holds the table of .bsp formats, and converts between their bytes and bsp.File.
// The reader and the writer both work from this table, so a new format is one more row.
//
// Package bsp imports this one, so the table refers to the fields of bsp.File by name.
package bspformat

import "encoding/binary"

const (
	// Quake3Version and Quake3PageSize are those of IBSP 46. Package bsp exports them as constants.
	Quake3Version, Quake3PageSize = 46, 128
	// NameSize is the number of bytes that a shader's name takes, its closing NUL included.
	NameSize = 64
)

// Format is one kind of file. Its header holds Magic, Version, and the offset and length of each lump.
type Format struct {
	Magic   string
	Version uint32
	Lumps   []Lump
}

// Formats lists the formats that can be read.
func Formats() []Format { return []Format{Quake3()} }

// Quake3 returns IBSP 46, the format of Quake III Arena.
func Quake3() Format { return Format{"IBSP", Quake3Version, quake3Lumps(Quake3PageSize)} }

// quake3Lumps returns the lumps of IBSP 46, with lightmap pages of so many texels along a side.
func quake3Lumps(pageSize int) []Lump {
	lump := func(name, holder string, record ...field) Lump {
		return Lump{Name: name, holder: holder, record: record}
	}
	return []Lump{
		lump("entities", "EntityText"),
		lump("shaders", "Shaders", name("Name"), words("Flags", 1), words("Contents", 1)),
		lump("planes", "Planes", words("Normal", 3), words("Dist", 1)),
		lump("nodes", "Nodes", words("Plane", 1), words("Children", 2), words("Min", 3), words("Max", 3)),
		lump("leafs", "Leafs", words("Cluster", 1), words("Area", 1), words("Min", 3), words("Max", 3),
			words("Surfaces", 2), words("Brushes", 2)),
		lump("leafsurfaces", "LeafSurfaces", words(wholeRecord, 1)),
		lump("leafbrushes", "LeafBrushes", words(wholeRecord, 1)),
		lump("models", "Models", words("Min", 3), words("Max", 3), words("Surfaces", 2), words("Brushes", 2)),
		lump("brushes", "Brushes", words("Sides", 2), words("Shader", 1)),
		lump("sides", "Sides", words("Plane", 1), words("Shader", 1)),
		lump("vertices", "Vertices", words("Position", 3), words("ST", 2), words("Lightmap", 2), words("Normal", 3), octets("Color", 4)),
		lump("indices", "Indices", words(wholeRecord, 1)),
		lump("fogs", "Fogs", name("Shader"), words("Brush", 1), words("VisibleSide", 1)),
		lump("surfaces", "Surfaces", words("Shader", 1), words("Fog", 1), words("Type", 1), words("Vertices", 2), words("Indices", 2),
			words("Lightmap", 1), words("LightmapRect", 4), words("Origin", 3), words("Vectors", 9), words("PatchWidth", 1), words("PatchHeight", 1)),
		lump("lightmaps", "Lightmaps", octets(wholeRecord, 3*pageSize*pageSize)),
		lump("lightgrid", "LightGrid", octets("Ambient", 3), octets("Directed", 3), octets("Polar", 1), octets("Azimuth", 1)),
		lump("visibility", "Visibility"),
	}
}

// Identify returns the format whose magic and version a file starts with.
func Identify(data []byte) (Format, bool) {
	for _, f := range Formats() {
		if len(data) >= 8 && string(data[:4]) == f.Magic && binary.LittleEndian.Uint32(data[4:]) == f.Version {
			return f, true
		}
	}
	return Format{}, false
}

// HeaderSize returns the number of bytes before the first lump.
func (f Format) HeaderSize() int { return 8 + 8*len(f.Lumps) }

// Entry returns the eight bytes of a file's header that hold the offset and the length of a lump.
func Entry(data []byte, lump int) []byte { return data[8+8*lump:][:8] }
