package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// inGame compiles maps/test.map, and makes the folder above maps the current one.
func inGame(t *testing.T, files ...maptest.Files) {
	t.Helper()
	t.Chdir(filepath.Dir(filepath.Dir(litRoom().Write(t, files...))))
	run(t, "compile", "maps/test.map", "--preset=draft").want(t, exitDone)
}

func TestNoCommandReplacesAnInputOrASource(t *testing.T) {
	picture := maptest.Plain(8, 8, 1, 2, 3)
	inGame(t, maptest.Files{
		"maps/other.map": string(litRoom().Text()), "gobsp.toml": "gamma = 1", "heights.png": picture, "notes": "mine",
		"textures/unused.png": picture, "textures/unused.tga": "image", "maps/second.map": string(litRoom().Text()),
		"maps/other_converted.map": string(litRoom().Text()),
	})
	run(t, "compile", "maps/other.map", "--preset=draft").want(t, exitDone)
	run(t, "pack", "maps/other.bsp", "-o", "other.pk3").want(t, exitDone)
	run(t, "pack", "maps/test.bsp", "-o", "pak0.pk3").want(t, exitDone)
	if err := errors.Join(os.Symlink("maps/other.map", "soft.html"), os.Link("maps/test.map", "hard.bsp"), os.Symlink("heights.png", "hills.map"),
		os.Symlink("other.map", "maps/second.srf"), os.Symlink("other.map", "maps/test_converted.map")); err != nil {
		t.Skip("no links here:", err)
	}
	for line, file := range map[string]string{
		"compile --report maps/other.map maps/test.map":        "maps/other.map",
		"compile --sarif maps/other.map maps/test.map":         "maps/other.map",
		"lint --sarif maps/test.map":                           "maps/test.map",
		"lint --sarif maps/test.map --unknown":                 "maps/test.map",
		"lint maps/test.map --sarif gobsp.toml":                "gobsp.toml",
		"verify --sarif maps/other.bsp maps/test.bsp":          "maps/other.bsp",
		"compile maps/test.map --report soft.html":             "maps/other.map",
		"compile maps/test.map --report maps/test.bsp":         "maps/test.bsp",
		"compile maps/test.map -o hard.bsp":                    "hard.bsp",
		"compile maps/test.map -o notes":                       "notes",
		"watch maps/test.map -o gobsp.toml":                    "gobsp.toml",
		"decompile maps/test.bsp -o maps/test.bsp":             "maps/test.bsp",
		"decompile maps/test.bsp -o maps/test.map":             "maps/test.map",
		"terrain heights.png -o maps/test.map":                 "maps/test.map",
		"terrain heights.png -o hills.map":                     "heights.png",
		"render maps/test.bsp -o textures/unused.png":          "textures/unused.png",
		"pack maps/test.bsp -o pak0.pk3":                       "pak0.pk3",
		"pack maps/test.bsp -o other.pk3":                      "other.pk3",
		"pack other.pk3:maps/other.bsp -o other.pk3":           "other.pk3",
		"q3map2 maps/second.map":                               "maps/other.map",
		"q3map2 -convert -format map maps/test.bsp":            "maps/other.map",
		"q3map2 -convert -format map maps/other.bsp":           "maps/other_converted.map",
		"q3map2 -minimap -o maps/test.bsp maps/test.bsp":       "maps/test.bsp",
		"q3map2 -minimap -o textures/unused.tga maps/test.bsp": "textures/unused.tga",
	} {
		before := contentOf(file)
		out := run(t, strings.Fields(line)...)
		if out.status == exitDone || strings.Count(out.stderr, "would ") != 1 || before == "" || contentOf(file) != before {
			t.Errorf("%s: status %d, and %s has %d bytes of %d:\n%s", line, out.status, file, len(contentOf(file)), len(before), out.stderr)
		}
	}
}

func TestTwoOutputsAreNeverOneFile(t *testing.T) {
	inGame(t)
	for _, flags := range []string{"--report new.txt --sarif ./new.txt", "-o new.bsp --report new.lin", "-o new.lin"} {
		out := run(t, strings.Fields("compile maps/test.map "+flags)...).want(t, exitUsage, "would be one file")
		if strings.Contains(out.stderr, "light") {
			t.Errorf("%s was refused only after the work:\n%s", flags, out.stderr)
		}
	}
}

func TestEveryCommandReplacesItsOwnEarlierOutput(t *testing.T) {
	inGame(t, maptest.Files{"heights.png": maptest.Plain(4, 4, 9, 9, 9)})
	for _, line := range []string{
		"compile maps/test.map --stop-after=bsp -o level.out --report report.out --sarif log.json", "decompile maps/test.bsp -o back.map",
		"terrain heights.png -o hills.map", "render maps/test.bsp --size 8x8 -o levelshots/test.jpg", "pack maps/test.bsp -o test.pk3",
		"q3map2 -minimap -size 8 maps/test.bsp", "q3map2 -convert -format map maps/test.bsp",
	} {
		for range 2 {
			run(t, strings.Fields(line)...).want(t, exitDone)
		}
	}
}

func TestExternalPagesGoOnlyWhenTheLevelHasNoUseForThem(t *testing.T) {
	inGame(t)
	const page = "maps/test/lm_0000.tga"
	for _, step := range []struct {
		line  string
		paged bool
	}{
		{"q3map2 maps/test.map", false}, {"q3map2 -light -external maps/test.map", true}, {"q3map2 -vis maps/test.map", true},
		{"q3map2 -onlyents maps/test.map", true}, {"compile maps/test.map --preset=draft", false},
	} {
		run(t, strings.Fields(strings.Replace(step.line, "q3map2", "q3map2 -game xonotic", 1))...).want(t, exitDone)
		if (contentOf(page) != "") != step.paged {
			t.Errorf("after %s, the page has %d bytes", step.line, len(contentOf(page)))
		}
	}
}
