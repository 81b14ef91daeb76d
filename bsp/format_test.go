package bsp_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/writer"
)

func formats() []bsp.Format { return []bsp.Format{bsp.IBSP46, bsp.IBSP47, bsp.RBSP, bsp.FBSP} }

func roomAs(t *testing.T, format bsp.Format) *bsp.File {
	_, f := room(t)
	f.Format = format
	if format == bsp.FBSP {
		f.Lightmaps, f.LargeLightmaps = nil, []bsp.LargeLightmap{{0: 1, 3*512*512 - 1: 2}}
	}
	return f
}

func encodeAndRead(t *testing.T, f *bsp.File) ([]byte, *bsp.File) {
	t.Helper()
	data, err := writer.Encode(f)
	if err != nil {
		t.Fatal(err)
	}
	read, err := bsp.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return data, read
}

func lumpOf(data []byte, name string) (body []byte, recordSize int) {
	lumps, _ := bsp.Lumps(data)
	l := lumps[slices.IndexFunc(lumps, func(l bsp.Lump) bool { return l.Name == name })]
	return data[l.Offset:][:l.Length], l.RecordSize
}

func stored(values ...any) (data []byte) {
	for _, v := range values {
		data, _ = binary.Append(data, binary.LittleEndian, v)
	}
	return data
}

func TestEachFormatKeepsTheRecordsThatAllShare(t *testing.T) {
	t.Parallel()
	for format, start := range []string{"IBSP\x2e\x00", "IBSP\x2f\x00", "RBSP\x01\x00", "FBSP\x01\x00"} {
		want := roomAs(t, bsp.Format(format))
		data, got := encodeAndRead(t, want)
		if again, _ := encodeAndRead(t, got); !bytes.Equal(data, again) || !bytes.HasPrefix(data, []byte(start)) {
			t.Errorf("%v starts with %q, or changes when it is written again", want.Format, data[:8])
		}
		got.SurfaceStyles, got.VertexStyles, got.GridStyles, got.SideSurfaces = nil, nil, nil, nil
		if side := want.Format.PageSize(); !reflect.DeepEqual(got, want) || len(got.Pages()[0]) != 3*side*side {
			t.Errorf("%v reads back as another level", want.Format)
		}
	}
}

func TestStyledRecordsHaveTheEnginesLayout(t *testing.T) {
	t.Parallel()
	_, f := encodeAndRead(t, roomAs(t, bsp.RBSP))
	steady := [4]uint8{0, 255, 255, 255}
	if want := (bsp.SurfaceStyles{LightmapStyles: steady, ColorStyles: steady, Lightmap: [3]int32{-3, -3, -3}}); f.SurfaceStyles[0] != want {
		t.Errorf("a surface without styles has %v", f.SurfaceStyles[0])
	}
	f.SideSurfaces[0], f.Surfaces[0].LightmapRect = 7, [4]int32{10, 20, 30, 40}
	f.SurfaceStyles[0] = bsp.SurfaceStyles{
		LightmapStyles: [4]uint8{0, 1, 2, 3}, ColorStyles: [4]uint8{0, 4, 5, 6}, Lightmap: [3]int32{7, 8, 9}, X: [3]int32{11, 12, 13}, Y: [3]int32{21, 22, 23},
	}
	f.VertexStyles[0] = bsp.VertexStyles{Lightmap: [3][2]float32{{1, 2}, {3, 4}, {5, 6}}, Color: [3][4]uint8{{1}, {2}, {3}}}
	f.LightGrid[0] = bsp.GridCell{Ambient: [3]uint8{1, 2, 3}, Directed: [3]uint8{4, 5, 6}, Polar: 7, Azimuth: 8}
	f.GridStyles[0] = bsp.GridStyles{Styles: [4]uint8{0, 9, 10, 11}, Ambient: [3][3]uint8{{12}, {13}, {14}}, Directed: [3][3]uint8{{15}, {16}, {17}}}
	data, read := encodeAndRead(t, f)
	if !reflect.DeepEqual(read, f) {
		t.Error("the styles do not read back")
	}
	s, v := f.Surfaces[0], f.Vertices[0]
	for name, want := range map[string][]byte{
		"sides":    stored(f.Sides[0], int32(7)),
		"vertices": stored(v.Position, v.ST, v.Lightmap, []float32{1, 2, 3, 4, 5, 6}, v.Normal, v.Color, []uint32{1, 2, 3}),
		"surfaces": stored(s.Shader, s.Fog, s.Type, s.Vertices, s.Indices, []uint8{0, 1, 2, 3, 0, 4, 5, 6}, s.Lightmap,
			[]int32{7, 8, 9, 10, 11, 12, 13, 20, 21, 22, 23, 30, 40}, s.Origin, s.Vectors, s.PatchWidth, s.PatchHeight),
		"lightgrid": {1, 2, 3, 12, 0, 0, 13, 0, 0, 14, 0, 0, 4, 5, 6, 15, 0, 0, 16, 0, 0, 17, 0, 0, 0, 9, 10, 11, 7, 8},
	} {
		if body, size := lumpOf(data, name); !bytes.Equal(body[:size], want) {
			t.Errorf("the first of the %s is %v, want %v", name, body[:size], want)
		}
	}
}

