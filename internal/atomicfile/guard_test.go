package atomicfile

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestTheGuardSeesThroughPathsAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.MkdirAll("art/deep", 0o777), os.MkdirAll("out/sub", 0o777))
	for name, text := range map[string]string{
		"in.bsp": "in", "other.map": "{", "notes": "IB", "art/deep/a.bsp": "a", "claimed.bsp": "c", "old.BSP": "o", "level.bak": "IBSP.", "empty": "",
		"out/private": "mine", "private": "IBSP.",
	} {
		err = errors.Join(err, os.WriteFile(name, []byte(text), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Symlink("in.bsp", "soft.bsp"), os.Link("in.bsp", "hard.bsp"), os.Symlink("other.map", "disguised.bsp"),
		os.Symlink("out", "alias"), os.Symlink("out/new/a.bsp", "dangling.bsp"), os.Link("claimed.bsp", "twin.bsp"),
		os.Symlink("circle/a", "circle"), os.Symlink("out/sub", "down")); err != nil {
		t.Skip("no links here:", err)
	}
	for path, want := range map[string]string{
		"in.bsp": "the input", "out/../in.bsp": "the input", "soft.bsp": "the input", "hard.bsp": "the input", "art/deep/a.bsp": "in art,",
		"down/../private": "not a level", "missing/../notes": "not a level", "down/../../claimed.bsp": "one file",
		"other.map": "not a level", "disguised.bsp": "not a level", "notes": "not a level",
		"alias/new/a.bsp": "one file", "dangling.bsp": "one file", "twin.bsp": "one file", "./claimed.bsp": "one file",
		"claimed.bsp": "", "old.BSP": "", "level.bak": "", "empty": "", "art/new.bsp": "", "circle/b.bsp": "", os.DevNull: "",
	} {
		if runtime.GOOS == "windows" && strings.HasPrefix(path, "down/") {
			continue // Windows takes ".." by the text
		}
		var g Guard
		g.Protect("in.bsp")
		g.Protect("art")
		err := g.Claim(level("out/new/a.bsp"), level("claimed.bsp"), level(path))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestAnInputThatIsFoundLateIsNeitherReplacedNorRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	var g Guard
	if err := errors.Join(write("a.bsp", []byte("old")), g.Claim(level("a.bsp"))); err != nil {
		t.Fatal(err)
	}
	g.Protect("a.bsp")
	refusal, err := g.Write(level("a.bsp"), nil), g.Remove(level("a.bsp"))
	if kept, _ := os.ReadFile("a.bsp"); refusal == nil || err != nil || string(kept) != "old" {
		t.Errorf("writing gave %v and removing %v, and the file holds %q", refusal, err, kept)
	}
}
