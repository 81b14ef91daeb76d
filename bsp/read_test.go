package bsp_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/writer"
)

// room returns a compiled level with something in every lump. Its source is beside it.
func room(t testing.TB) ([]byte, *bsp.File) {
	t.Helper()
	data, err := os.ReadFile("testdata/room.bsp")
	if err != nil {
		t.Fatal(err)
	}
	f, err := bsp.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return data, f
}

func TestOurFilesRoundTripToTheSameBytes(t *testing.T) {
	t.Parallel()
	data, f := room(t)
	lumps, _ := bsp.Lumps(data)
	for _, l := range lumps {
		if l.Count() == 0 {
			t.Errorf("the test level has no %s", l.Name)
		}
	}
	encoded, err := writer.Encode(f)
	if err != nil || !bytes.Equal(encoded, data) {
		t.Fatalf("the bytes differ: %v", err)
	}
	clear(data)
	if again, err := bsp.Read(encoded); err != nil || !reflect.DeepEqual(again, f) {
		t.Errorf("the values differ, or share memory with the bytes: %v", err)
	}
}

func TestOtherFormatsAreRefusedByName(t *testing.T) {
	t.Parallel()
	for start, name := range map[string]string{
		"":                     "empty",
		"\x1d\x00\x00\x00....": "Quake 1",
		"IBSP\x26\x00\x00\x00": "Quake II",
		"IBSP\x3b\x00\x00\x00": "IBSP 59",
		"RBSP\x02\x00\x00\x00": "RBSP 2",
		"VBSP\x14\x00\x00\x00": "Source",
		"PK\x03\x04....":       "archive",
		"// entity 0\n{":       ".map",
		"\x89PNG....":          "PNG",
	} {
		if _, err := bsp.Read([]byte(start)); !errors.As(err, new(*bsp.UnsupportedError)) || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: got %v, want %s", start, err, name)
		}
	}
}

func wantDamage(t *testing.T, err error, lump string) {
	t.Helper()
	if fault := new(bsp.FormatError); !errors.As(err, &fault) || fault.Lump != lump {
		t.Errorf("got %v, want damage in the %s", err, lump)
	}
}

func TestTheHeaderIsNotTrusted(t *testing.T) {
	t.Parallel()
	data, _ := room(t)
	lumps, _ := bsp.Lumps(data)
	for i, l := range lumps {
		for field := range 2 {
			for _, lie := range []uint32{uint32(len(data)), math.MaxInt32, math.MaxUint32} {
				spoilt := bytes.Clone(data)
				binary.LittleEndian.PutUint32(spoilt[8+8*i+4*field:], lie)
				_, err := bsp.Read(spoilt)
				wantDamage(t, err, l.Name)
			}
		}
	}
	_, err := bsp.Read(data[:100])
	wantDamage(t, err, "header")
}

func TestEveryIndexIsChecked(t *testing.T) {
	t.Parallel()
	fields := func(f *bsp.File) map[string][]*int32 {
		leaf, model, brush, surface := &f.Leafs[1], &f.Models[0], &f.Brushes[0], &f.Surfaces[0]
		return map[string][]*int32{
			"nodes":        {&f.Nodes[0].Plane, &f.Nodes[0].Children[0], &f.Nodes[0].Children[1]},
			"leafs":        {&leaf.Cluster, &leaf.Area, &leaf.Surfaces.First, &leaf.Surfaces.Count, &leaf.Brushes.First, &leaf.Brushes.Count},
			"leafsurfaces": {&f.LeafSurfaces[0]},
			"leafbrushes":  {&f.LeafBrushes[0]},
			"models":       {&model.Surfaces.First, &model.Surfaces.Count, &model.Brushes.First, &model.Brushes.Count},
			"brushes":      {&brush.Sides.First, &brush.Sides.Count, &brush.Shader},
			"sides":        {&f.Sides[0].Plane, &f.Sides[0].Shader},
			"fogs":         {&f.Fogs[0].Brush, &f.Fogs[0].VisibleSide},
			"visibility":   {&f.Visibility.Clusters, &f.Visibility.RowBytes},
			"surfaces": {
				&surface.Shader, (*int32)(&surface.Type), &surface.Vertices.First, &surface.Vertices.Count,
				&surface.Indices.First, &surface.Indices.Count, &f.Indices[0],
			},
		}
	}
	_, f := room(t)
	for lump, indices := range fields(f) {
		for _, index := range indices {
			good := *index
			for _, *index = range []int32{math.MinInt32, math.MaxInt32} {
				wantDamage(t, f.Validate(), lump)
			}
			*index = good
		}
	}
	f.Nodes[1].Children[0] = 1
	wantDamage(t, f.Validate(), "nodes")
}

