package vfs

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gobsp/gobsp/internal/par"
)

func zipped(t testing.TB, files map[string]string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := w.Create(name)
		if err == nil {
			_, err = entry.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func written(t *testing.T, files map[string]string) string {
	tree, root := fstest.MapFS{}, t.TempDir()
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(root, tree); err != nil {
		t.Fatal(err)
	}
	return root
}

func mounted(t *testing.T, config Config) *FS {
	config.Archives = []string{".pk3", ".dpk"}
	files, err := Mount(t.Context(), par.Pool{}, config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(files.Close)
	return files
}

// contents returns a file's text, its error, or "absent".
func contents(files *FS, name string) string {
	file := files.Find(name)
	if file == nil {
		return "absent"
	}
	data, err := file.Read(MaxFileSize)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

func TestWhichFileWins(t *testing.T) {
	upTo := func(last byte, text string) map[string]string {
		files := map[string]string{}
		for name := byte('1'); name <= last; name++ {
			files["Dir/"+string(name)+".txt"] = text
		}
		return files
	}
	game := map[string]string{
		"a.dpk": zipped(t, upTo('6', "first archive")), "B.PK3": zipped(t, upTo('5', "last archive")),
		"other.zip": zipped(t, upTo('7', "no archive")), "c.dpkdir/dir/4.txt": "unpacked", "c.dpkdir/dir/3.txt": "unpacked",
	}
	maps.Copy(game, upTo('3', "loose"))
	mod := filepath.Join(written(t, map[string]string{"mod.zip": zipped(t, upTo('2', "later root"))}), "mod.zip")
	files := mounted(t, Config{
		Roots: []string{written(t, game), mod},
		Trees: []fs.FS{fstest.MapFS{"dir/1.TXT": {Data: []byte("tree")}}},
	})
	want := []string{"tree", "later root", "loose", "unpacked", "last archive", "first archive", "absent"}
	for i, text := range want {
		if got := contents(files, `/DIR\\`+string(rune('1'+i))+".Txt"); got != text {
			t.Errorf("file %d comes from %q, want %q", i+1, got, text)
		}
	}
	if listed, all := files.List("dir", ".txt"), files.FindAll("dir/3.txt"); len(listed) != 6 || listed[0].Name != "dir/1.TXT" || len(all) != 4 {
		t.Errorf("listed %d files, and found %d copies", len(listed), len(all))
	}
}

func TestFoldersThatDifferOnlyInCaseAreOne(t *testing.T) {
	files := mounted(t, Config{Trees: []fs.FS{fstest.MapFS{"Textures/a": {Data: []byte("a")}, "textures/b": {Data: []byte("b")}}}})
	if got := contents(files, "textures/a") + contents(files, "textures/b"); got != "ab" {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsSoughtAndFoundIsRecorded(t *testing.T) {
	root := written(t, map[string]string{"Textures/Wall.tga": "", "Textures/unused.tga": "", "scripts/a.shader": "", "scripts/a.txt": ""})
	var found []string
	files := mounted(t, Config{Roots: []string{root}, Archives: []string{".pk3"}, OnFind: func(path string) { found = append(found, filepath.Base(path)) }})
	files.Find("textures/wall.tga")
	files.Find("textures/new/floor.jpg")
	files.List("scripts", ".shader")
	for name, want := range map[string]bool{
		"Textures/Wall.tga": true, "Textures/new/floor.jpg": true, "scripts/*.shader": true, "*.pk3": true, "*.pk3dir": true,
		"Textures/unused.tga": false, "scripts/a.txt": false,
	} {
		if slices.Contains(files.Sought(), filepath.Join(root, name)) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
	if !slices.Equal(found, []string{"Wall.tga", "a.shader"}) {
		t.Errorf("found %v", found)
	}
}

func TestNoNameLeavesTheRoots(t *testing.T) {
	top := written(t, map[string]string{
		"outside.txt": "outside", "game/maps/inside.txt": "inside",
		"game/a.pk3": zipped(t, map[string]string{"../outside.txt": "packed"}),
	})
	files := mounted(t, Config{Roots: []string{filepath.Join(top, "game")}})
	for _, name := range []string{"../outside.txt", `maps\..\..\outside.txt`, "/../outside.txt", filepath.Join(top, "outside.txt"), "", "maps"} {
		if got := contents(files, name); got != "absent" {
			t.Errorf("%q gave %q", name, got)
		}
	}
	if got := contents(files, "models/../maps/./inside.txt"); got != "inside" || files.List("..", ".txt") != nil {
		t.Errorf("a name that stays inside gave %q", got)
	}
}

func TestBadArchives(t *testing.T) {
	root := written(t, map[string]string{"cut.pk3": zipped(t, map[string]string{"a": "b"})[:20]})
	if files := mounted(t, Config{Roots: []string{root}}); len(files.Skipped) != 1 || !strings.Contains(files.Skipped[0].Error(), "cut.pk3") {
		t.Errorf("skipped %v", files.Skipped)
	}
	for _, name := range []string{"cut.pk3", "absent"} {
		if _, err := Mount(t.Context(), par.Pool{}, Config{Roots: []string{filepath.Join(root, name)}}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("the root %s gave %v", name, err)
		}
	}
}

func TestBadEntries(t *testing.T) {
	for want, header := range map[string]zip.FileHeader{
		"over the limit":    {UncompressedSize64: 1 << 40},
		"claims to expand":  {UncompressedSize64: 200 << 20, Method: zip.Deflate},
		"unexpected EOF":    {UncompressedSize64: 9},
		"checksum is wrong": {UncompressedSize64: 4},
		"method 14":         {UncompressedSize64: 4, Method: 14},
	} {
		var out bytes.Buffer
		w := zip.NewWriter(&out)
		header.Name, header.CompressedSize64 = "a", 4
		entry, _ := w.CreateRaw(&header)
		if _, err := entry.Write([]byte("text")); err != nil || w.Close() != nil {
			t.Fatal("cannot write the archive")
		}
		files := mounted(t, Config{Roots: []string{written(t, map[string]string{"a.pk3": out.String()})}})
		if got := contents(files, "a"); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add([]byte(zipped(f, map[string]string{"scripts/a.shader": "a { }", `..\b`: strings.Repeat("b", 300), "c/": ""})))
	inflaters := newInflaters()
	f.Fuzz(func(t *testing.T, data []byte) {
		a := &archive{inflaters: inflaters}
		if a.readDirectory(bytes.NewReader(data), int64(len(data))) != nil {
			return
		}
		for name := range a.entries {
			file := a.find(name)
			if slices.Contains(strings.Split(file.Name, "/"), "..") {
				t.Errorf("%q leads outside", file.Name)
			}
			if text, err := file.Read(MaxFileSize); err == nil && int64(len(text)) != file.Size() {
				t.Errorf("%q has %d bytes, and claims %d", name, len(text), file.Size())
			}
		}
	})
}
