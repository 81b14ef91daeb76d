package maptest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gobsp/gobsp/parse"
)

// KeepOnFailure saves a map with its assets if the test fails, so that a mapper can open it in an editor or
// compile it. The path is logged. Map.Write and package leveltest do this by themselves.
func KeepOnFailure(t testing.TB, m *parse.Map, more ...Files) {
	keep(t, func() []byte { return parse.Format(m) }, more)
}

func keep(t testing.TB, text func() []byte, more []Files) {
	t.Cleanup(func() {
		if !t.Failed() {
			return
		}
		dir, err := os.MkdirTemp("", "gobsp-failed-") //nolint:usetesting // the folder must outlive the test
		if err == nil {
			err = os.CopyFS(dir, Assets(append([]Files{{"maps/test.map": string(text())}}, more...)...))
		}
		if err != nil {
			t.Logf("the map could not be kept: %v", err)
			return
		}
		t.Logf("the map is kept at %s", filepath.Join(dir, "maps", "test.map"))
	})
}
