//go:build unix

package cli

import (
	"archive/zip"
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// mockEngine writes a program that prints its name, its folder and its words, and then runs a line of shell.
func mockEngine(t *testing.T, path, then string) string {
	t.Helper()
	script := "#!/bin/sh\necho \"ran ${0##*/} in ${PWD##*/}: $*\"\n" + then + "\n"
	if err := os.WriteFile(path, []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

// installation returns a game's folder, and a map in a folder of it.
func installation(t *testing.T, folder string, m *maptest.Map) (top, source string) {
	t.Helper()
	top = filepath.Join(t.TempDir(), "my game")
	files := maptest.Files{"maps/yard.map": string(m.Text()), "scripts/bots.txt": "{\nname Ann\n}\n{\nname \"x;quit\"\n}\n{\nname \"Big Bob\"\n}\n"}
	if err := os.CopyFS(filepath.Join(top, folder), maptest.Assets(files)); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Join(top, "baseq3"), 0o777); err != nil {
		t.Fatal(err)
	}
	return top, filepath.Join(top, folder, "maps", "yard.map")
}

func litYard() *maptest.Map {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Light(128, 128, 100, 300)
	return m
}

func filesBelow(t *testing.T, folder string) map[string]int64 {
	t.Helper()
	changed := map[string]int64{}
	if err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
		info, err := os.Stat(path)
		if err == nil {
			changed[path] = info.ModTime().UnixNano()
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return changed
}

func TestPlayStartsTheGameAndLeavesItsFoldersAlone(t *testing.T) {
	top, source := installation(t, "mymod", litYard())
	mockEngine(t, filepath.Join(top, "ioquake3.x86_64"), "")
	if err := os.Mkdir(filepath.Join(top, ".q3a"), 0o777); err != nil {
		t.Fatal(err)
	}
	before, environment := filesBelow(t, top), map[string]string{"GOBSP_CACHE": t.TempDir(), "HOME": top}
	home := filepath.Join(environment["GOBSP_CACHE"], "play-quake3")
	for _, c := range []struct {
		flag, ending string
		aas          bool
	}{
		{"--bots", " +wait 3 +addbot Ann 3 +addbot Big Bob 3 +addbot Ann 3", true},
		{"--opponents=1", " +wait 3 +addbot Ann 3", true},
		{"--bots=false", "", false},
	} {
		var result playResult
		o := runWith(t, environment, "play", source, c.flag, "--json", "--", "+say", "true").want(t, exitDone,
			"ran ioquake3.x86_64 in my game: +set fs_homepath "+home, "fs_steampath "+top+"/.q3a +set fs_game mymod", "+devmap yard"+c.ending+" +say true\n")
		o.decode(t, &result)
		if result.Archive != filepath.Join(home, "mymod", "zzz-gobsp.pk3") || !result.Maps[0].OK || strings.Contains(o.stderr, "stale") {
			t.Fatalf("%s: %+v\n%s", c.flag, result, o.stderr)
		}
		archive, err := zip.OpenReader(result.Archive)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]bool{"maps/yard.bsp": true, "textures/test/wall.png": true, "maps/yard.aas": c.aas} {
			if slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name }) != want {
				t.Errorf("%s: %s in the archive is not %t", c.flag, name, want)
			}
		}
		_ = archive.Close()
	}
	if after := filesBelow(t, top); !maps.Equal(before, after) {
		t.Errorf("the game's folder has changed from %v to %v", before, after)
	}
}

func TestPlayTakesTheEngineFromTheStrongestSetting(t *testing.T) {
	top, source := installation(t, "baseq3", litYard())
	environment := map[string]string{"GOBSP_CACHE": t.TempDir(), "PATH": t.TempDir()}
	starts := func(name string, flags ...string) {
		t.Helper()
		o := runWith(t, environment, append([]string{"play", source}, flags...)...).want(t, exitDone, "ran "+name+" ")
		if strings.Contains(o.stderr, "fs_game") {
			t.Errorf("the base game was taken for a mod:\n%s", o.stderr)
		}
	}
	runWith(t, environment, "play", source).want(t, exitFailed, "no program for quake3", "--engine")
	mockEngine(t, filepath.Join(environment["PATH"], "quake3"), "")
	starts("quake3")
	mockEngine(t, filepath.Join(top, "ioquake3"), "")
	starts("ioquake3")
	mockEngine(t, filepath.Join(top, "baseq3", "project"), "")
	if err := os.WriteFile(filepath.Join(top, "gobsp.toml"), []byte(`engine = "baseq3/project"`), 0o666); err != nil {
		t.Fatal(err)
	}
	starts("project")
	environment["GOBSP_ENGINE"] = filepath.Base(mockEngine(t, filepath.Join(environment["PATH"], "variable"), ""))
	starts("variable")
	starts("flag", "--engine", mockEngine(t, filepath.Join(t.TempDir(), "flag"), ""))

	// Other software has a program named daemon.
	mockEngine(t, filepath.Join(environment["PATH"], "daemon"), "")
	delete(environment, "GOBSP_ENGINE")
	runWith(t, environment, "play", litYard().Write(t), "--game=unvanquished").want(t, exitFailed, "no program for unvanquished")
}

func TestPlayStartsNothingUnlessAllIsWell(t *testing.T) {
	engine := mockEngine(t, filepath.Join(t.TempDir(), "engine"), "exit 3")
	source, leaky := litYard().Write(t), litYard()
	leaky.Spawn(0, 0, 900)
	for _, c := range []struct {
		status int
		text   string
		words  []string
	}{
		{exitDone, engine + " +set fs_homepath", []string{source, "--dry-run"}},
		{exitFailed, "test.lin", []string{leaky.Write(t)}},
		{exitFailed, "lost.map", []string{"lost.map"}},
		{exitUsage, "go after --", []string{source, source}},
		{exitUsage, "from 0 to 15", []string{source, "--opponents=16"}},
		{exitUsage, "no program that can be run", []string{source, "--engine", source}},
		{exitUsage, "bots of xonotic", []string{source, "--bots", "--game=xonotic"}},
	} {
		if o := run(t, append([]string{"play", "--engine", engine}, c.words...)...).want(t, c.status, c.text); strings.Contains(o.stderr, "ran engine") {
			t.Errorf("%v started the engine", c.words)
		}
	}
	run(t, "play", source, "--engine", engine).want(t, exitFailed, "ran engine", "exit status 3")
}

// interrupter presses Ctrl-C once the engine has spoken.
type interrupter func()

func (stop interrupter) Write(text []byte) (int, error) {
	if strings.HasPrefix(string(text), "ran engine") {
		stop()
	}
	return len(text), nil
}

func TestPlayEndsTheGameOnAnInterrupt(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	environment := map[string]string{"GOBSP_CACHE": t.TempDir(), "GOBSP_ENGINE": mockEngine(t, filepath.Join(t.TempDir(), "engine"), "exec sleep 1000")}
	system := System{Stdout: interrupter(stop), Stderr: interrupter(stop), Getenv: func(name string) string { return environment[name] }}
	if status := Run(ctx, []string{"gobsp", "play", litYard().Write(t)}, system); status != exitInterrupted {
		t.Errorf("exit status %d", status)
	}
}
