package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func level(path string) Output { return Output{path, Kind{"a level", ".bsp", "IBSP"}} }

func write(path string, data []byte) error { return new(Guard).Write(level(path), data) }

func TestAFailedWriteKeepsTheOldFileAndLeavesNoOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.bsp")
	if err := write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	full := errors.New("no space left on device")
	err := new(Guard).WriteWith(level(path), func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return full
	})
	kept, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, full) || string(kept) != "old" || len(files) != 1 {
		t.Errorf("error %v, %d bytes kept, files %v", err, len(kept), files)
	}
}

func TestMissingFoldersAreMade(t *testing.T) {
	path := filepath.Join(t.TempDir(), "build", "reports", "a.sarif")
	err := write(path, []byte("new"))
	if got, _ := os.ReadFile(path); err != nil || string(got) != "new" {
		t.Errorf("the file holds %q, error %v", got, err)
	}
}

// unwritable returns a path whose folder is a file.
func unwritable(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "maps")
	if err := write(file, nil); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(file, "a.bsp")
}

func TestTheErrorNamesTheTarget(t *testing.T) {
	path := unwritable(t)
	err := write(path, nil)
	if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}

func TestALinkIsFollowed(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "real.bsp"), filepath.Join(t.TempDir(), "link.bsp")
	if err := errors.Join(write(target, []byte("old")), os.Symlink(target, link)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	err := write(link, []byte("new"))
	if got, _ := os.ReadFile(target); err != nil || string(got) != "new" {
		t.Errorf("the target holds %q, error %v", got, err)
	}
}

func TestFilesThatBelongTogetherFailTogether(t *testing.T) {
	page, broken := filepath.Join(t.TempDir(), "lm_0000.tga"), unwritable(t)
	err := new(Guard).WriteAll(File{level(page), []byte("new")}, File{level(broken), nil})
	if files, _ := os.ReadDir(filepath.Dir(page)); err == nil || len(files) != 0 {
		t.Errorf("error %v, files %v", err, files)
	}
}
