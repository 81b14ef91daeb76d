// Package bspformat holds the table of .bsp formats, and converts between their bytes and bsp.File.
// The reader and the writer both work from this table.
//
// Package bsp imports this one, so the table refers to the fields of bsp.File by name.
package bspformat

import (
	"encoding/binary"
	"fmt"
	"slices"
)

const (
	// Quake3Version and Quake3PageSize are those of IBSP 46. Package bsp exports them as constants.
	Quake3Version, Quake3PageSize = 46, 128
	// LargePageSize is the side of a lightmap page in FBSP, in texels.
	LargePageSize = 512
	// NameSize is the number of bytes that a shader's name takes, its closing NUL included.
	NameSize = 64
)

// Format is one kind of file. Its header holds Magic, Version, and the offset and length of each lump.
type Format struct {
	Magic   string
	Version uint32
	// PageSize is the side of a lightmap page, in texels.
	PageSize int
	// Styles says that light has four layers, and Advertisements that Quake Live's lump may follow the others.
	Styles, Advertisements bool
}

// Formats lists the formats, in the order of the constants of bsp.Format.
func Formats() []Format {
	return []Format{
		{Magic: "IBSP", Version: Quake3Version, PageSize: Quake3PageSize},
		{Magic: "IBSP", Version: 47, PageSize: Quake3PageSize, Advertisements: true},
		{Magic: "RBSP", Version: 1, PageSize: Quake3PageSize, Styles: true},
		{Magic: "FBSP", Version: 1, PageSize: LargePageSize, Styles: true},
	}
}

// Lumps returns the format's lumps, in the order of its header.
func (f Format) Lumps() []Lump {
	lightmaps := pages("Lightmaps", Quake3PageSize)
	if f.PageSize == LargePageSize {
		lightmaps = pages("LargeLightmaps", LargePageSize)
	}
	lumps := quake3Lumps(lightmaps)
	if f.Styles {
		lumps = withStyles(lumps)
	}
	if f.Advertisements {
		lumps = append(lumps, advertisements())
	}
	return lumps
}

// array describes a lump of records, whose fields are those of one slice of bsp.File unless they name another.
func array(name, holder string, record ...field) Lump {
	l := Lump{Name: name, holders: []string{holder}, record: record}
	for i := range record {
		if record[i].holder == "" {
			record[i].holder = holder
		} else if !slices.Contains(l.holders, record[i].holder) {
			l.holders = append(l.holders, record[i].holder)
		}
	}
	return l
}

func quake3Lumps(lightmaps Lump) []Lump {
	return []Lump{
		{Name: "entities"},
		array("shaders", "Shaders", name("Name"), words("Flags", 1), words("Contents", 1)),
		array("planes", "Planes", words("Normal", 3), words("Dist", 1)),
		array("nodes", "Nodes", words("Plane", 1), words("Children", 2), words("Min", 3), words("Max", 3)),
		array("leafs", "Leafs", words("Cluster", 1), words("Area", 1), words("Min", 3), words("Max", 3),
			words("Surfaces", 2), words("Brushes", 2)),
		array("leafsurfaces", "LeafSurfaces", words(wholeRecord, 1)),
		array("leafbrushes", "LeafBrushes", words(wholeRecord, 1)),
		array("models", "Models", words("Min", 3), words("Max", 3), words("Surfaces", 2), words("Brushes", 2)),
		array("brushes", "Brushes", words("Sides", 2), words("Shader", 1)),
		array("sides", "Sides", words("Plane", 1), words("Shader", 1)),
		array("vertices", "Vertices", words("Position", 3), words("ST", 2), words("Lightmap", 2), words("Normal", 3), octets("Color", 4)),
		array("indices", "Indices", words(wholeRecord, 1)),
		array("fogs", "Fogs", name("Shader"), words("Brush", 1), words("VisibleSide", 1)),
		array("surfaces", "Surfaces", words("Shader", 1), words("Fog", 1), words("Type", 1), words("Vertices", 2), words("Indices", 2),
			words("Lightmap", 1), words("LightmapRect", 4), words("Origin", 3), words("Vectors", 9), words("PatchWidth", 1), words("PatchHeight", 1)),
		lightmaps,
		array("lightgrid", "LightGrid", octets("Ambient", 3), octets("Directed", 3), octets("Polar", 1), octets("Azimuth", 1)),
		{Name: "visibility"},
	}
}

