package verify_test

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/trace"
	"github.com/gobsp/gobsp/writer"
)

type vec = [3]float32

// goodMap has two rooms with a door between them, and one of everything that is checked.
func goodMap() *maptest.Map {
	m := maptest.Room(-512, -256, 0, 512, 256, 256)
	m.Add(maptest.Box(-16, -256, 0, 16, -64, 256), maptest.Box(-16, 64, 0, 16, 256, 256), maptest.Box(-16, -64, 128, 16, 64, 256))
	m.Add(maptest.Box(-2, -64, 0, 2, 64, 128, "common/areaportal"))
	m.Entity("func_door", "angle", "-1").Add(maptest.Box(-8, -64, 0, 8, 64, 128))
	m.Add(maptest.Box(64, 64, 0, 128, 128, 64).Detail())                        // the crate
	m.Add(maptest.Box(-200, 100, 40, -100, 200, 40.125, maptest.Wall).Detail()) // the sheet
	m.Add(maptest.Convex(maptest.Wall, geom.V(300, 0, 10), geom.V(420, 90, 40), geom.V(330, 150, 20), geom.V(350, 60, 200)).Detail())
	m.Add(maptest.Hump(128, -224, 8, 384, -160, 72, maptest.Wall), maptest.Hump(128, -160, 8, 384, -96, 72, maptest.Wall))
	m.Add(maptest.Box(-512, 128, 0, -384, 256, 64, maptest.Fog), maptest.Box(-300, -256, 0, -200, -128, 32, maptest.Water))
	m.Light(-256, 0, 200, 300)
	m.Light(256, 0, 220, 300)
	return m
}

func compile(t testing.TB, m *maptest.Map, settings map[string]string, files ...maptest.Files) []byte {
	t.Helper()
	maptest.KeepOnFailure(t, m.Parsed(), files...)
	result, err := gobsp.Compile(t.Context(), "test.map", gobsp.Options{
		Source: m.Text(), AssetFS: []fs.FS{maptest.Assets(files...)}, Settings: settings,
	})
	if err != nil {
		t.Fatal(err, result.Messages)
	}
	return result.BSP
}

// input returns all that the verifier can take.
func input(t testing.TB, data []byte, m *maptest.Map, files ...maptest.Files) verify.Input {
	t.Helper()
	store, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{maptest.Assets(files...)}})
	if err != nil {
		t.Fatal(err)
	}
	return verify.Input{
		Name: "test.bsp", Data: data, Game: game.Quake3(), Assets: store.Library(nil), Source: m.Parsed(), SourceName: "test.map",
	}
}

// findings returns the messages of the full and of the quick form.
func findings(t testing.TB, in verify.Input) (full, quick []diag.Message) {
	t.Helper()
	var fullLog, quickLog diag.Log
	fullErr, quickErr := verify.Full(t.Context(), in, &fullLog, par.Pool{}), verify.Quick(t.Context(), in, &quickLog, par.Pool{})
	if (fullErr == nil) != (fullLog.Err() == nil) || (quickErr == nil) != (quickLog.Err() == nil) {
		t.Errorf("the results %v and %v do not match the messages", fullErr, quickErr)
	}
	return fullLog.Messages(), quickLog.Messages()
}

func find(messages []diag.Message, id string) (diag.Message, bool) {
	i := slices.IndexFunc(messages, func(m diag.Message) bool { return m.ID == id })
	if i < 0 {
		return diag.Message{}, false
	}
	return messages[i], true
}

// A victim is a copy of a good file, with ways to find its parts by their place.
type victim struct {
	*bsp.File
	good *trace.World
}

func damaged(t testing.TB, data []byte, damage func(victim)) []byte {
	t.Helper()
	good, err := bsp.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	bad, _ := bsp.Read(data)
	damage(victim{bad, trace.New(good)})
	data, err = writer.Encode(bad)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (v victim) leafAt(p vec) *bsp.Leaf { return &v.Leafs[v.good.LeafAt(p)] }

func (v victim) brushAt(p vec) int32 {
	return int32(v.good.Trace(trace.Query{From: p, To: p, Mask: ^bsp.Contents(0)}).Brush)
}

func (v victim) sidesAt(p vec) []bsp.Side {
	r := v.Brushes[v.brushAt(p)].Sides
	return v.Sides[r.First:r.End()]
}

// first returns the first surface of a type, and its index.
func (v victim) first(kind bsp.SurfaceType) (*bsp.Surface, int32) {
	i := slices.IndexFunc(v.Surfaces, func(s bsp.Surface) bool { return s.Type == kind })
	return &v.Surfaces[i], int32(i)
}

func (v victim) planar() *bsp.Surface {
	s, _ := v.first(bsp.Planar)
	return s
}

// unlist puts another item in the place of one, wherever it is listed.
func unlist(listed []int32, item, other int32) {
	for i := range listed {
		if listed[i] == item {
			listed[i] = other
		}
	}
}

// ownShader gives a record a shader entry that nothing else uses.
func (v victim) ownShader(index *int32) *bsp.Shader {
	v.Shaders = append(v.Shaders, v.Shaders[*index])
	*index = int32(len(v.Shaders) - 1)
	return &v.Shaders[*index]
}

func (v victim) addPlane(p bsp.Plane) int32 {
	v.Planes = append(v.Planes, p, bsp.Plane{Normal: geom.FromArray(p.Normal).Neg().Array32(), Dist: -p.Dist})
	return int32(len(v.Planes) - 2)
}

func (v victim) hide(from, to vec) {
	row, column := v.leafAt(from).Cluster, v.leafAt(to).Cluster
	v.Visibility.Bits[row*v.Visibility.RowBytes+column/8] &^= 1 << (column % 8)
}
