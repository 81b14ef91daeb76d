package cli

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestLintFoldsFindingsUnlessVerbose(t *testing.T) {
	m := maptest.Room(0, 0, 0, 256, 256, 256)
	for _, x := range []float64{64, 128} {
		m.Point("weapon_railgun", x, 64, 4)
	}
	path := m.Write(t)
	run(t, "lint", path).want(t, 0, "[item-in-solid] (and 1 more)", "errors 0, warnings 2, remarks 0")
	if o := run(t, "lint", path, "-v", "--strict").want(t, 1, "errors 2"); strings.Count(o.stderr, "[item-in-solid]") != 2 {
		t.Errorf("got %s", o.stderr)
	}
}

func TestTheDemoLevelLintsClean(t *testing.T) {
	run(t, "lint", "../../testmaps/demo/maps/demo.map").want(t, 0, "errors 0, warnings 0, remarks 0")
}

func TestLintAndVerifyGoOnAfterAFileThatFails(t *testing.T) {
	clean := maptest.Room(0, 0, 0, 256, 256, 256)
	faulty := maptest.Room(0, 0, 0, 256, 256, 256)
	faulty.Point("weapon_railgun", 64, 64, 4)
	run(t, "lint", "--strict", faulty.Write(t), clean.Write(t)).want(t, exitFailed, "errors 1, warnings 0", "errors 0, warnings 0")

	run(t, "lint", roomLevel).want(t, exitFailed, "room.bsp: errors 1")

	var got struct{ Files []checkedFile }
	run(t, "verify", "--json", "../../absent.bsp", roomLevel).want(t, exitFailed, "absent.bsp").decode(t, &got)
	if f := got.Files; len(f) != 2 || f[0].OK || f[0].Error == "" || !f[1].OK || len(f[1].Checksum) != 8 {
		t.Errorf("got %+v", f)
	}
	run(t, "verify", "a.bsp", "b.bsp", "--map", "a.map").want(t, exitUsage, "there are 2 levels")
}