func TestAGridOfTooManyCellsIsMerged(t *testing.T) {
	t.Parallel()
	f, random := roomAs(t, bsp.RBSP), rand.New(rand.NewPCG(1, 2))
	near := func(v int) uint8 { return uint8(v + random.IntN(24)) }
	f.LightGrid = make([]bsp.GridCell, 100000)
	for i := range f.LightGrid {
		if i%10 != 0 {
			f.LightGrid[i] = bsp.GridCell{Ambient: [3]uint8{near(1), 1, 1}, Directed: [3]uint8{near(60), near(200), 9}, Polar: near(0), Azimuth: near(100)}
		}
	}
	data, read := encodeAndRead(t, f)
	if body, size := lumpOf(data, "lightgrid"); len(body)/size > 65535 || len(read.LightGrid) != len(f.LightGrid) {
		t.Fatalf("%d cells serve %d points", len(body)/size, len(read.LightGrid))
	}
	for i, cell := range f.LightGrid {
		want, got := stored(cell), stored(read.LightGrid[i])
		if inWall := read.GridStyles[i].Styles[0] == bsp.NoStyle; inWall != (i%10 == 0) ||
			!slices.EqualFunc(got, want, func(a, b uint8) bool { return max(a, b)-min(a, b) <= 6 }) {
			t.Fatalf("point %d has %v in styles %v, want about %v", i, got, read.GridStyles[i].Styles, want)
		}
	}

	indices, _ := lumpOf(data, "lightarray")
	indices[2], indices[3] = 255, 255
	if read, repairs, err := bsp.Salvage(data); err != nil || len(repairs) != 1 || read.GridStyles[1].Styles[0] != bsp.NoStyle {
		t.Errorf("an index past the cells gives %v, %v", repairs, err)
	}
}

func TestIBSP47MayLackItsLastLump(t *testing.T) {
	t.Parallel()
	f := roomAs(t, bsp.IBSP47)
	f.Advertisements = []bsp.Advertisement{{Cell: 3, Normal: [3]float32{0, 0, 1}, Corners: [4][3]float32{3: {4, 5, 6}}, Model: "*1"}}
	data, read := encodeAndRead(t, f)
	if _, size := lumpOf(data, "advertisements"); size != 128 || !slices.Equal(read.Advertisements, f.Advertisements) {
		t.Errorf("records of %d bytes read back as %v", size, read.Advertisements)
	}
	// One compiler puts a lump straight after 17 entries, and another its signature.
	packed, _ := room(t)
	packed[4] = 47
	copy(data[8+8*17:], "MADE BY ")
	for _, data := range [][]byte{packed, data} {
		if read, err := bsp.Read(data); err != nil || read.Format != bsp.IBSP47 || read.Advertisements != nil {
			t.Error("a header of 17 entries was misread:", err)
		}
	}
}

func TestRecordsMustSuitTheFormat(t *testing.T) {
	t.Parallel()
	for word, spoil := range map[string]func(*bsp.File){
		"Advertisements": func(f *bsp.File) { f.Advertisements = make([]bsp.Advertisement, 1) },
		"LargeLightmaps": func(f *bsp.File) { f.LargeLightmaps = make([]bsp.LargeLightmap, 1) },
		"Lightmaps":      func(f *bsp.File) { f.Format = bsp.FBSP },
		"SurfaceStyles":  func(f *bsp.File) { f.SurfaceStyles = make([]bsp.SurfaceStyles, len(f.Surfaces)) },
		"VertexStyles":   func(f *bsp.File) { f.Format, f.VertexStyles = bsp.RBSP, make([]bsp.VertexStyles, 1) },
		"GridStyles":     func(f *bsp.File) { f.Format, f.GridStyles = bsp.RBSP, make([]bsp.GridStyles, 1) },
		"unknown format": func(f *bsp.File) { f.Format = 9 },
	} {
		_, f := room(t)
		spoil(f)
		_, encodeErr := writer.Encode(f)
		for _, err := range []error{encodeErr, f.Validate()} {
			if err == nil || !strings.Contains(err.Error(), word) {
				t.Errorf("got %v, want a word of %s", err, word)
			}
		}
	}
}

func TestFoliageIsBoundedByItsVertices(t *testing.T) {
	t.Parallel()
	f := roomAs(t, bsp.IBSP47)
	good := bsp.Surface{Type: bsp.Foliage, Vertices: bsp.Range{Count: 5}, Indices: bsp.Range{First: int32(len(f.Indices)), Count: 3}, PatchWidth: 2, PatchHeight: 3}
	f.Indices, f.Surfaces[0] = append(f.Indices, 0, 1, 2), good
	encodeAndRead(t, f)
	for _, size := range [][2]int32{{3, 3}, {3, 2}, {-1, 3}, {2, -1}} {
		f.Surfaces[0].PatchWidth, f.Surfaces[0].PatchHeight = size[0], size[1]
		wantDamage(t, f.Validate(), "surfaces")
	}
	f.Surfaces[0], f.Format = good, bsp.IBSP46
	wantDamage(t, f.Validate(), "surfaces")
}
