package play

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/game"
)

func launchOf(t *testing.T, name string) Launch {
	t.Helper()
	profile, err := game.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return Launch{Game: profile, Level: "yard", Home: "/h", PlayerHome: "/p"}
}

func TestEachEngineGetsItsOwnWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, mod, archive, words string }{
		{"openarena", "", "baseoa/zzz-gobsp.pk3", "-x +set fs_homepath /h +set com_basegame baseoa +set fs_steampath /p +set sv_pure 0 +devmap yard +say 1"},
		{"ja", "m", "m/zzz-gobsp.pk3", "-x +set fs_homepath /h +set fs_cdpath /p +set fs_game m +set sv_pure 0 +devmap yard +say 1"},
		{"et", "", "etmain/zzz-gobsp.pk3", "-x +set fs_homepath /h +set sv_pure 0 +devmap yard +say 1"},
		{"xonotic", "m", "m/zzz-gobsp.pk3", "-userdir /h -game m -x +map yard +say 1"},
		{"unvanquished", "", "pkg/map-yard_99999999.dpk", "-homepath /h -pakpath /p/pkg -x +devmap yard +say 1"},
	} {
		l := launchOf(t, c.game)
		l.Mod, l.Extra = c.mod, []string{"-x", "+say", "1"}
		archive, words := filepath.ToSlash(l.Archive()), filepath.ToSlash(strings.Join(l.Arguments(), " "))
		if err := l.Check(); err != nil || archive != "/h/"+c.archive || words != c.words {
			t.Errorf("%s: %s with %q: %v", c.game, archive, words, err)
		}
	}
}

func TestTheMostBotsFitTheCommandLine(t *testing.T) {
	t.Parallel()
	l := launchOf(t, "quake3")
	l.Mod, l.Opponents = "m", MaxOpponents
	if line := strings.Join(l.Arguments(), " "); !strings.Contains(line, "sv_maxclients 16 +set bot_minplayers 16") {
		t.Errorf("without names: %s", line)
	}
	l.BotNames = []string{"Ann", "Bob"}
	if line := strings.Join(l.Arguments(), " "); strings.Count(line, "+addbot") != MaxOpponents || strings.Count(line, "+") > 31 {
		t.Errorf("with names: %s", line)
	}
}

func TestWhatAnEngineCannotBeToldIsRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game, want string
		change     func(*Launch)
	}{
		{"quake3", "rename the map", func(l *Launch) { l.Level = "a;quit" }},
		{"quake3", "rename the map", func(l *Launch) { l.Level = "a+b" }},
		{"quake3", "rename the map", func(l *Launch) { l.Level = strings.Repeat("a", 55) }},
		{"xonotic", "rename the map", func(l *Launch) { l.Level = "-a" }},
		{"unvanquished", "underscore", func(l *Launch) { l.Level = "a_b" }},
		{"quake3", "rename its folder", func(l *Launch) { l.Mod = "c++" }},
		{"quake3", "GOBSP_CACHE", func(l *Launch) { l.Home = "/c++" }},
		{"quake3", "base-folder", func(l *Launch) { l.Game = new(*l.Game); l.Game.BaseFolder = "../../baseq3" }},
		{"xonotic", "bots of xonotic", func(l *Launch) { l.Opponents = 1 }},
		{"qfusion", "gobsp pack", func(*Launch) {}},
	} {
		l := launchOf(t, c.game)
		c.change(&l)
		if err := l.Check(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %q: got %v, want %q", c.game, l.Level, err, c.want)
		}
	}
}
