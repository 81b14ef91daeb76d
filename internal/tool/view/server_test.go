package view

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io/fs"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/render/drawable"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

func room() *maptest.Map { return maptest.Room(0, 0, 0, 512, 256, 256) }

func levelOf(t *testing.T, m *maptest.Map) *Snapshot {
	t.Helper()
	return levelFor(t, game.Quake3(), m.Parsed())
}

func levelFor(t *testing.T, profile *game.Profile, source *parse.Map) *Snapshot {
	t.Helper()
	store, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{maptest.Assets()}, Game: profile})
	if err != nil {
		t.Fatal(err)
	}
	log := &diag.Log{}
	maptest.KeepOnFailure(t, source)
	built, err := leveltest.Geometry(t.Context(), source, store.Library(log), settings.Geometry{}, log, par.Pool{})
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	drawn, err := drawable.New(built.File, "test.map", store, log)
	if err != nil {
		t.Fatal(err)
	}
	return NewLevel(drawn, source)
}

func send(s *Server, method, url, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, url, strings.NewReader(body)), httptest.NewRecorder()
	for ; len(headers) > 0; headers = headers[2:] {
		r.Header.Set(headers[0], headers[1])
	}
	s.ServeHTTP(w, r)
	return w
}

func TestServerGivesOnlyItsLevelToItsOwnPage(t *testing.T) {
	t.Parallel()
	const home = "http://127.0.0.1:8046"
	s := NewServer("test.map")
	if code := send(s, "GET", home+"/api/level", "").Code; code != http.StatusServiceUnavailable {
		t.Errorf("before the first build: %d", code)
	}
	s.Show(Outcome{Level: levelOf(t, room())})
	for url, want := range map[string]int{
		home + "/":                                   http.StatusOK,
		home + "/lib/three.LICENSE":                  http.StatusOK,
		"http://localhost:9/main.js":                 http.StatusOK,
		home + "/api/image?name=textures/test/wall":  http.StatusOK,
		home + "/api/image?name=textures/test/red":   http.StatusNotFound,
		home + "/api/image?name=scripts/test.shader": http.StatusNotFound,
		home + "/server.go":                          http.StatusNotFound,
		"http://maps.example:8046/":                  http.StatusForbidden,
		"http://localhost.example/api/level":         http.StatusForbidden,
	} {
		w := send(s, "GET", url, "")
		if w.Code != want || !strings.Contains(w.Header().Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%s: %d with %v, want %d", url, w.Code, w.Header(), want)
		}
	}
	if code := send(s, "GET", home+"/api/level", "", "Sec-Fetch-Site", "cross-site").Code; code != http.StatusForbidden {
		t.Errorf("from another site: %d", code)
	}
	for _, route := range []string{"pick", "trace", "walk", "portals", "volumes", "vantage"} {
		for body, want := range map[string]int{"{}": http.StatusOK, "{": http.StatusBadRequest, strings.Repeat(" ", 5000) + "{}": http.StatusBadRequest} {
			if code := send(s, "POST", home+"/api/"+route, body).Code; code != want {
				t.Errorf("%s of %.9q: %d, want %d", route, body, code, want)
			}
		}
	}
}

func TestLevelIsSentInAlignedParts(t *testing.T) {
	t.Parallel()
	level, w := levelOf(t, room()), httptest.NewRecorder()
	level.serve(w, nil)
	var parts [][]byte
	for rest := w.Body.Bytes(); len(rest) > 0; {
		length := int(binary.LittleEndian.Uint32(rest))
		parts, rest = append(parts, rest[4:4+length]), rest[4+(length+3)/4*4:]
	}
	var o outline
	if err := json.Unmarshal(parts[0], &o); err != nil || len(o.Surfaces) != 6 || o.Images[0].Sum == "" || o.Cameras[0].Name != "spawn-1" {
		t.Errorf("outline %s: %v", parts[0], err)
	}
	if len(parts) != 8 || len(parts[1]) != 40*len(level.Vertices) || len(parts[3]) != 4*len(level.Indices) {
		t.Errorf("%d parts, or one of the wrong length", len(parts))
	}
}

func TestPickNamesTheSource(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(100, 0, 0, 132, 64, 64), maptest.Box(100, 64, 0, 132, 128, 64).Face(maptest.West, maptest.Red))
	m.Add(maptest.Cylinder(116, 200, 0, 64, 16, maptest.White))
	m.Entity("func_rotating").Add(maptest.Box(100, 0, 100, 132, 64, 164, maptest.Floor), maptest.Box(108, 24, 124, 124, 40, 140, "common/origin"))
	m.Point("misc_model", 116, 200, 100, "model", maptest.BoxOBJ)
	level, lines := levelOf(t, m), bytes.Split(m.Text(), []byte("\n"))
	for _, c := range []struct {
		y, z          float32
		shader, class string
		brush         int
		line          string
	}{
		{63, 32, maptest.Wall, "worldspawn", 6, maptest.Wall},
		{65, 32, maptest.Red, "worldspawn", 7, maptest.Red},
		{200, 32, maptest.White, "worldspawn", 8, "{"},
		{32, 130, maptest.Floor, "func_rotating", 0, maptest.Floor},
		{200, 110, maptest.Wall, "misc_model", -1, "{"},
	} {
		p := level.pick(pickQuestion{From: [3]float32{10, c.y, c.z}, Direction: [3]float32{1, 0, 0}})
		if p == nil || p.Source == nil {
			t.Fatalf("%+v: picked %+v", c, p)
		}
		if p.Shader != "textures/"+c.shader || math.Abs(p.Point[0]-100) > 0.1 || p.Source.Class != c.class || p.Source.Brush != c.brush ||
			!bytes.Contains(lines[p.Source.Line-1], []byte(c.line)) {
			t.Errorf("%+v: picked %+v from %+v", c, p, p.Source)
		}
	}
	if p := level.pick(pickQuestion{From: [3]float32{-100, 128, 200}, Direction: [3]float32{1, 0, 0}}); p == nil || p.Point[0] != 512 {
		t.Errorf("from outside, through the back of a wall: %+v", p)
	}
}

