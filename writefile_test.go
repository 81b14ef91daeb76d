package gobsp

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gobsp/gobsp/internal/build"
)

func TestWriteFileSavesOutputsThatHaveNoField(t *testing.T) {
	built := &build.Result{Data: []byte("IBSP old"), Outputs: []build.Output{
		{Kind: build.Portals, Files: [][]byte{[]byte("PRT1")}},
		{Kind: build.Leak, Files: [][]byte{[]byte("0 0 0")}},
		{Kind: build.Level, Files: [][]byte{[]byte("IBSP old")}},
	}}
	result, folder := resultOf(built, nil, "a", "scripts"), t.TempDir()
	result.BSP = []byte("IBSP new")
	if err := result.WriteFile(filepath.Join(folder, "a.bsp")); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"a.prt": "PRT1", "a.bsp": "IBSP new", "a.lin": ""} {
		if got, _ := os.ReadFile(filepath.Join(folder, name)); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}
