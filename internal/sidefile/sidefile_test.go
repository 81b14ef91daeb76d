package sidefile

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

const twoRooms = "PRT1\r\n2\r\n1\r\n1\r\n" +
	"4 0 1 3 (0 0 0 ) (0 64.500000 0 ) (0 64 64 ) (0 0 64 ) \r\n3 1 (8 0 0) (8 8 0) (8 0 8)\r\n"

func TestPortalsReadBackExactly(t *testing.T) {
	p, err := ParsePortals([]byte(twoRooms))
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Portals[0]; got.Front != 0 || got.Back != 1 || !got.Hint || !got.Sky || got.Winding[1].Y != 64.5 {
		t.Errorf("portal is %+v", got)
	}
	p.Portals[0].Winding[2] = geom.FromArray([3]float32{1e-9, 1.0 / 3, -65534.996})
	again, err := ParsePortals(FormatPortals(p))
	if err != nil || !reflect.DeepEqual(again, p) {
		t.Errorf("read back %+v, %v; want %+v", again, err, p)
	}
}

func wantSyntaxError(t *testing.T, err error, line int, text string) {
	t.Helper()
	var fault *SyntaxError
	if !errors.As(err, &fault) || fault.Line != line || !strings.Contains(fault.Text, text) {
		t.Errorf("error is %v; want line %d and %q", err, line, text)
	}
}

func TestBadPortalsNameTheLine(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		text     string
	}{
		{"PRT1", "PRT2", 1, "PRT1 should be"},
		{"4 0 1", "4 0 2", 5, "a cluster is 2"},
		{"64.500000", "64,5", 5, `"64,5"`},
		{"64.500000", "nan", 5, `"nan"`},
		{"(8 0 8)\r\n", "", 6, "the file ends"},
		{"1\r\n1\r\n", "1\r\n0\r\n", 6, "text follows"},
		{"2\r\n", "2000000000\r\n", 2, "count of clusters"},
	} {
		_, err := ParsePortals([]byte(strings.Replace(twoRooms, c.old, c.new, 1)))
		wantSyntaxError(t, err, c.line, c.text)
	}
}

func archAndFloor() *bsp.File {
	file := &bsp.File{
		EntityText: `{ "ambient" "10" "_color" "1 0.5 0" }`,
		Surfaces: []bsp.Surface{
			{Type: bsp.Patch, Vertices: bsp.Range{Count: 9}, PatchWidth: 3, PatchHeight: 3},
			{Type: bsp.Planar, Vectors: [3][3]float32{2: {0, 0.6, -0.8}}},
			{Type: bsp.TriangleSoup},
		},
	}
	for _, row := range []float32{0, 1, 2} {
		file.Vertices = append(file.Vertices,
			bsp.Vertex{Position: [3]float32{0, row, 0}, Normal: [3]float32{-1, 0, 0}},
			bsp.Vertex{Position: [3]float32{0, row, 30}, Normal: [3]float32{-0.7, 0, 0.7}},
			bsp.Vertex{Position: [3]float32{40, row, 30}, Normal: [3]float32{0, 0, 1}})
	}
	return file
}

func TestNotesReadBackExactly(t *testing.T) {
	notes := []handover.SurfaceNote{
		{Shader: "textures/a b/{grate", Entity: 7, Parent: 1, CastShadows: -2, SampleSize: 0.1, Ambient: geom.V(1.0/3, 0, 2)},
		{Shader: "textures/x(1)", Parent: -1, CastShadows: 1, ReceiveShadows: 1, SampleSize: 16},
		{Parent: -1},
	}
	text := FormatNotes(archAndFloor(), notes)
	again, err := ParseNotes(text, len(notes))
	if err != nil || !reflect.DeepEqual(again, notes) {
		t.Errorf("read back %+v, %v from\n%s", again, err, text)
	}
	for _, want := range []string{"ambientColor ( 10 5 0 )", "sampleSize 1\n", "longestCurve 56.67\n}", "lightmapAxis ( 0 0 -1 )"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("q3map2's light needs %q in\n%s", want, text)
		}
	}
}

const oneNote = "default\n{\n\tsampleSize 8\n\tambientColor ( 5 5 5 )\n}\n\n" +
	"0 // SURFACE_META V: 4 I: 6 planar\n{\n\tshader textures/a\n\tlightmapAxis ( 0.0 0.0 1.0 )\n}\n"

func TestNotesTakeTheFilesDefaults(t *testing.T) {
	notes, err := ParseNotes([]byte(oneNote), 1)
	want := []handover.SurfaceNote{{Shader: "textures/a", Parent: -1, CastShadows: 1, ReceiveShadows: 1, SampleSize: 8}}
	if err != nil || !reflect.DeepEqual(notes, want) {
		t.Errorf("read %+v, %v", notes, err)
	}
}

func TestBadNotesNameTheLine(t *testing.T) {
	_, err := ParseNotes([]byte(oneNote), 2)
	wantSyntaxError(t, err, 12, "describes 1 surfaces, but the .bsp has 2")
	_, err = ParseNotes([]byte(strings.TrimSuffix(oneNote, "}\n")), 1)
	wantSyntaxError(t, err, 11, "the file ends")
	_, err = ParseNotes([]byte(strings.Replace(oneNote, "shader textures/a", "parent 1", 1)), 1)
	wantSyntaxError(t, err, 9, "parent is 1")
}

func FuzzParsePortals(f *testing.F) {
	f.Add([]byte(twoRooms))
	f.Fuzz(func(t *testing.T, text []byte) {
		if p, err := ParsePortals(text); err == nil {
			if again, err := ParsePortals(FormatPortals(p)); err != nil || !reflect.DeepEqual(again, p) {
				t.Errorf("read back %+v, %v; want %+v", again, err, p)
			}
		}
	})
}

func FuzzParseNotes(f *testing.F) {
	f.Add([]byte(oneNote))
	f.Fuzz(func(t *testing.T, text []byte) {
		if notes, err := ParseNotes(text, 1); err == nil && (len(notes) != 1 || notes[0].Parent > 0) {
			t.Errorf("read %+v for one surface", notes)
		}
	})
}
