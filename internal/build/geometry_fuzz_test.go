package build_test

import (
	"errors"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/writer"
)

// featureMap has a little of everything that the bsp stage reads.
func featureMap() *parse.Map {
	m := maptest.Room(-256, -256, 0, 256, 256, 256, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Floor, maptest.Sky)
	m.Key("_blocksize", "512", "gridsize", "64 64 64", "_foghull", maptest.Sky)
	m.Add(maptest.Box(-256, -256, 0, 0, 0, 64, maptest.Fog), maptest.Wedge(0, 0, 0, 64, 64, 64, maptest.East, maptest.Lamp),
		maptest.Box(64, 0, 0, 128, 64, 64).Detail(), maptest.Box(128, -256, 0, 132, 256, 256, "common/areaportal"),
		maptest.Cylinder(-64, -64, 0, 128, 32, maptest.Red), maptest.Shell(1000, 0, 0, 1064, 64, 64, maptest.Sky))
	m.Point("_skybox", 1032, 32, 32, "_scale", "8")
	m.Point("misc_model", 0, 128, 8, "model", maptest.BoxMD3, "spawnflags", "6", "modelscale", "2", "angles", "10 20 30", "_clipdepth", "2")
	m.Entity("func_door", "origin", "1 2 3", "_patchmeta", "1", "_ls", "2", "_shadeangle", "60").
		Add(maptest.Box(0, -64, 0, 8, 0, 96), maptest.Box(0, -8, 0, 8, 0, 8, "common/origin"), maptest.Hump(0, 128, 96, 64, 192, 128, maptest.Wall))
	m.Entity("_decal", "target", "down").Add(maptest.Grid(maptest.Red, 3, 3, func(i, j int) geom.Vec { return geom.V(float64(32*i), float64(32*j), 96) }))
	m.Point("info_null", 32, 32, 80, "targetname", "down")
	return m.Parsed()
}

// FuzzGeometry puts odd numbers into a sound map. It must then give errors or a file that loads.
func FuzzGeometry(f *testing.F) {
	store, err := asset.Open(f.Context(), asset.Config{FS: []fs.FS{maptest.Assets()}})
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(store.Close)
	text := parse.Format(featureMap())
	numbers := regexp.MustCompile(`[ "]-?[0-9.]+`).FindAllIndex(text, -1)
	odd := []string{"0", "-1", "0.03", "1e-9", "64.07", "127.9", "-255.95", "1000", "65535", "-65536", "3e5", "1e11", "1e30", "8", "32", "-100"}
	f.Add([]byte{})
	f.Add([]byte{0, 40, 2, 1, 200, 8, 3, 7, 11})
	f.Fuzz(func(t *testing.T, edits []byte) {
		changed := map[int]string{}
		for ; len(edits) >= 3; edits = edits[3:] {
			changed[(int(edits[0])<<8|int(edits[1]))%len(numbers)] = odd[int(edits[2])%len(odd)]
		}
		var edited []byte
		end := 0
		for i, at := range numbers {
			if value, ok := changed[i]; ok {
				edited, end = append(append(edited, text[end:at[0]+1]...), value...), at[1]
			}
		}
		log := &diag.Log{}
		m, err := entity.ReadMap(log, append(edited, text[end:]...))
		if err != nil {
			return
		}
		level, err := leveltest.Geometry(t.Context(), m, store.Library(log), settings.Geometry{AllowLeak: len(edits) > 0}, log, par.Pool{Threads: 1})
		if errors.Is(err, diag.ErrReported) {
			return
		}
		level.File.EntityText = strings.Replace(level.File.EntityText, "{\n", "{\n\"_gobsp\" \"test\"\n", 1)
		data, err := writer.Encode(level.File)
		if err != nil {
			t.Fatal(err)
		}
		if verify.Quick(t.Context(), verify.Input{Data: data, Game: store.Game()}, log, par.Pool{Threads: 1}) != nil {
			t.Fatal(log.Messages()[len(log.Messages())-1])
		}
	})
}
