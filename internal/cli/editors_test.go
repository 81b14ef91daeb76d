package cli

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// feedback is an element of the stream that Radiant reads.
type feedback struct {
	XMLName  xml.Name
	Level    string     `xml:"level,attr"`
	Text     string     `xml:",chardata"`
	Children []feedback `xml:",any"`
}

// listen plays Radiant on loopback while one stage runs, and returns what the stage sent.
func listen(t *testing.T, stage func(address string)) []feedback {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	received := make(chan []byte, 1)
	go func() {
		var data []byte
		if connection, err := listener.Accept(); err == nil {
			data, _ = io.ReadAll(connection)
			_ = connection.Close()
		}
		received <- data
	}()
	stage(listener.Addr().String())
	var stream []byte
	for data := <-received; len(data) > 0; {
		size := int(binary.LittleEndian.Uint32(data))
		if size > 1020 || bytes.IndexByte(data[4:], 0) != size-1 {
			t.Fatalf("a frame of %d bytes is too long, or does not end at its NUL", size)
		}
		stream, data = append(stream, data[4:3+size]...), data[4+size:]
	}
	var root feedback
	if err := xml.Unmarshal(append(stream, "</q3map_feedback>"...), &root); err != nil ||
		!bytes.HasPrefix(stream, []byte(`<?xml version="1.0"?><q3map_feedback version="1"><`)) {
		t.Fatalf("%v in %s", err, stream)
	}
	return root.Children
}

// watched runs a stage for an editor, which reads no further than the first error.
func watched(t *testing.T, line, path string, status int) (all []feedback, stop *feedback) {
	t.Helper()
	all = listen(t, func(address string) { stage(t, "-connect "+address+" "+line, path).want(t, status) })
	for i, f := range all {
		if f.Level == "3" {
			return all[:i], &all[i]
		}
	}
	return all, nil
}

func TestRadiantHearsOfBrushesInAnyText(t *testing.T) {
	m := stagedMap()
	m.Entity("func_static").Add(maptest.Box(8, 8, 8, 16, 16, 16), maptest.Box(32, 32, 32, 48, 48, 32))
	all, stop := watched(t, "-<&\xff\x01é"+strings.Repeat("x", 3000), m.Write(t), exitDone)
	selected, echoed := "", false
	for _, f := range all {
		if f.XMLName.Local == "select" {
			selected = f.Children[0].Text
		}
		echoed = echoed || f.Level == "2" && strings.Contains(f.Text, "-<&") && strings.Contains(f.Text, "éxxx")
	}
	if stop != nil || selected != "7 1" || !echoed {
		t.Errorf("selected %q, and stopped at %v, in %v", selected, stop, all)
	}
}

func TestRadiantDrawsALeakAndStopsAtAnError(t *testing.T) {
	path := leakingMap().Write(t)
	_, stop := watched(t, "-meta", path, exitDone)
	if stop == nil || len(stop.Children) != 1 || stop.Children[0].XMLName.Local != "polyline" || len(stop.Children[0].Children) < 2 {
		t.Errorf("a leak ends with %v", stop)
	}
	all, stop := watched(t, "-vis", path, exitFailed)
	if stop == nil || len(all) != 1 || !strings.Contains(all[0].Text, "missing-side-file") {
		t.Errorf("a failure sends %v and ends with %v", all, stop)
	}
}

func TestStageRunsWithoutTheEditor(t *testing.T) {
	stage(t, "-connect no-port", stagedMap().Write(t)).want(t, exitDone, "no-editor")
}

// shellWords splits a command line in which double quotes hold a word together.
func shellWords(line string) (words []string) {
	for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line, -1) {
		words = append(words, strings.Trim(word, `"`))
	}
	return words
}

func readExample(t *testing.T, name string, unmarshal func([]byte, any) error, into any) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../examples", name))
	if err == nil {
		err = unmarshal(text, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestNetRadiantMenuRuns(t *testing.T) {
	var menu struct {
		Tool struct {
			Text string `xml:",innerxml"`
		} `xml:"var"`
		Commands []string `xml:"build>command"`
	}
	readExample(t, "netradiant/build_menu.xml", xml.Unmarshal, &menu)
	path := stagedMap().Write(t)
	tool := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(menu.Tool.Text, "")
	for _, command := range menu.Commands {
		for _, f := range listen(t, func(address string) {
			line := strings.NewReplacer("[MonitorAddress]", address, "[EnginePath]", filepath.Join(path, "../../.."), "[GameName]", "game",
				"[ExtraResourcePaths]", "", "[ExtraQ3map2Args]", "", "[MapFile]", path).Replace(strings.Replace(command, "[gobsp]", tool, 1))
			run(t, shellWords(line)[1:]...).want(t, exitDone)
		}) {
			if f.Level != "1" {
				t.Errorf("%s: %v", command, f)
			}
		}
	}
	if len(builtFrom(t, path).Lightmaps) == 0 {
		t.Error("the menu leaves no lightmaps")
	}
}

func TestTrenchBroomProfilesRun(t *testing.T) {
	var config struct {
		Profiles []struct {
			Tasks [2]struct{ Target, Parameters string }
		}
	}
	readExample(t, "trenchbroom/CompilationProfiles.cfg", json.Unmarshal, &config)
	game := maptest.Dir(t)
	variables := strings.NewReplacer("${WORK_DIR_PATH}", t.TempDir(), "${MAP_BASE_NAME}", "my map",
		"${GAME_DIR_PATH}", filepath.Dir(game), "${MODS[0]}", "baseq3", "${MODS[-1]}", "game")
	for _, profile := range config.Profiles {
		rewrite(t, variables.Replace(profile.Tasks[0].Target), stagedMap().Text())
		run(t, append(shellWords(variables.Replace(profile.Tasks[1].Parameters)), "--strict")...).want(t, exitDone)
	}
	if len(builtFrom(t, filepath.Join(game, "maps", "my map.map")).Lightmaps) == 0 {
		t.Error("the profiles leave no lightmaps")
	}
}
