package bsp_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
	"github.com/gobsp/gobsp/writer"
)

func encode(t *testing.T, f *bsp.File) []byte {
	t.Helper()
	data, err := writer.Encode(f)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWhatAnEngineLoadsIsRead(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spoil func(*bsp.File)
		want  bsp.Repair
	}{
		"a wild fog brush":    {func(f *bsp.File) { f.Fogs[0].Brush = 9999 }, bsp.Repair{Lump: "fogs", DarkPlacesLoads: true}},
		"a wild fog side":     {func(f *bsp.File) { f.Fogs[0].VisibleSide = 99 }, bsp.Repair{Lump: "fogs", DarkPlacesLoads: true}},
		"a wild area":         {func(f *bsp.File) { f.Leafs[1].Area = 9999 }, bsp.Repair{Lump: "leafs", DarkPlacesLoads: true}},
		"a stray empty range": {func(f *bsp.File) { f.Leafs[0].Brushes.First = -1 }, bsp.Repair{Lump: "leafs", Quake3Loads: true}},
		"a flare with stray vertices": {
			func(f *bsp.File) { f.Surfaces[0].Type, f.Surfaces[0].Vertices.First = bsp.Flare, -1 },
			bsp.Repair{Lump: "surfaces", Quake3Loads: true, DarkPlacesLoads: true},
		},
		"a brush of three sides": {func(f *bsp.File) { f.Brushes[0].Sides.Count = 3 }, bsp.Repair{Lump: "brushes", DarkPlacesLoads: true, Lossy: true}},
		"an unknown surface":     {func(f *bsp.File) { f.Surfaces[0].Type = 9 }, bsp.Repair{Lump: "surfaces", DarkPlacesLoads: true, Lossy: true}},
		"a corner at no place": {
			func(f *bsp.File) { f.Vertices[0].Position[0] = float32(math.NaN()) },
			bsp.Repair{Lump: "vertices", Quake3Loads: true, DarkPlacesLoads: true, Lossy: true},
		},
	} {
		_, f := room(t)
		c.spoil(f)
		data := encode(t, f)
		got, repairs, err := bsp.Salvage(data)
		if err != nil || got.Validate() != nil || len(repairs) != 1 || repairs[0].Problem == "" {
			t.Errorf("%s: got %v, %v", name, repairs, err)
			continue
		}
		c.want.Problem = repairs[0].Problem
		if _, err := bsp.Read(data); repairs[0] != c.want || (err != nil) != c.want.Lossy {
			t.Errorf("%s: got %+v, and Read gives %v", name, repairs[0], err)
		}
	}
}

func TestAFogWithNoBrushIsKept(t *testing.T) {
	t.Parallel()
	_, f := room(t)
	f.Fogs[0].Brush, f.Fogs[0].VisibleSide = -1, -1
	if got, repairs, err := bsp.Salvage(encode(t, f)); err != nil || len(repairs) > 0 || !reflect.DeepEqual(got, f) {
		t.Errorf("got %v, %v", repairs, err)
	}
}

func TestOddLumpsReadTheSame(t *testing.T) {
	t.Parallel()
	data, want := room(t)
	lumps, _ := bsp.Lumps(data)
	odd := bytes.Clone(data[:144])
	for i, l := range lumps {
		content := bytes.Clone(data[l.Offset:][:l.Length])
		switch l.Name {
		case "entities":
			content = content[:len(content)-1]
		case "shaders":
			want.Shaders[0].Name = string(bytes.Repeat([]byte("x"), 63))
			copy(content, want.Shaders[0].Name+"x")
		case "lightmaps", "lightgrid":
			content = append(content, 1, 2, 3)
		}
		odd = append(odd, 0xff)
		binary.LittleEndian.PutUint32(odd[8+8*i:], uint32(len(odd)))
		binary.LittleEndian.PutUint32(odd[12+8*i:], uint32(len(content)))
		odd = append(odd, content...)
	}
	if got, err := bsp.Read(odd); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the records differ: %v", err)
	}
}

func TestABrushWithoutAxialSidesKeepsItsShape(t *testing.T) {
	t.Parallel()
	_, f := room(t)
	f.Models = append(f.Models, bsp.Model{Brushes: bsp.Range{First: int32(len(f.Brushes)), Count: 1}})
	solid := slices.IndexFunc(f.Shaders, func(s bsp.Shader) bool { return s.Contents == bsp.ContentsSolid })
	f.Brushes = append(f.Brushes, bsp.Brush{Sides: bsp.Range{First: int32(len(f.Sides)), Count: 4}, Shader: int32(solid)})
	for _, normal := range [][3]float32{{0, 0, -1}, {0.8, 0, 0.6}, {-0.48, 0.64, 0.6}, {-0.48, -0.64, 0.6}} {
		f.Sides = append(f.Sides, bsp.Side{Plane: int32(len(f.Planes))})
		f.Planes = append(f.Planes, bsp.Plane{Normal: normal, Dist: 12})
	}
	got, err := bsp.Read(encode(t, f))
	if err != nil {
		t.Fatal(err)
	}
	world, at := trace.New(got), trace.Placement{Model: len(f.Models) - 1}
	if world.ModelContents([3]float32{0, 0, 19}, at) != bsp.ContentsSolid || world.ModelContents([3]float32{0, 0, 21}, at) != 0 {
		t.Error("the tip of the tetrahedron is not 20 units up")
	}
}
