package cli

import (
	"maps"
	"path/filepath"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
)

// projectOf returns what the nearest settings file says of a map.
func projectOf(t *testing.T, path string) settings.Project {
	t.Helper()
	log := &diag.Log{}
	project, err := settings.LoadProject(path, log)
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	return project
}

func TestInitTakesOverCommandLines(t *testing.T) {
	top := t.TempDir()
	saveFile(t, filepath.Join(top, "my game/baseoa/a.txt"), nil)
	mod := filepath.Dir(saveFile(t, filepath.Join(top, "mod/a.txt"), nil))
	run(t, "init", mod, "--q3map2", "-light -fast -patchshadows -bounce 2 -gamma 1.5 -wrong m.map",
		"--q3map2", `q3map2.exe -game oa -fs_basepath "`+filepath.Join(top, "my game")+`" -meta -samplesize 8 -nodetail "my map.map"`).
		want(t, exitDone, `"-wrong" is no option`, "no setting stands for -nodetail")
	project := projectOf(t, filepath.Join(mod, "maps/m.map"))
	if want := (settings.Choices{"bounces": "2", "gamma": "1.5", "sample-size": "8"}); !maps.Equal(project.Choices, want) ||
		project.Game != "openarena" || len(project.Assets) == 0 || project.Assets[0] != filepath.Join(top, "my game/baseoa") {
		t.Errorf("got %+v", project)
	}
	before := contentOf(project.Path)
	run(t, "init", mod).want(t, exitUsage, "is there already")
	if contentOf(project.Path) != before {
		t.Error("the file has changed")
	}
}

func TestInitTakesOverMapOptions(t *testing.T) {
	folder := filepath.Join(t.TempDir(), ".xonotic/data/m.pk3dir")
	saveFile(t, filepath.Join(folder, "maps/a[1].map.options"),
		[]byte("\ufeff-bsp + -samplesize 4 # not -flares\r\nVersion: 2 -flares\r\n-light + --no-dirty -bounce 3\r\n-scale 0.9\r\n-nosRGB\r\n"))
	saveFile(t, filepath.Join(folder, "maps/b.map.options"), []byte("-light -fast\n"))
	run(t, "init", folder, "--q3map2", "-light -fast -gamma 2").want(t, exitDone, "the game is xonotic", "-scale")
	for name, want := range map[string]map[string]string{
		"a[1]":  {"sample-size": "4", "flares": "false", "dirt": "false", "bounces": "3", "lightmap-size": "1024", "srgb-light": "false", "gamma": "1"},
		"b":     {"sample-size": "8", "bounces": "0", "lightmap-size": "128", "srgb-light": "true", "exact-area": "false"},
		"other": {"sample-size": "0", "gamma": "2"},
	} {
		project := projectOf(t, filepath.Join(folder, "maps", name+".map"))
		profile, _ := game.Lookup(project.Game)
		resolved, err := settings.Resolve(profile, project.Choices)
		for _, setting := range resolved.Table() {
			if value, checked := want[setting.Name]; err != nil || checked && setting.String() != value {
				t.Errorf("%s: %s is %s, want %s (%v)", name, setting.Name, setting, value, err)
			}
		}
	}
}

func TestInitNamesWhatItLoses(t *testing.T) {
	folder := t.TempDir()
	run(t, "init", folder, "--game", "xonotic", "--q3map2", "-fs_game mymod -meta -mv 100 -mi 600", "--q3map2", "-vlight -lightmapdir out", "--q3map2", "-scale 2 m").
		want(t, exitDone, "for -mv", "for -mi", "holds mymod", "for -lightmapdir", "for -scale")
	if got := projectOf(t, filepath.Join(folder, "m.map")).Choices; got["external-lightmaps"] != "true" {
		t.Errorf("got %v", got)
	}
}

func TestInitWritesNothingThatCannotWork(t *testing.T) {
	folder := t.TempDir()
	run(t, "init", folder, "--q3map2", "-ligth -fast").want(t, exitUsage, "did you mean -light?")
	run(t, "init", folder, "--q3map2", "-meta -light -fast").want(t, exitUsage, "a line of its own")
	run(t, "init", folder, "--q3map2", "-game qfusion -light -external").want(t, exitFailed, "cannot load lightmaps")
	run(t, "init", folder, "--assets", filepath.Join(folder, "absent")).want(t, exitFailed, "cannot open the assets")
	if contentOf(filepath.Join(folder, settings.ProjectFile)) != "" {
		t.Error("a file was written")
	}
}
