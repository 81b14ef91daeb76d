package game

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheFoldersTellTheGame(t *testing.T) {
	for _, c := range []struct{ files, assets, game, why string }{
		{"baseoa/maps/m.map baseq3/pak0.pk3", "", "openarena", "is in baseoa"},
		{"BASEOA/sources/maps/dm/m.map", "", "openarena", "is in BASEOA"},
		{"baseoa/m.bsp", "", "openarena", "is in baseoa"},
		{"mod/maps/m.bsp baseoa/pak0.pk3", "", "openarena", "beside mod"},
		{"mod/m.pk3dir/maps/m.map Boomstick/a.pk3", "", "reaction", "beside mod"},
		{".openarena/mod/maps/m.map", "", "openarena", "is in .openarena"},
		{".xonotic/data/m.pk3dir/maps/m.map", "", "xonotic", "is in .xonotic"},
		{"data/maps/m.map data/xonotic-20230620-maps.pk3 data/a_1.dpk", "", "xonotic", "is in data"},
		{"data/maps/m.map data/data20091001.pk3", "", "nexuiz", "is in data"},
		{"src/map-m_src.dpkdir/maps/m.map", "", "unvanquished", "is in map-m_src.dpkdir"},
		{"out/map-m_1.dpk", "", "unvanquished", "is in map-m_1.dpk"},
		{"mod/maps/m.map base/data-1.1.0.pk3", "", "tremulous", "beside mod"},
		{"work/m.map games/q3ut4/a.pk3", "games/q3ut4", "urbanterror", "the assets are in q3ut4"},
		{"OpenArena/mod/maps/m.map OpenArena/baseoa/a OpenArena/baseq3/a", "", "openarena", "beside mod"},
		{"mod/maps/m.map baseoa/a baseq3/a", "", "quake3", "also fit openarena; choose with --game"},
		{"baseq3/maps/m.map baseq3/pak00.pk3", "", "quakelive", "is in baseq3"},
		{"baseq3/maps/m.map baseq3/pak0.pk3", "", "quake3", "is in baseq3"},
		{"etmain/maps/m.map", "", "et", "is in etmain"},
		{"Main/maps/m.map Main/sp_pak1.pk3", "", "wolf", "is in Main"},
		{"mod/maps/mp/m.map base/assets0.pk3 base/assets3.pk3", "", "ja", "beside mod"},
		{"base/maps/m.map base/assets0.pk3 base/assets5.pk3", "", "jk2", "is in base"},
		{"base/maps/m.map base/assets0.pk3", "", "ja", "also fit jk2"},
		{"base/maps/m.map base/therest.pk3", "", "sof2", "is in base"},
		{"basewf/maps/m.map", "", "qfusion", "is in basewf"},
		{"mod/maps/m.map basewsw/a.pk3", "", "qfusion", "beside mod"},
		{"out/m.bsp out/other_1.dpk", "", "quake3", "by default"},
		{"work/maps/m.map work/tex-a_1.dpk", "", "unvanquished", "its archives are in work"},
		{"m.map work/tex-a_1.dpk", "work", "unvanquished", "its archives are in work"},
		{"mod/maps/m.map wop/", "", "quake3", "by default"},
		{"main/maps/m.map", "", "quake3", "by default"},
		{"data/maps/m.map base/a pkg/a.go wop", "", "quake3", "choose another with --game"},
	} {
		files := enter(t, c.files)
		guess := Detect(filepath.FromSlash(files[0]), strings.Fields(c.assets))
		if guess.Profile.Name != c.game || !strings.Contains(guess.Why, c.why) {
			t.Errorf("%s: got %s, %s", c.files, guess.Profile.Name, guess.Why)
		}
	}
}

// enter makes some empty files and folders in a new current folder, and returns their names.
func enter(t *testing.T, names string) []string {
	top, tree, files := t.TempDir(), fstest.MapFS{}, strings.Fields(names)
	for _, name := range files {
		if folder, isFolder := strings.CutSuffix(name, "/"); isFolder {
			tree[folder] = &fstest.MapFile{Mode: fs.ModeDir}
		} else {
			tree[name] = &fstest.MapFile{}
		}
	}
	if err := os.CopyFS(top, tree); err != nil {
		t.Fatal(err)
	}
	t.Chdir(top)
	return files
}

func TestTheStampBeatsWeakClues(t *testing.T) {
	for _, c := range []struct{ files, stamp, game string }{
		{"out/m.bsp", "unvanquished", "unvanquished"},
		{"out/maps/m.bsp out/other_1.dpk", "xonotic", "xonotic"},
		{"mod/maps/m.bsp baseoa/a", "xonotic", "xonotic"},
		{"mod/maps/m.bsp baseoa/a", "quake3", "openarena"},
		{"baseoa/maps/m.bsp", "xonotic", "openarena"},
		{"out/m.bsp", "ja", "quake3"},
	} {
		level := "IBSP\x2e\x00\x00\x00" + strings.Repeat("\x00", 200) + `"_gobsp" "1 --game=` + c.stamp + ` --preset=normal"`
		if guess := DetectLevel(filepath.FromSlash(enter(t, c.files)[0]), nil, []byte(level)); guess.Profile.Name != c.game {
			t.Errorf("%s, built for %s: got %s, %s", c.files, c.stamp, guess.Profile.Name, guess.Why)
		}
	}
}

func TestMaterialFlagsAreTheGames(t *testing.T) {
	for _, c := range []struct {
		game, parm string
		flags      uint32
	}{
		{"reaction", "rq3_gravel", 0x80000},
		{"reaction", "rq3_hardmetal", 0x281000},
		{"reaction", "rq3_sand", 0x401000},
		{"smokinguns", "stone", 0x4000000},
		{"eliteforce", "forcefield", 0x40000},
		{"quakelive", "woodsteps", 0x100000},
		{"wolf", "carpetsteps", 0x2000000},
		{"wolf", "monsterslicksouth", 0x40000000},
		{"et", "landmine", 0x80000000},
		{"ja", "nodraw", 0x200000},
		{"sof2", "*mat_computer", 31},
		{"tremulous", "nobuildsurface", 0x200000},
	} {
		if p, err := Lookup(c.game); err != nil || uint32(p.Parms[c.parm].Set.Surface) != c.flags {
			t.Errorf("%s of %s is not %#x (%v)", c.parm, c.game, c.flags, err)
		}
	}
}
