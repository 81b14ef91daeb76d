package bsp

import (
	"fmt"

	"github.com/gobsp/gobsp/internal/bspformat"
)

// Format is one of the kinds of file that the games of the engine use.
type Format uint8

// The formats that can be read and written.
const (
	// IBSP46 is the format of Quake III Arena, and the zero value.
	IBSP46 Format = iota
	// IBSP47 is that of Quake Live, Return to Castle Wolfenstein and Enemy Territory.
	IBSP47
	// RBSP is that of Raven's Jedi Knight games and Soldier of Fortune II. It has light styles.
	// These games give their own meanings to the bits of [Contents] and [SurfaceFlags], but for [ContentsSolid].
	RBSP
	// FBSP is that of Qfusion's games, such as Warsow and Warfork. It is RBSP with larger pages and Quake III's bits.
	FBSP
)

// FormatOf returns the format that a file starts as. For any other file, the error is a [*UnsupportedError].
func FormatOf(data []byte) (Format, error) {
	index := bspformat.Identify(data)
	if index < 0 {
		return 0, &UnsupportedError{Format: foreignFormat(data)}
	}
	return Format(index), nil
}

func (f Format) known() bool { return int(f) < len(bspformat.Formats()) }

func (f Format) layout() bspformat.Format { return bspformat.Formats()[f] }

// String gives the letters and the version that such a file starts with, such as "IBSP 46".
func (f Format) String() string {
	if !f.known() {
		return fmt.Sprintf("unknown format %d", uint8(f))
	}
	layout := f.layout()
	return fmt.Sprintf("%s %d", layout.Magic, layout.Version)
}

// HasStyles reports whether the format holds layers of light by style, as [SurfaceStyles] describes.
func (f Format) HasStyles() bool { return f.known() && f.layout().Styles }

// PageSize returns the width and the height of the format's lightmap pages, in texels.
func (f Format) PageSize() int {
	if !f.known() {
		return LightmapSize
	}
	return f.layout().PageSize
}

// LargeLightmap is a page of FBSP: 512 rows of 512 RGB texels.
type LargeLightmap [bspformat.LargePageSize * bspformat.LargePageSize * 3]uint8

// Pages returns the texels of each lightmap page, whatever the format. They share the file's memory.
func (f *File) Pages() [][]uint8 {
	if f == nil {
		return nil
	}
	var pages [][]uint8
	for i := range f.Lightmaps {
		pages = append(pages, f.Lightmaps[i][:])
	}
	for i := range f.LargeLightmaps {
		pages = append(pages, f.LargeLightmaps[i][:])
	}
	return pages
}

// Advertisement is a rectangle on which Quake Live shows a picture.
type Advertisement struct {
	// Cell is the "cellId" of its entity.
	Cell    int32
	Normal  [3]float32
	Corners [4][3]float32
	// Model names the entity's model, such as "*2", which is one patch.
	Model string
}
