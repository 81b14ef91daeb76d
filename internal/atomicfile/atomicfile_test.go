package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteKeepsTheOldFileAndLeavesNoOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.bsp")
	if err := Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	full := errors.New("no space left on device")
	err := WriteWith(path, func(w io.Writer) error {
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
	err := Write(path, []byte("new"))
	if got, _ := os.ReadFile(path); err != nil || string(got) != "new" {
		t.Errorf("the file holds %q, error %v", got, err)
	}
}

// unwritable returns a path whose folder is a file.
func unwritable(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "maps")
	if err := Write(file, nil); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(file, "a.bsp")
}

func TestTheErrorNamesTheTarget(t *testing.T) {
	path := unwritable(t)
	err := Write(path, nil)
	if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}

func TestALinkIsFollowed(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "real.bsp"), filepath.Join(t.TempDir(), "link.bsp")
	if err := errors.Join(Write(target, []byte("old")), os.Symlink(target, link)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	err := Write(link, []byte("new"))
	if got, _ := os.ReadFile(target); err != nil || string(got) != "new" {
		t.Errorf("the target holds %q, error %v", got, err)
	}
}

func TestFilesThatBelongTogetherFailTogether(t *testing.T) {
	page, level := filepath.Join(t.TempDir(), "lm_0000.tga"), unwritable(t)
	err := WriteAll(File{page, []byte("new")}, File{level, nil})
	if files, _ := os.ReadDir(filepath.Dir(page)); err == nil || len(files) != 0 {
		t.Errorf("error %v, files %v", err, files)
	}
}
