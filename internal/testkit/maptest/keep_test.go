package maptest

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// ended is a test with a chosen outcome, which notes the paths that are logged.
type ended struct {
	testing.TB
	failed bool
	paths  []string
}

func (e *ended) Failed() bool               { return e.failed }
func (e *ended) Logf(_ string, args ...any) { e.paths = append(e.paths, args[0].(string)) }

func TestOnlyAFailingTestKeepsItsMap(t *testing.T) {
	m := Room(0, 0, 0, 128, 128, 128)
	passed, failed := &ended{}, &ended{failed: true}
	for _, e := range []*ended{passed, failed} {
		t.Run("", func(t *testing.T) {
			e.TB = t
			m.Write(e, Files{"scripts/own.shader": "// own"})
			KeepOnFailure(e, m.Parsed(), Files{"scripts/own.shader": "// own"})
		})
	}
	if len(passed.paths) != 0 || len(failed.paths) != 2 {
		t.Fatalf("a passing test kept %v, and a failing one %v", passed.paths, failed.paths)
	}
	for _, path := range failed.paths {
		root := filepath.Dir(filepath.Dir(path))
		t.Cleanup(func() { _ = os.RemoveAll(root) })
		if text, err := os.ReadFile(path); err != nil || !bytes.Equal(text, m.Text()) {
			t.Errorf("%s holds %q (%v)", path, text, err)
		}
		if _, err := os.Stat(filepath.Join(root, "scripts", "own.shader")); err != nil {
			t.Error(err)
		}
	}
}
