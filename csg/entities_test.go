package csg_test

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestAnOriginBrushBecomesThePivot(t *testing.T) {
	m := room()
	m.Entity("func_rotating").Add(mt.Box(64, 0, 32, 192, 16, 48), mt.Box(66, 0, 32, 82, 16, 48, "common/origin"))
	l := lt.Build(t, m).Quiet()
	door, model := l.Kept()[2], l.File.Models[1]
	lt.Same(t, "keys", door.Value("origin")+" "+door.Value("model"), "74 8 40 *1")
	lt.Same(t, "bounds", [2][3]float32{model.Min, model.Max}, [2][3]float32{{-10, -8, -8}, {118, 8, 8}})
	lt.Same(t, "brushes", model.Brushes.Count, 1)
	lt.SameST(t, "the texture stays as written", l.One(26, 0, 8).ST, 100.0/32, -8.0/32)
}

func TestGroupsJoinTheWorldAndKeepTheirKeys(t *testing.T) {
	m := room()
	m.Key("_lightmapscale", "2")
	m.Entity("func_group", "origin", "100 0 0", "_lightmapscale", "0.5", "_cs", "3", "_ambient", "10").Add(mt.Box(0, 0, 0, 32, 32, 32))
	m.Entity("func_group")
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "the moved box", l.Contents(116, 16, 16), bsp.ContentsSolid)
	lt.Same(t, "entities", len(l.Kept()), 2)
	note := l.Notes[l.One(116, 16, 32).Number]
	lt.Same(t, "the group's note", [3]float64{note.SampleSize, float64(note.CastShadows), note.Ambient.X}, [3]float64{8, 3, 10})
	lt.Same(t, "the world's sample size", l.Notes[l.One(0, 100, 0).Number].SampleSize, 32)
}

func TestClonesShareAModel(t *testing.T) {
	m := room()
	m.Entity("func_static", "_clone", "lamp", "origin", "100 0 0").Add(mt.Box(100, 0, 0, 108, 8, 8))
	m.Entity("func_static", "_clonename", "lamp").Add(mt.Box(0, 0, 0, 32, 32, 32))
	m.Entity("func_static", "_clone", "lump").Add(mt.Box(0, 100, 0, 8, 108, 8))
	l := lt.Build(t, m)
	kept := l.Kept()
	lt.Same(t, "models", kept[2].Value("model")+kept[3].Value("model")+kept[4].Value("model"), "*1*1*2")
	l.Says("missing-clone", "lump")
}

func TestTheLumpKeepsOnlyWhatTheGameReads(t *testing.T) {
	m := room()
	m.Light(0, 0, 128, 300)
	m.Entity("func_door")
	m.Point("item_quad", 0, 0, 32)
	l := lt.Build(t, m)
	l.Says("entity-without-brushes", "func_door")
	lt.Same(t, "without lights", len(l.Kept()), 3)
	m.Key("_keeplights", "1")
	lt.Same(t, "with lights", len(lt.Build(t, m).Kept()), 4)
}

func TestABadNumberInAKeyIsNamed(t *testing.T) {
	m := room()
	m.Key("_lightmapscale", "2,5")
	l := lt.Build(t, m)
	l.Says("bad-key-value", "2,5", "read as 2", "decimals with a point")
	lt.Same(t, "sample size", l.Notes[0].SampleSize, 32)
}

func TestALightGridBrushBoundsTheWorld(t *testing.T) {
	m := room()
	m.Key("gridsize", "32 32 64.5")
	m.Add(mt.Box(-64, -64, 0, 64, 64, 128, "common/lightgrid"))
	l := lt.Build(t, m)
	lt.Same(t, "bounds", l.File.Models[0].Max, [3]float32{64, 64, 128})
	lt.Same(t, "step", l.Kept()[0].Value("gridsize"), "32 32 64")
}

func TestAGridThatIsTooLargeIsCoarsened(t *testing.T) {
	m := mt.Room(-8000, -8000, 0, 8000, 8000, 4000)
	m.Key("_blocksize", "0")
	l := lt.Build(t, m)
	l.Says("grid-coarsened")
	lt.Same(t, "step", l.Kept()[0].Value("gridsize"), "96 80 144")
}

func TestTrenchBroomsKeysGiveWayToTheEnginesLimits(t *testing.T) {
	m := room()
	m.Key("message", "Arena", "_tb_textures", strings.Repeat("textures/gothic_block;", 60))
	world := lt.Build(t, m).Quiet().Kept()[0]
	lt.Same(t, "the keys", world.Value("message")+world.Value("_tb_textures"), "Arena")
}