func TestOpenReadsInsideArchives(t *testing.T) {
	t.Parallel()
	data, want := room(t)
	var archive bytes.Buffer
	z := zip.NewWriter(&archive)
	member, _ := z.Create("Maps/Room.bsp")
	if _, err := member.Write(data); err != nil || z.Close() != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "pak0.PK3")
	if err := os.WriteFile(path, archive.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	if got, err := bsp.Open(path + `:maps\room.bsp`); err != nil || !reflect.DeepEqual(got, want) {
		t.Error(err)
	}
	if _, err := bsp.Open(path + ":maps/other.bsp"); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
	if _, err := bsp.Open(path); err == nil || !strings.Contains(err.Error(), ".pk3:maps/") {
		t.Error(err)
	}
}

func TestSplitPathKnowsEachKindOfArchive(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]string{
		`C:\q3\a.PK3:maps/x.bsp`: `C:\q3\a.PK3`, "a.dpk:maps/x.bsp": "a.dpk", "a.zip:x.bsp": "a.zip", `C:\q3\x.bsp`: "",
	} {
		if archive, _ := bsp.SplitPath(path); archive != want {
			t.Errorf("the archive of %s is %q", path, archive)
		}
	}
}

func TestChecksumFoldsMD4(t *testing.T) {
	t.Parallel()
	// The digests are those of RFC 1320.
	for text, digest := range map[string]string{
		"":                              "\x31\xd6\xcf\xe0\xd1\x6a\xe9\x31\xb7\x3c\x59\xd7\xe0\xc0\x89\xc0",
		"abc":                           "\xa4\x48\x01\x7a\xaf\x21\xd8\x52\x5f\xc1\x0a\xe8\x7a\xa6\x72\x9d",
		strings.Repeat("1234567890", 8): "\xe3\x3b\x4d\xdc\x9c\x38\xf2\x19\x9c\x3e\x7b\x16\x4f\xcc\x05\x36",
	} {
		var want uint32
		for i := 0; i < len(digest); i += 4 {
			want ^= binary.LittleEndian.Uint32([]byte(digest[i:]))
		}
		if got := bsp.Checksum([]byte(text)); got != want {
			t.Errorf("%q: got %08x, want %08x", text, got, want)
		}
	}
}

func TestGridFollowsTheWorldsBoundsAndKey(t *testing.T) {
	t.Parallel()
	f := &bsp.File{Models: []bsp.Model{{Min: [3]float32{-100, 0, 1}, Max: [3]float32{100, 64, 300}}}}
	f.EntityText = `{ "gridsize" "32" }`
	g, err := f.Grid()
	want := bsp.Grid{Origin: [3]float32{-96, 0, 128}, Step: [3]float32{32, 64, 128}, Size: [3]int{7, 2, 2}}
	if err != nil || g != want || g.Len() != 28 || g.Position(22) != [3]float32{-64, 64, 256} {
		t.Errorf("got %+v, %v", g, err)
	}
	for _, bad := range []string{"0 0 0", "-64 64 64", "1e-30", "NaN", "Inf"} {
		f.EntityText = `{ "gridsize" "` + bad + `" }`
		if _, err := f.Grid(); err == nil {
			t.Errorf("%s gives a grid", bad)
		}
	}
}

func TestEntitiesAreSplitAsTheGameDoes(t *testing.T) {
	t.Parallel()
	f := &bsp.File{EntityText: "// note\n{ \"a\" \"b c\" /* gone */ bare word }\n{\n}"}
	if got, err := f.Entities(); err != nil || !reflect.DeepEqual(got, []bsp.Entity{{{"a", "b c"}, {"bare", "word"}}, {}}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, f.EntityText = range []string{`"a"`, `{ "a" "b"`, `{ "a" }`, `{ "a" "}b" }`} {
		if _, err := f.Entities(); err == nil {
			t.Errorf("%s was read", f.EntityText)
		}
	}
}

// FuzzRead holds that whatever is read can be written, and then reads the same.
func FuzzRead(f *testing.F) {
	_, small := room(f)
	small.Lightmaps, small.LightGrid = nil, small.LightGrid[:1]
	for _, small.Format = range formats() {
		seed, _ := writer.Encode(small)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := bsp.Read(data)
		if err != nil {
			return
		}
		_, _ = first.Grid()
		once, err := writer.Encode(first)
		if err != nil {
			t.Fatal(err)
		}
		second, err := bsp.Read(once)
		if err != nil {
			t.Fatal(err)
		}
		if twice, _ := writer.Encode(second); !bytes.Equal(once, twice) {
			t.Error("the file changes each time that it is written")
		}
	})
}