func TestPickNamesAPrefabsOwnFileAndLine(t *testing.T) {
	t.Parallel()
	m, part := room(), maptest.New()
	m.Point("func_instance", 100, 0, 0, "file", "part.map")
	part.Add(maptest.Box(0, 0, 0, 32, 64, 64).Face(maptest.West, maptest.Red))
	path := m.Write(t, maptest.Files{"maps/part.map": string(part.Text())})
	source, _ := prefab.ReadMap(&diag.Log{File: path}, m.Text(), prefab.Beside(path))
	p := levelFor(t, game.Quake3(), source).pick(pickQuestion{From: [3]float32{10, 32, 32}, Direction: [3]float32{1, 0, 0}})
	if p == nil || p.Source == nil {
		t.Fatalf("picked %+v", p)
	}
	if line := strings.Split(string(part.Text()), "\n")[p.Source.Line-1]; filepath.Base(p.Source.File) != "part.map" || !strings.Contains(line, maptest.Red) {
		t.Errorf("picked %+v", p.Source)
	}
}

func TestRavensClipIsShownAndStopsTheWalker(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(100, 100, 0, 200, 200, 64, "system/clip"))
	m.Entity("trigger_hurt").Add(maptest.Box(300, 0, 0, 364, 64, 64, "system/trigger"))
	profile, _ := game.Lookup("ja")
	level := levelFor(t, profile, m.Parsed())
	if v := level.volumes(struct{}{}); len(v) != 2 || v[0].Kind != "clip" || v[1].Kind != "trigger" {
		t.Errorf("volumes: %v", v)
	}
	if !level.walk(walkQuestion{walker: walker{Position: [3]float32{150, 150, 60}}}).Stuck {
		t.Error("not stuck in the clip brush")
	}
}

func TestHintMakesAPortalThatATraceCrosses(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(200, 0, 0, 208, 256, 256, "common/skip").Face(maptest.West, "common/hint"))
	m.Add(maptest.Box(0, 0, 200, 64, 64, 256, "common/clip"))
	m.Entity("trigger_hurt").Add(maptest.Box(300, 0, 0, 364, 64, 64, "common/trigger"))
	level := levelOf(t, m)
	faces := map[string]int{}
	for _, v := range level.volumes(struct{}{}) {
		faces[v.Kind] += len(v.Faces)
	}
	if !maps.Equal(faces, map[string]int{"hint": 1, "clip": 6, "trigger": 6}) {
		t.Errorf("the volumes have these faces: %v", faces)
	}
	portals := level.portals(struct{}{})
	if len(portals) != 1 || len(portals[0].Polygon) != 4 || portals[0].Polygon[0][0] != 200 {
		t.Fatalf("portals: %v", portals)
	}
	got := level.trace(traceQuestion{[3]float32{10, 100, 100}, [3]float32{600, 100, 100}})
	if len(got.Leafs) != 2 || len(got.LeafFaces) != 12 || got.Normal != [3]float32{-1, 0, 0} || got.Side != 0 || got.Face[0][0] != 512 {
		t.Errorf("traced %+v", got)
	}
}

func TestWalkerFallsClimbsJumpsAndStops(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(128, 0, 0, 512, 256, 16), maptest.Box(256, 0, 0, 512, 256, 56))
	m.Entity("func_door").Add(maptest.Box(90, 0, 0, 98, 256, 128))
	m.Entity("func_static").Add(maptest.Box(400, 0, 0, 408, 256, 256))
	level := levelOf(t, m)
	w := walker{Position: [3]float32{32, 128, 150}}
	for _, leg := range []struct {
		speed    float32
		jump     bool
		x, floor float32
	}{{0, false, 32, 0}, {320, false, 256 - 15, 16}, {320, true, 400 - 15, 56}} {
		for frame := range 120 {
			w = level.walk(walkQuestion{walker: w, Velocity: [3]float32{leg.speed, 0, 0}, Jump: leg.jump && frame == 0, Seconds: 1.0 / 60})
		}
		if w.Stuck || w.Rise != 0 || math.Hypot(float64(w.Position[0]-leg.x), float64(w.Position[2]-50-leg.floor)) > 1.5 {
			t.Fatalf("%+v: ends as %+v", leg, w)
		}
	}
	if !level.walk(walkQuestion{walker: walker{Position: [3]float32{-8, 128, 100}}}).Stuck {
		t.Error("not stuck in a wall")
	}
}