func TestAStaleModelNumberCountsAsNoBrushes(t *testing.T) {
	m := room()
	m.Entity("func_static").Add(mt.Box(0, 0, 0, 32, 32, 32))
	m.Point("func_static", 64, 0, 8, "model", "*1")
	m.Point("func_door", 128, 0, 8, "model", "*7")
	l := lt.Build(t, m)
	l.Says("entity-without-brushes", "func_door", "entity 4")
	kept := l.Kept()
	lt.Same(t, "the last entity shares a model that exists", kept[len(kept)-1].Value("model"), "*1")
}

func TestNamesMatchInAnyCase(t *testing.T) {
	m := room()
	m.Entity("func_static", "_clonename", "Raft", "targetname", "Raft").Add(mt.Box(92, -8, 0, 108, 8, 8))
	m.Entity("func_static", "_clone", "rAFT").Add(mt.Box(0, 100, 0, 8, 108, 8))
	m.Point("misc_model", 100, 0, 16, "model", mt.BoxMD3, "target", "RAFT")
	m.Entity("_decal", "target", "down").Add(mt.Hump(-64, -64, 32, 0, 0, 32, mt.Red))
	m.Point("info_null", -32, -32, -8, "targetname", "Down")
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "the clone", l.Kept()[3].Value("model"), "*1")
	lt.Same(t, "the top of the raft's model", l.File.Models[1].Max[2], 48)
	lt.Same(t, "the floor and its decal", len(l.Drawn(-20, -30, 0)), 2)
}

func TestTheWorldCanKeepItsModels(t *testing.T) {
	m := room()
	m.Key("_keepModels", "1")
	for range 1100 { // more than may stay alive in the game
		m.Point("misc_model", 0, 0, 8, "model", mt.BoxMD3)
	}
	lt.Same(t, "the last entity", lt.Build(t, m).Quiet().Kept()[1101].Value("model"), mt.BoxMD3)
}

func TestTheFirstOfTwoBlockSizesCountsForAllAxes(t *testing.T) {
	leafs := func(size string) int {
		m := room()
		m.Key("_blocksize", size)
		return len(lt.Build(t, m).Quiet().File.Leafs)
	}
	if one, two, usual := leafs("128"), leafs("128 128"), leafs("1024"); one != two || one == usual {
		t.Errorf("one number gives %d leaves, two give %d, and the default %d", one, two, usual)
	}
}

func TestAValueThatIsNotTakenAsWrittenIsNamed(t *testing.T) {
	for _, c := range [][]string{
		{"taken as 128 128 128", "worldspawn", "_blocksize", "128 256"},
		{"taken as 16 0 0", "worldspawn", "_blocksize", "4 0 0"},
		{"taken as 8 64 64", "worldspawn", "gridsize", "4 64 64"},
		{"taken as not set", "worldspawn", "_samplesize", "0.5"},
		{"so 16384 is used", "worldspawn", "_samplesize", "20000"},
		{"so 1 is used", "worldspawn", "_lightmapscale", "0.01"},
		{"taken as 0", "worldspawn", "_lightmapscale", "-1"},
		{"taken as 180", "worldspawn", "_shadeangle", "200"},
		{"taken as 0.25", "worldspawn", "_patchmeta", "1", "_patchsubdivide", "0"},
		{"taken as 32", "worldspawn", "_patchmeta", "1", "_patchquality", "99"},
		{"set _patchmeta", "worldspawn", "_patchquality", "2"},
		{"taken as 256", "worldspawn", "_indexmap", "textures/test/red", "_shader", "test/x", "_layers", "300"},
		{"taken as 64 64 64", "_skybox", "_scale", "-2"},
		{`taken as "1"`, "misc_model", "model", mt.BoxMD3, "modelscale", "1 2 3"},
		{"taken as 0.25", "misc_model", "model", mt.BoxMD3, "spawnflags", "2", "_clipdepth", "0.1"},
	} {
		m := mt.Room(-64, -64, 0, 64, 64, 64)
		if c[1] == "worldspawn" {
			m.Key(c[2:]...)
		} else {
			m.Point(c[1], 0, 0, 8, c[2:]...)
		}
		lt.Build(t, m).Says("bad-key-value", c[0])
	}
}
