package vfs

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/game"
)

func TestArchivesSortAsInEachEngine(t *testing.T) {
	root := written(t, map[string]string{
		"zz.pk3": zipped(t, map[string]string{"a": "zz", "b": "zz"}), "z_a.pk3": zipped(t, map[string]string{"a": "z_a"}),
		"m.pk3dir/b": "unpacked",
	})
	for engine, want := range map[game.Engine]string{game.IOQuake3: "z_a zz", game.DarkPlaces: "zz zz"} {
		files := mounted(t, Config{Roots: []string{root}, Engine: engine})
		if got := contents(files, "a") + " " + contents(files, "b"); got != want {
			t.Errorf("%s: got %q, want %q", engine, got, want)
		}
	}
}

func TestVersionsSortAsDebians(t *testing.T) {
	sorted := []string{"", "0.9", "0.10~rc1", "0.10", "0.10a", "0.10+fix", "0.10.1", "1", "99999999999999999999", "src"}
	for i, older := range sorted {
		for _, newer := range sorted[i+1:] {
			if compareVersions(older, newer) >= 0 || compareVersions(newer, older) <= 0 {
				t.Errorf("%q should be older than %q", older, newer)
			}
		}
	}
	if compareVersions("1.01", "1.1") != 0 {
		t.Error("a leading zero counts")
	}
}

func TestPackagesLoadAsInDaemon(t *testing.T) {
	pkg := written(t, map[string]string{
		"map-m_src.dpkdir/DEPS": "\ufefftex-b\r\n\r\ntex-a 0.9\r\ntex-lost\r\n", "map-m_src.dpkdir/own": "own",
		"map-m_1.dpk":           zipped(t, map[string]string{"stale": "an old release"}),
		"tex-a_0.9.dpk":         zipped(t, map[string]string{"pinned": "0.9", "shared": "a", "own": "a"}),
		"tex-a_0.10.dpk":        zipped(t, map[string]string{"pinned": "0.10"}),
		"tex-b_1.dpk":           zipped(t, map[string]string{"kept": "1", "dropped": "1", "DEPS": "map-m"}),
		"tex-b_1.1.dpk":         zipped(t, map[string]string{"shared": "b", "DEPS": "tex-b 1", "DELETED": "tex-b dropped\n"}),
		"tex-z_2.dpk":           zipped(t, map[string]string{"spare": "2", "old": "2"}),
		"tex-z_10.dpkdir/spare": "10", "tex-z_10.dpkdir/shared": "z", "tex-z_10.dpkdir/DEPS": "nothing",
	})
	own := filepath.Join(pkg, "map-m_src.dpkdir")
	files := mounted(t, Config{Roots: []string{pkg, own}, Engine: game.Daemon})
	for name, want := range map[string]string{
		"own": "own", "pinned": "0.9", "shared": "b", "kept": "1", "spare": "10", "dropped": "absent", "old": "absent", "stale": "absent",
	} {
		if got := contents(files, name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	want := []string{filepath.Join(pkg, "tex-b_1.1.dpk"), filepath.Join(pkg, "tex-b_1.dpk"), filepath.Join(pkg, "tex-a_0.9.dpk")}
	if got := files.Dependencies(own); !slices.Equal(got, want) {
		t.Errorf("the dependencies are %v", got)
	}
	if !slices.Equal(files.Missing, []MissingPackage{{"tex-lost", filepath.Join(own, "DEPS"), 4}}) {
		t.Errorf("missing: %v", files.Missing)
	}
}

func TestLinksInsideArchives(t *testing.T) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, text := range map[string]string{"x/real": "real", "y/one": "../x/real", "y/two": "one", "y/far": "loose", "y/loop": "loop"} {
		header := &zip.FileHeader{Name: name}
		if name[0] == 'y' {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		entry, _ := w.CreateHeader(header)
		_, _ = entry.Write([]byte(text))
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	root := written(t, map[string]string{"a_1.dpk": out.String(), "y/loose": "from disk"})
	for _, c := range []struct {
		engine     game.Engine
		name, want string
	}{
		{game.DarkPlaces, "y/two", "real"},
		{game.DarkPlaces, "y/far", "from disk"},
		{game.DarkPlaces, "y/loop", "in a circle"},
		{game.Daemon, "y/one", "real"},
		{game.Daemon, "y/far", "absent"},
		{game.IOQuake3, "y/one", "does not follow"},
	} {
		if got := contents(mounted(t, Config{Roots: []string{root}, Engine: c.engine}), c.name); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: got %q, want %q", c.engine, c.name, got, c.want)
		}
	}
}

func TestWhatMacOSAndGitLeaveBehind(t *testing.T) {
	const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"
	files := mounted(t, Config{Roots: []string{written(t, map[string]string{
		"._a.pk3": "junk", "scripts/._a.shader": "junk", "a.pk3": zipped(t, map[string]string{"scripts/._b.shader": "junk"}),
		"big.pk3": pointer, "big.tga": pointer,
	})}})
	if listed := files.List("scripts", ".shader"); len(listed) != 0 {
		t.Errorf("listed %v", listed[0].Name)
	}
	if _, err := files.Find("big.tga").Open(); err == nil || !strings.Contains(err.Error(), "Git LFS") {
		t.Errorf("the image gave %v", err)
	}
	if len(files.Skipped) != 1 || !strings.Contains(files.Skipped[0].Error(), "Git LFS") {
		t.Errorf("skipped %v", files.Skipped)
	}
}
