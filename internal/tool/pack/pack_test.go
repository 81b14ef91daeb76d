package pack

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/writer"
)

// level returns an empty level that draws some shaders, and has entities of the given keys and values.
func level(t *testing.T, shaders []string, entities ...string) string {
	f := &bsp.File{
		Shaders: []bsp.Shader{{Name: "textures/mine/undrawn"}},
		Planes:  []bsp.Plane{{Normal: [3]float32{1}}},
		Nodes:   []bsp.Node{{Children: [2]int32{-1, -1}}},
		Leafs:   []bsp.Leaf{{}},
		Models:  []bsp.Model{{}},
	}
	for _, name := range shaders {
		f.Surfaces = append(f.Surfaces, bsp.Surface{Shader: int32(len(f.Shaders)), Type: bsp.Flare, Fog: -1, Lightmap: -1})
		f.Shaders = append(f.Shaders, bsp.Shader{Name: name})
	}
	list := []bsp.Entity{{{Key: "classname", Value: "worldspawn"}}}
	for _, text := range entities {
		var entity bsp.Entity
		for pair := range slices.Chunk(strings.Split(text, "|"), 2) {
			entity = entity.With(pair[0], pair[1])
		}
		list = append(list, entity)
	}
	f.EntityText = bsp.FormatEntities(list)
	data, err := writer.Encode(f)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func zipped(t *testing.T, entries []Entry, threads int) string {
	var out bytes.Buffer
	if err := Write(t.Context(), &out, entries, par.Pool{Threads: threads}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func archiveOf(t *testing.T, files maptest.Files) string {
	var entries []Entry
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entries = append(entries, Entry{name, []byte(files[name])})
	}
	return zipped(t, entries, 1)
}

func request(t *testing.T, files maptest.Files) Request {
	root := maptest.Dir(t, files)
	return Request{
		Level: filepath.Join(root, "maps", "Keep.bsp"), Game: game.Quake3(),
		Assets: []string{root}, Output: filepath.Join(root, "keep.pk3"),
	}
}

// check gathers, and compares the names of the files and the IDs of the warnings. A tilde stands for a space in a name.
func check(t *testing.T, r Request, wantFiles, wantWarnings string) ([]Entry, string) {
	t.Helper()
	log := &diag.Log{}
	entries, err := Gather(t.Context(), r, par.Pool{}, log)
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	var files, warnings []string
	for _, entry := range entries {
		files = append(files, strings.ReplaceAll(entry.Name, " ", "~"))
	}
	for _, m := range log.Messages() {
		if m.Severity != diag.Info {
			warnings = append(warnings, m.ID)
		}
	}
	if !slices.Equal(files, strings.Fields(wantFiles)) || !slices.Equal(warnings, strings.Fields(wantWarnings)) {
		t.Fatalf("packed %v, with %v", files, log.Messages())
	}
	return entries, fmt.Sprint(log.Messages())
}

func TestPacksWhatIsDrawnAndTheBaseGameLacks(t *testing.T) {
	t.Parallel()
	const lamp = "t/lamp\n{\nqer_editorimage t/editor\n{\nanimMap 2 t/Frame1.tga t/stock\n}\n}"
	const sky = "t/sky { skyparms env/day - - }"
	files := maptest.Files{
		"maps/Keep.bsp": level(t, []string{"t/wall", "t/lamp", "t/sky", "t/stock", "t/stockshader", "t/theirs", "t/hidden"}),
		"pak0.pk3": archiveOf(t, maptest.Files{
			"t/stock.tga": "s", "scripts/keep.shader": "t/stockshader { { map t/stock } }",
			"env/day_rt.jpg": "", "env/day_lf.jpg": "", "env/day_ft.jpg": "", "env/day_bk.jpg": "", "env/day_dn.jpg": "",
		}),
		"pak-friend.pk3":      archiveOf(t, maptest.Files{"t/theirs.jpg": "", "t/theirs_alpha.jpg": "", "t/other.jpg": ""}),
		"keep.pk3":            archiveOf(t, maptest.Files{"maps/keep.bsp": "", "scripts/a.shader": "t/lamp { { map t/old } }"}),
		"scripts/mine.shader": strings.ReplaceAll(sky+"\nt/unused { }\nt/hidden:q3map { }\n"+lamp, "\n", "\r\n"),
	}
	for name := range strings.FieldsSeq(`t/wall.tga t/wall_n.tga t/frame1.png t/editor.tga t/hidden.tga env/day_up.tga
		textures/mine/undrawn.tga levelshots/keep.jpg scripts/keep.arena maps/Keep/lm_0000.tga maps/Keep/notes.tga maps/Keep.map keep.txt`) {
		files[name] = name
	}
	r := request(t, files)
	r.Extra = []string{"keep.txt"}
	entries, _ := check(t, r, `env/day_up.tga keep.txt levelshots/keep.jpg maps/Keep.bsp maps/Keep/lm_0000.tga
		scripts/keep.arena scripts/Keep_.shader t/frame1.png t/hidden.tga t/theirs.jpg t/theirs_alpha.jpg t/wall.tga t/wall_n.tga`, "")
	if got := string(entries[6].Data); got != lamp+"\n\n"+sky+"\n" {
		t.Errorf("the script is %q", got)
	}
}

func TestPacksWhatEntitiesLoad(t *testing.T) {
	t.Parallel()
	files := maptest.Files{"maps/Keep.bsp": level(t, nil,
		`classname|target_speaker|noise|sound\drip`, "classname|target_speaker|noise|*jump1.wav", "music|music/in.wav music/loop.wav",
		"classname|func_door|model|*1|sounds|2|model2|"+maptest.BoxMD3, "classname|misc_model|model|"+maptest.BoxASE,
		"targetShaderName|t/off|targetShaderNewName|t/on", "vertexremapshader1|t/off;t/plain",
	)}
	for name := range strings.FieldsSeq("sound/drip.wav music/in.wav music/loop.ogg t/on.tga t/off.tga t/plain.tga") {
		files[name] = name
	}
	check(t, request(t, files), `maps/Keep.bsp models/test/box.md3 music/in.wav music/loop.ogg sound/drip.wav
		t/on.tga t/plain.tga textures/test/wall.png`, "")
}

func TestNamesWhatIsMissing(t *testing.T) {
	t.Parallel()
	r := request(t, maptest.Files{
		"maps/Keep.bsp":       level(t, []string{"t/gone", "t/tv"}, "classname|target_speaker|noise|../../gone", "model2|gone.md3", "model|a.iqm"),
		"scripts/mine.shader": "\nt/tv { { videoMap news.roq } { map t/frame } }", "a.iqm": "",
	})
	_, messages := check(t, r, "a.iqm maps/Keep.bsp scripts/Keep.shader", "pack-model"+strings.Repeat(" pack-missing", 5))
	for _, want := range []string{
		"shader or image t/gone", "mine.shader:2: warning: the image t/frame is missing, and the shader t/tv needs it", "video news.roq",
		"sound ../../gone is missing, and target_speaker needs it (entity 1)", "model gone.md3", "levelshots/Keep.jpg", "scripts/Keep.arena",
	} {
		if !strings.Contains(messages, want) {
			t.Errorf("%q is not in %s", want, messages)
		}
	}
	r.Extra = []string{"readme.txt"}
	if _, err := Gather(t.Context(), r, par.Pool{}, &diag.Log{}); !errors.Is(err, diag.ErrReported) {
		t.Errorf("a missing extra file gave %v", err)
	}
}

func TestNothingReplacesTheBaseGame(t *testing.T) {
	t.Parallel()
	r := request(t, maptest.Files{
		"maps/Keep.bsp": level(t, []string{"t/changed", "t/copied", "t/shader"}),
		"t/changed.tga": "mine", "t/copied.tga": "same", "scripts/mine.shader": "t/shader { cull none }",
	})
	base := filepath.Join(t.TempDir(), "base.zip")
	contents := archiveOf(t, maptest.Files{"t/changed.tga": "stock", "t/copied.tga": "same", "scripts/z.shader": "t/shader { }"})
	if err := os.WriteFile(base, []byte(contents), 0o666); err != nil {
		t.Fatal(err)
	}
	r.Base = []string{base}
	check(t, r, "maps/Keep.bsp", "pack-shadowed pack-shadowed")
}

func TestAnArenaEntryComesOutOfASharedFile(t *testing.T) {
	t.Parallel()
	entries, _ := check(t, request(t, maptest.Files{
		"maps/Keep.bsp":     level(t, nil),
		"scripts/all.arena": `{ map "other" longname "map" } { longname "The #1 Keep" map keep } { map "last" }`,
	}), "maps/Keep.bsp scripts/Keep.arena", "")
	if got := string(entries[1].Data); got != "{\nlongname \"The #1 Keep\"\nmap \"keep\"\n}\n" {
		t.Errorf("got %q", got)
	}
}

func TestTheBotFileMustFit(t *testing.T) {
	t.Parallel()
	data := level(t, nil)
	botFile := func(checksum uint32) string {
		return string(binary.LittleEndian.AppendUint32([]byte("EAAS\x04\x00\x00\x00"), checksum)) + strings.Repeat("\x00", 112)
	}
	fitting := maptest.Files{"maps/Keep.bsp": data, "maps/Keep.aas": botFile(bsp.Checksum([]byte(data)))}
	check(t, request(t, fitting), "maps/Keep.aas maps/Keep.bsp", "")
	check(t, request(t, maptest.Files{"maps/Keep.bsp": data, "maps/Keep.aas": botFile(1)}), "maps/Keep.bsp", "pack-stale-aas")

	r := request(t, maptest.Files{"old.pk3": archiveOf(t, fitting)})
	r.Level = filepath.Join(r.Assets[0], "old.pk3") + ":maps/Keep.bsp"
	check(t, r, "maps/Keep.aas maps/Keep.bsp", "")
}

func TestTheArchiveHoldsOnlyNamesAndContents(t *testing.T) {
	t.Parallel()
	entries := []Entry{{"a/long.txt", bytes.Repeat([]byte("text "), 999)}, {"b/é", []byte("x")}, {"empty", nil}}
	data := zipped(t, entries, 1)
	if data != zipped(t, entries, 3) || len(data) > 500 {
		t.Errorf("the archive of %d bytes is not compressed, or varies", len(data))
	}
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for i, entry := range entries {
		got, err := fs.ReadFile(archive, entry.Name)
		if date := archive.File[i].Modified.Format("2006-01-02"); err != nil || !bytes.Equal(got, entry.Data) || date != "1980-01-01" {
			t.Errorf("%s, of %s: %v", entry.Name, date, err)
		}
	}
}

func requestFor(t *testing.T, name string, files maptest.Files) Request {
	r := request(t, files)
	profile, err := game.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	r.Game = profile
	return r
}

func withFiles(files maptest.Files, names string) maptest.Files {
	for name := range strings.FieldsSeq(names) {
		files[name] = "0"
	}
	return files
}

func TestAnyValueMayNameAssets(t *testing.T) {
	t.Parallel()
	_, messages := check(t, request(t, withFiles(maptest.Files{
		"maps/Keep.bsp": level(t, nil, "gradingTexture|gfx/grade", "debris|"+maptest.BoxMD3+" models/gone.md3", "psName|sparks",
			"ring|sound/my bell", "sky|env/day", "exec|keep.cfg", "message|either/or, see a.b", "icon|gfx/gone", "_celshader|gfx/unused"),
		"sound/my bell.ogg":       "",
		"scripts/keep.particle":   "sparks { ejector { particle { shader sync gfx/spark\nonDeathSystem smoke } } }",
		"scripts/smoke.particle":  "smoke { ejector { particle { shader sync puff } } }",
		"scripts/unused.particle": "unused { ejector { particle { shader sync gfx/unused } } }",
		"scripts/puff.shader":     "puff { { map gfx/puff } }",
	}, "gfx/grade.png gfx/spark.tga gfx/puff.tga gfx/unused.tga env/day_up.jpg keep.cfg")), `env/day_up.jpg gfx/grade.png gfx/puff.tga
		gfx/spark.tga keep.cfg maps/Keep.bsp models/test/box.md3 scripts/keep.particle scripts/Keep.shader scripts/smoke.particle
		sound/my~bell.ogg textures/test/wall.png`, "pack-missing pack-missing")
	if !strings.Contains(messages, "models/gone.md3") || !strings.Contains(messages, "gfx/gone") {
		t.Error(messages)
	}
}

func TestTheLevelsSideFilesComeAlong(t *testing.T) {
	t.Parallel()
	r := requestFor(t, "xonotic", withFiles(maptest.Files{
		"build/Keep.bsp": level(t, nil, "noise|keep/drip.wav"), "maps/Keep.mapinfo": "title Keep\ncdtrack tune\n// cdtrack old\nsettemp_for_type all #include a.cfg",
		"minimaps/Keep.minimap": `{ zone { image "minimaps/upper" 0 0 1 1 } }`,
	}, `a.cfg build/Keep-level0.navMesh maps/Keep-builder.navcon maps/Keep-two-builder.navcon maps/Keep.waypoints layouts/Keep/a.dat
		minimaps/upper.tga sound/keep/drip.ogg sound/cdtracks/tune.ogg sound/cdtracks/old.ogg`))
	r.Level = filepath.Join(r.Assets[0], "build", "Keep.bsp")
	check(t, r, `a.cfg layouts/Keep/a.dat maps/Keep-builder.navcon maps/Keep-level0.navMesh maps/Keep.bsp maps/Keep.mapinfo maps/Keep.waypoints
		minimaps/Keep.minimap minimaps/upper.tga sound/cdtracks/tune.ogg sound/keep/drip.ogg`, "")
}

func TestATrackIsFoundWhereDarkPlacesLooks(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"sound/keep/tune.ogg", "sound/cdtracks/keep/tune.wav", "music/keep/tune.ogg"} {
		files := maptest.Files{"maps/Keep.bsp": level(t, nil), "maps/Keep.mapinfo": "cdtrack keep/tune"}
		check(t, requestFor(t, "xonotic", withFiles(files, file+" music/cdtracks/keep/tune.ogg")), "maps/Keep.bsp maps/Keep.mapinfo "+file, "")
	}
}

func TestEachEngineGetsTheImageThatItLoads(t *testing.T) {
	t.Parallel()
	for name, want := range map[string][2]string{
		"quake3":       {"t/a.png t/b.jpg t/c.png", "pack-image-format pack-image-format"},
		"xonotic":      {"t/a.tga t/b.png t/c.png", "pack-image-format pack-image-format"},
		"unvanquished": {"t/a.png t/b.png t/c.webp t/d.crn", ""},
	} {
		// Images are known by their content, so this stands for any format that only the compiler reads.
		check(t, requestFor(t, name, withFiles(maptest.Files{
			"maps/Keep.bsp": level(t, []string{"t/s", "t/b", "t/c", "t/d"}), "t/c.webp": maptest.Plain(2, 2, 1, 2, 3),
			"scripts/a.shader": "t/s {\nqer_editorimage t/a.tga\n{ map t/a.png } }",
		}, "t/a.tga t/a.png t/b.png t/b.jpg t/d.crn")), "maps/Keep.bsp scripts/Keep.shader "+want[0], want[1])
	}
}

func TestADaemonPackageLeavesOutWhatItsDepsProvide(t *testing.T) {
	t.Parallel()
	const source = "pkg/map-Keep_src.dpkdir/"
	r := requestFor(t, "unvanquished", withFiles(maptest.Files{
		source + "maps/Keep.bsp": level(t, []string{"t/own", "t/direct", "t/indirect", "t/unnamed", "t/game", "t/changed"}),
		source + "DEPS":          "rocks\n", source + "t/changed.tga": "mine",
		"pkg/rocks_src.dpkdir/DEPS": "tex-b\n",
		"pkg/tex-b_1.dpk":           archiveOf(t, maptest.Files{"t/indirect.tga": ""}),
		"pkg/tex-c_1.dpk":           archiveOf(t, maptest.Files{"t/unnamed.tga": ""}),
		"pkg/unvanquished_1.dpk":    archiveOf(t, maptest.Files{"DEPS": "res-a\n"}),
		"pkg/res-a_1.dpk":           archiveOf(t, maptest.Files{"t/game.tga": ""}),
	}, source+"t/own.tga pkg/rocks_src.dpkdir/t/direct.tga pkg/rocks_src.dpkdir/t/changed.tga"))
	top := r.Assets[0]
	r.Level, r.Assets = filepath.Join(top, source, "maps/Keep.bsp"), []string{filepath.Join(top, "pkg"), filepath.Join(top, source)}
	for name, warnings := range map[string]string{
		"map-Keep_1.0.dpk": "", "map-Keep_1_0123abcd.dpk": "", "Keep_1.dpk": "pack-name", "map-Keep.dpk": "pack-name", "map-Keep_1_beta.dpk": "pack-name",
	} {
		r.Output = filepath.Join(top, name)
		entries, _ := check(t, r, "DEPS maps/Keep.bsp t/changed.tga t/own.tga t/unnamed.tga", warnings)
		if string(entries[0].Data) != "rocks\n" {
			t.Errorf("DEPS is %q", entries[0].Data)
		}
	}
}

// sixSides returns the names of a cube's images, in the order of an archive.
func sixSides(stem, endings string) (names string) {
	for _, ending := range slices.Sorted(strings.FieldsSeq(endings)) {
		names += " " + stem + ending + ".tga"
	}
	return names + " "
}

func TestDarkPlacesCubesAndSideFilesBringTheirAssets(t *testing.T) {
	t.Parallel()
	cubes := sixSides("c/lamp", longAxes) + sixSides("c/room_", shortAxes) + sixSides("gfx/env/dusk", quakeSides)
	_, messages := check(t, requestFor(t, "xonotic", withFiles(maptest.Files{
		"maps/Keep.bsp":      level(t, []string{"t/shiny"}, "classname|worldspawn|sky|dusk", "skin|m/a.skin", "image|mymap/gone", "message|red/blue", "made|12/2020"),
		"scripts/a.shader":   "t/shiny {\ndpreflectcube c/room_\n}",
		"m/a.skin":           "head,m/face\nhat,common/nodraw\n",
		"maps/Keep.ent":      "{\n\"classname\" \"worldspawn\"\n\"music\" \"sound/tune.ogg\"\n}\n",
		"maps/Keep.rtlights": "0 0 0 99 1 1 1 0\n!0 0 0 99 1 1 1 0 \"\" 1\n0 0 0 99 1 1 1 0 \"c/lamp\" 0\n",
	}, cubes+"m/face.tga sound/tune.ogg")), cubes+"m/a.skin m/face.tga maps/Keep.bsp maps/Keep.ent maps/Keep.rtlights scripts/Keep.shader sound/tune.ogg", "pack-missing")
	if !strings.Contains(messages, "mymap/gone") {
		t.Error(messages)
	}
}

func TestAStagesCubeMapIsPackedOrNamed(t *testing.T) {
	t.Parallel()
	cubes := "c/one.ktx" + sixSides("c/six_", "px nx py ny pz")
	check(t, requestFor(t, "unvanquished", withFiles(maptest.Files{
		"maps/Keep.bsp":    level(t, []string{"t/s"}),
		"scripts/a.shader": "t/s {\n{\nstage reflectionMap\ncubeMap c/six\n}\n{\ncubeMap c/one\n}\n{\ncubeMap c/gone\n}\n}",
	}, cubes)), cubes+"maps/Keep.bsp scripts/Keep.shader", "pack-missing pack-missing")
}

func TestEveryPageThatSurfacesNeedIsPackedOrNamed(t *testing.T) {
	t.Parallel()
	file, err := bsp.Read([]byte(level(t, []string{"t/a"})))
	if err != nil {
		t.Fatal(err)
	}
	file.Surfaces[0].Type, file.Surfaces[0].Lightmap = bsp.Planar, 2
	data, err := writer.Encode(file)
	if err != nil {
		t.Fatal(err)
	}
	const pages = "maps/Keep/lm_0000.jpg maps/Keep/lm_0001.png maps/Keep/lm_0002.tga t/a.tga"
	_, messages := check(t, requestFor(t, "xonotic", withFiles(maptest.Files{
		"maps/Keep.bsp": string(data), "old.pk3": archiveOf(t, maptest.Files{"maps/Keep/lm_0003.tga": ""}),
	}, pages)), "maps/Keep.bsp "+pages, "pack-missing")
	if !strings.Contains(messages, "lm_0003") {
		t.Error(messages)
	}
}

func TestUnpackedStockArchivesAreTheBaseGame(t *testing.T) {
	t.Parallel()
	for _, at := range []string{"xonotic-keep.pk3dir/maps/Keep.bsp", "build/Keep.bsp"} {
		r := requestFor(t, "xonotic", withFiles(maptest.Files{at: level(t, []string{"t/stock", "t/own"})},
			"xonotic-maps.pk3dir/t/stock.tga xonotic-keep.pk3dir/t/own.tga xonotic-keep.pk3dir/maps/Keep.map"))
		r.Level = filepath.Join(r.Assets[0], at)
		check(t, r, "maps/Keep.bsp t/own.tga", "")
	}
}

func TestAnArchiveThatMayBeTheGamesIsNamed(t *testing.T) {
	t.Parallel()
	r := requestFor(t, "reaction", maptest.Files{
		"maps/Keep.bsp": level(t, []string{"t/a", "t/b"}), "Boomstick/a.pk3": archiveOf(t, maptest.Files{"t/a.tga": "", "t/b.tga": ""}),
	})
	r.Assets = append(r.Assets, filepath.Join(r.Assets[0], "Boomstick"))
	check(t, r, "maps/Keep.bsp t/a.tga t/b.tga", "pack-no-base")
	r.Base = r.Assets[1:]
	check(t, r, "maps/Keep.bsp", "")
}

func TestManualListsTheStockArchives(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../../docs/pack.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range game.Names() {
		profile, _ := game.Lookup(name)
		for _, word := range append(profile.StockArchives, profile.Name) {
			if !strings.Contains(string(page), "`"+word+"`") {
				t.Errorf("the manual lacks %s", word)
			}
		}
	}
}

func gameNamed(t *testing.T, name string) *game.Profile {
	profile, err := game.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return profile
}

func TestALevelKeepsItsFolderBelowMaps(t *testing.T) {
	t.Parallel()
	r := request(t, maptest.Files{
		"maps/mp/duel.bsp": level(t, []string{"t/a"}, "classname|target_speaker|noise|sound/hum.wav"), "maps/mp/duel.siege": "", "sound/hum.mp3": "",
		"levelshots/mp/duel.jpg": "", "botroutes/mp/duel.wnt": "", "shaders/a.shader": "t/a { }", "scripts/all.arena": `{ map "mp/duel" }`,
		"maps/project/room.bsp": level(t, nil),
	})
	root := r.Assets[0]
	r.Level, r.Game = filepath.Join(root, "maps", "mp", "duel.bsp"), gameNamed(t, "ja")
	const want = "botroutes/mp/duel.wnt levelshots/mp/duel.jpg maps/mp/duel.bsp maps/mp/duel.siege scripts/mp_duel.arena shaders/mp_duel.shader sound/hum.mp3"
	entries, _ := check(t, r, want, "")
	if err := os.WriteFile(r.Output, []byte(zipped(t, entries, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	if !r.isEarlierOutput(r.Output) {
		t.Error("the level's earlier archive counts as an asset")
	}
	check(t, Request{Level: r.Output + ":maps/mp/duel.bsp", Game: r.Game, Assets: []string{r.Output}}, want, "")

	r.Level = filepath.Join(root, "maps", "project", "room.bsp")
	check(t, r, "maps/project/room.bsp", "")
	inQuake := r
	inQuake.Game = gameNamed(t, "quake3")
	check(t, inQuake, "maps/room.bsp", "")
	r.Assets = []string{t.TempDir()} // now maps is only where somebody keeps projects
	check(t, r, "maps/room.bsp", "")
}

func TestEnemyTerritorysSideFilesArePacked(t *testing.T) {
	t.Parallel()
	r := request(t, maptest.Files{
		"maps/Keep.bsp": level(t, nil), "maps/Keep.script": "game_manager { spawn { playsound sound/go.wav } }", "sound/go.wav": "",
		"maps/Keep.objdata": "", "maps/Keep_tracemap.tga": "", "sound/scripts/Keep.sounds": "win { sound sound/win.wav }", "sound/win.wav": "",
		"levelshots/Keep_cc.tga": "", "scripts/a.shader": "levelshots/Keep_cc_trans { { clampmap levelshots/Keep_cc.tga } }",
	})
	r.Game = gameNamed(t, "et")
	check(t, r, `levelshots/Keep_cc.tga maps/Keep.bsp maps/Keep.objdata maps/Keep.script maps/Keep_tracemap.tga scripts/Keep.shader
		sound/go.wav sound/scripts/Keep.sounds sound/win.wav`, "")
}

func TestQfusionsCubesAndSkiesArePacked(t *testing.T) {
	t.Parallel()
	files := maptest.Files{
		"maps/Keep.bsp": level(t, []string{"t/cel", "t/mirror", "t/sky", "t/joined", "t/sides", "t/water"}),
		"scripts/a.shader": `t/cel { {
				celShade t/base env/shade - t/decal - - env/light
			} }
			shiny { { cubeMap $1 } }
			t/mirror { template shiny env/mirror }
			t/sky { skyParms env/sky - - }
			t/joined { skyParms2 env/night 512 }
			t/sides { skyParmsSides t/side rt rt rt t/top up 512 }
			t/water { { distortion 8 t/dudv t/normal } }`,
	}
	images := strings.Fields("t/base t/decal t/side t/top t/dudv t/normal")
	for stem, endings := range map[string]string{"shade_": shortAxes, "light_": quakeSides, "mirror_": shortAxes, "sky_": shortAxes, "night": quakeSides} {
		for ending := range strings.FieldsSeq(endings) {
			images = append(images, "env/"+stem+ending)
		}
	}
	want := []string{"maps/Keep.bsp", "scripts/Keep.shader"}
	for _, image := range images {
		files[image+".tga"], want = "", append(want, image+".tga")
	}
	r := request(t, files)
	r.Game = gameNamed(t, "qfusion")
	check(t, r, strings.Join(slices.Sorted(slices.Values(want)), " "), "")
}
