package cli

import (
	"image"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/render/drawable"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func compiledLevel(t *testing.T, m *maptest.Map, flags ...string) string {
	t.Helper()
	source := m.Write(t)
	run(t, append([]string{"compile", source}, flags...)...).want(t, 0)
	return besideMap(source, ".bsp")
}

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	picture, _, err := image.Decode(strings.NewReader(contentOf(path)))
	if err != nil {
		t.Fatal(path, err)
	}
	return picture
}

func TestRenderChoosesItsCameraAndSize(t *testing.T) {
	m := litRoom()
	m.Point("info_player_intermission", 200, 100, 100, "target", "middle")
	m.Point("target_position", 100, 100, 0, "targetname", "middle")
	level, output := compiledLevel(t, m), filepath.Join(t.TempDir(), "new", "shot.jpg")
	for flag, want := range map[string]drawable.Camera{
		"--levelshot":          {Name: "intermission", Position: [3]float64{200, 100, 100}, Pitch: 45, Yaw: 180},
		"--camera=spawn-1":     {Name: "spawn-1", Position: [3]float64{32, 32, 58}},
		"--camera=9,8,7,-6,55": {Name: "given", Position: [3]float64{9, 8, 7}, Pitch: -6, Yaw: 55},
	} {
		var got struct{ Camera drawable.Camera }
		run(t, "render", level, "-o", output, "--levelshot", "--json", flag).want(t, 0).decode(t, &got)
		got.Camera.Pitch = float64(float32(got.Camera.Pitch))
		if size := readPicture(t, output).Bounds().Size(); got.Camera != want || size != image.Pt(256, 256) {
			t.Errorf("%s: %v from %+v", flag, size, got.Camera)
		}
	}
	run(t, "render", level, "-o", output, "--camera=spawn-9").want(t, 1, "it has spawn-1, intermission")
	for _, flags := range []string{"-o=a.gif", "--size=0x9", "--size=big", "--fov=NaN", "--camera=1,2,3", "--camera=1,2,3,4,Inf", "--plan --fov=60"} {
		run(t, append([]string{"render", level, "-o", output}, strings.Fields(flags)...)...).want(t, 2)
	}
}

func TestRenderFindsExternalLightmaps(t *testing.T) {
	var light [2]uint32
	for i, flags := range [2][]string{{"--game=nexuiz"}, {"--game=nexuiz", "--external-lightmaps"}} {
		output := filepath.Join(t.TempDir(), "plan.png")
		run(t, "render", compiledLevel(t, litRoom(), flags...), "-o", output, "--plan", "--size=32x32").want(t, 0)
		light[i], _, _, _ = readPicture(t, output).At(16, 16).RGBA()
	}
	if light[0] == 0 || light[0] != light[1] {
		t.Errorf("the floor's light is %d from inside the file, and %d from outside", light[0], light[1])
	}
}

func TestDiffDrawsWhatChanged(t *testing.T) {
	brighter := litRoom()
	brighter.Light(200, 32, 64, 100)
	var got struct{ Images []changedView }
	run(t, "diff", compiledLevel(t, litRoom()), compiledLevel(t, brighter), "--images", t.TempDir(), "--json").want(t, 0).decode(t, &got)
	if len(got.Images) != 2 || got.Images[1].Name != "spawn-1" || got.Images[1].Changed < 0.1 {
		t.Fatalf("%+v", got.Images)
	}
	if red, green, _, _ := readPicture(t, got.Images[1].Files[2]).At(400, 225).RGBA(); green <= red {
		t.Error("the brighter wall is not green")
	}
}

func TestReportCoversGoodAndFailedMaps(t *testing.T) {
	page := filepath.Join(t.TempDir(), "out", "report.html")
	run(t, "compile", roomWithAWarning().Write(t), leakyRoom().Write(t), "--report", page).want(t, 1)
	for _, want := range []string{`src="data:image/jpeg;base64,`, "test/absent", "Limits used", "<th>light", "Not built", `<pre class="error">`} {
		if !strings.Contains(contentOf(page), want) {
			t.Errorf("the report lacks %q", want)
		}
	}
}

func TestViewSaysWhyItCannotStart(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	port, source := strconv.Itoa(taken.Addr().(*net.TCPAddr).Port), litRoom().Write(t)
	run(t, "view", source, "--port", port).want(t, 1, "port "+port+" is busy", "--port 0")
	run(t, "view", source, "--game", "chess").want(t, 2, "chess")
	run(t, "view", source+"x").want(t, 1, "test.mapx")
	run(t, "view", os.TempDir()).want(t, 2, "is a folder")
	run(t, "view", saveFile(t, besideMap(source, ".bsp"), []byte("no level"))).want(t, 1, "test.bsp")
}
