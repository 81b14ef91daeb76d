package cli

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/maptest"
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
