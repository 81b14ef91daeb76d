package settings

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
)

const example = `game = "openarena"
assets = ["base", 'mod\extra.pk3']
preset = "final"
bounces = 4

[messages]
missing-texture = "error"

[maps."wip_*"]
preset = "draft"
strict = true

[maps."**/deep/wip_{arena,hall}"]
preset = "normal"
gamma = 1.5
messages.missing-texture = "off"
`

func load(t *testing.T, text, file string) (Project, *diag.Log, error) {
	folder, log := t.TempDir(), &diag.Log{}
	if err := os.WriteFile(filepath.Join(folder, ProjectFile), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	config, err := LoadProject(filepath.Join(folder, file), log)
	return config, log, err
}

func TestLaterSectionsOverrideEarlierOnes(t *testing.T) {
	for _, text := range []string{example, "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n")} {
		got, log, err := load(t, text, "maps/deep/WIP_arena.map")
		folder := filepath.Dir(got.Path)
		want := Project{
			Path: got.Path, Game: "openarena", Assets: []string{filepath.Join(folder, "base"), filepath.Join(folder, "mod", "extra.pk3")},
			Choices: Choices{"preset": "normal", "bounces": "4", "gamma": "1.5"},
			Policy:  diag.Policy{Strict: true, Levels: map[string]string{"missing-texture": "off"}},
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, messages %v", got, log.Messages())
		}
	}
	if got, _, _ := load(t, example, "maps/castle.map"); got.Choices["preset"] != "final" || got.Policy.Strict {
		t.Errorf("a map that no section names got %+v", got)
	}
}

func TestASettingsFileMayBeUTF16(t *testing.T) {
	text := "\xfe\xff\x00" + strings.Join(strings.Split("bounces = 4", ""), "\x00")
	if got, log, err := load(t, text, "a.map"); err != nil || got.Choices["bounces"] != "4" {
		t.Errorf("got %+v, messages %v", got, log.Messages())
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nprest = \"final\"":                   `:2: error: there is no setting "prest"; did you mean preset?`,
		"[maps.a]\n\nbounces = 1.5":             `:3: error: bounces is "1.5"; it must be a whole number`,
		"\n[mesages]\n":                         `:2: error: there is no setting "mesages"; did you mean messages?`,
		"messages.mising-texture = 'off'":       "did you mean missing-texture?",
		"assets = \"base\"":                     ":1: error: assets must be a list",
		"[messages]\nleak = \"quiet\"":          `:2: error: the level of leak is "quiet"`,
		"\nmaps = { a = { strict = \"yes\" } }": ":2: error: strict must be true or false",
		"[maps.\"[a\"]":                         ":1: error: \"[a\" is no map name",
		"\n\npreset = final":                    ":3: error: ",
		"a\x00=\x001\x00":                       "save it as UTF-8",
	} {
		_, log, err := load(t, text, "a.map")
		if messages := log.Messages(); !errors.Is(err, diag.ErrReported) || len(messages) != 1 || !strings.Contains(messages[0].String(), want) {
			t.Errorf("%q: got %v, want %q", text, messages, want)
		}
	}
}
