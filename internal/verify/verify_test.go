package verify_test

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
)

func TestUnfinishedLevelsHaveNoErrors(t *testing.T) {
	t.Parallel()
	leaky := maptest.New()
	leaky.Add(maptest.Shell(0, 0, 0, 256, 256, 256)[1:])
	leaky.Spawn(128, 128, 64)
	deserted := maptest.New()
	deserted.Add(maptest.Shell(0, 0, 0, 256, 256, 256))
	deserted.Light(128, 128, 64, 100)
	for name, c := range map[string]struct {
		m        *maptest.Map
		settings map[string]string
		warning  string
	}{
		"no vis":   {goodMap(), map[string]string{"stop-after": "bsp"}, ""},
		"no light": {goodMap(), map[string]string{"stop-after": "vis"}, ""},
		"deluxe":   {goodMap(), map[string]string{"deluxe": "true", "preset": "draft"}, ""},
		"a leak":   {leaky, map[string]string{"allow-leak": "true"}, "bsp-escape"},
		"no spawn": {deserted, nil, "bsp-spawn-missing"},
	} {
		full, quick := findings(t, input(t, compile(t, c.m, c.settings), c.m))
		for _, m := range append(full, quick...) {
			if m.ID != c.warning || m.Severity != diag.Warning {
				t.Errorf("%s: %v", name, m)
			}
		}
		if _, ok := find(full, c.warning); c.warning != "" && !ok {
			t.Errorf("%s: no %s", name, c.warning)
		}
	}
}

func TestTheSourceCheckFollowsGroupsOriginsAndModels(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-256, -256, 0, 256, 256, 256)
	m.Entity("func_group", "origin", "0 64 0").Add(maptest.Box(0, 0, 0, 32, 32, 32))
	m.Entity("func_rotating").Add(maptest.Box(0, 0, 100, 8, 8, 108, "common/origin"))
	m.Entity("func_rotating").Add(maptest.Box(100, 100, 64, 164, 108, 96), maptest.Box(96, 96, 72, 112, 112, 88, "common/origin"))
	m.Entity("trigger_hurt").Add(maptest.Box(-200, 100, 0, -100, 200, 64, "common/trigger"))
	m.Add(maptest.Box(-100, -100, 0, 0, 0, 32, maptest.Caulk).Face(maptest.Top, maptest.Water))
	m.Point("misc_model", 128, -128, 0, "model", maptest.BoxMD3, "spawnflags", "2")
	if full, _ := findings(t, input(t, compile(t, m, map[string]string{"stop-after": "bsp"}), m)); len(full) > 0 {
		t.Error(full)
	}
}

func TestAFlawIsOnlyAWarningInAnothersFile(t *testing.T) {
	t.Parallel()
	data := damaged(t, compile(t, goodMap(), map[string]string{"stop-after": "vis"}), func(v victim) {
		v.planar().Fog = 5
		v.EntityText = strings.Replace(v.EntityText, `"_gobsp"`, `"_other"`, 1)
	})
	full, quick := findings(t, input(t, data, goodMap()))
	if len(full) != 1 || full[0].Severity != diag.Warning || len(quick) > 0 {
		t.Errorf("got %v and %v", full, quick)
	}
}

func TestFindingsHaveAPlaceAProofAndNoLuck(t *testing.T) {
	t.Parallel()
	data := damaged(t, compile(t, goodMap(), map[string]string{"stop-after": "vis"}), func(v victim) {
		unlist(v.LeafBrushes, v.brushAt(vec{96, 96, 32}), 0)
	})
	in := input(t, data, goodMap())
	in.Name = "my level.bsp"
	full, quick := findings(t, in)
	m, _ := find(quick, "bsp-brush-unlisted")
	if want := "see: gobsp trace 'my level.bsp' --from=96,96,32 --to=96,96,32 --mask"; !strings.Contains(m.String(), want) ||
		*m.Position != [3]float64{96, 96, 32} {
		t.Errorf("got %v", m)
	}
	if m, _ := find(full, "bsp-source"); !strings.Contains(m.String(), "test.map:") {
		t.Errorf("no line of the map in %v", m)
	}
	var again diag.Log
	if err := verify.Full(t.Context(), in, &again, par.Pool{Threads: 5}); err == nil || !reflect.DeepEqual(again.Messages(), full) {
		t.Errorf("five threads gave %v, not %v", again.Messages(), full)
	}
}

func TestAMatchingBotFilePasses(t *testing.T) {
	t.Parallel()
	m := maptest.Room(0, 0, 0, 128, 128, 128)
	in := input(t, compile(t, m, map[string]string{"stop-after": "bsp"}), m)
	withBots(func(*aas.File) {})(&in)
	if full, _ := findings(t, in); len(full) > 0 {
		t.Error(full)
	}
}

// FuzzFull holds that no file, however odd, makes the verifier or a trace panic.
func FuzzFull(f *testing.F) {
	m := goodMap()
	in := input(f, compile(f, m, map[string]string{"stop-after": "vis"}), m)
	f.Add(uint32(5000), uint32(0x7f7fffff))
	f.Fuzz(func(t *testing.T, word, value uint32) {
		spoilt := in
		spoilt.Data = append([]byte(nil), in.Data...)
		binary.LittleEndian.PutUint32(spoilt.Data[int(word)%(len(in.Data)/4)*4:], value)
		findings(t, spoilt)
	})
}