func pages(holder string, side int) Lump {
	return array("lightmaps", holder, octets(wholeRecord, 3*side*side))
}

// advertisements is the lump that Quake Live added to IBSP 47. The other games of that version end their header before it.
func advertisements() Lump {
	l := array("advertisements", "Advertisements", words("Cell", 1), words("Normal", 3), words("Corners", 12), name("Model"))
	l.Optional = true
	return l
}

// withStyles turns the lumps of IBSP into those of RBSP and FBSP, which have four layers of light where IBSP has one.
func withStyles(lumps []Lump) []Lump {
	const vertex, surface, cell = "VertexStyles", "SurfaceStyles", "GridStyles"
	lumps = append(lumps, Lump{Name: "lightarray", unit: 2})
	for _, l := range []Lump{
		array("sides", "Sides", words("Plane", 1), words("Shader", 1), words(wholeRecord, 1).of("SideSurfaces")),
		array("vertices", "Vertices", words("Position", 3), words("ST", 2), words("Lightmap", 2), words("Lightmap", 6).of(vertex),
			words("Normal", 3), octets("Color", 4), octets("Color", 12).of(vertex)),
		array("surfaces", "Surfaces", words("Shader", 1), words("Fog", 1), words("Type", 1), words("Vertices", 2), words("Indices", 2),
			octets("LightmapStyles", 4).of(surface), octets("ColorStyles", 4).of(surface), words("Lightmap", 1), words("Lightmap", 3).of(surface),
			words("LightmapRect", 1), words("X", 3).of(surface), words("LightmapRect", 1).from(1), words("Y", 3).of(surface),
			words("LightmapRect", 2).from(2), words("Origin", 3), words("Vectors", 9), words("PatchWidth", 1), words("PatchHeight", 1)),
		array("lightgrid", "LightGrid", octets("Ambient", 3), octets("Ambient", 9).of(cell), octets("Directed", 3), octets("Directed", 9).of(cell),
			octets("Styles", 4).of(cell), octets("Polar", 1), octets("Azimuth", 1)),
	} {
		lumps[slices.IndexFunc(lumps, func(old Lump) bool { return old.Name == l.Name })] = l
	}
	return lumps
}

// Identify returns the index among Formats of the one whose magic and version a file starts with, or -1.
func Identify(data []byte) int {
	return slices.IndexFunc(Formats(), func(f Format) bool {
		return len(data) >= 8 && string(data[:4]) == f.Magic && binary.LittleEndian.Uint32(data[4:]) == f.Version
	})
}

// HeaderSize returns the number of bytes in a header with entries for so many lumps.
func HeaderSize(lumps int) int { return 8 + 8*lumps }

// Entry returns the eight bytes of a file's header that hold the offset and the length of a lump.
func Entry(data []byte, lump int) []byte { return data[HeaderSize(lump):][:8] }

// Holds returns an error if a *bsp.File has records that only other formats can store.
func (f Format) Holds(file any) error {
	own := f.holders()
	for _, other := range Formats() {
		for _, holder := range other.holders() {
			if !slices.Contains(own, holder) && slice(file, holder).Len() > 0 {
				return fmt.Errorf("the level has %s, which %s %d cannot hold", holder, f.Magic, f.Version)
			}
		}
	}
	return nil
}

func (f Format) holders() (all []string) {
	for _, l := range f.Lumps() {
		all = append(all, l.holders...)
	}
	return all
}
