package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path+"~", []byte(text), 0o666), os.Rename(path+"~", path))
	if err != nil {
		t.Fatal(err)
	}
}

func TestASaveByRenameCancelsTheBuildAndStartsAnother(t *testing.T) {
	level := filepath.Join(t.TempDir(), "level.map")
	save(t, level, "first")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var built []string
	err := Run(ctx, level, func(build context.Context) []string {
		text, _ := os.ReadFile(level)
		if built = append(built, string(text)); len(built) == 2 {
			cancel()
		} else {
			save(t, level, "second")
		}
		<-build.Done()
		return nil
	})
	if !errors.Is(err, context.Canceled) || len(built) != 2 || built[1] != "second" {
		t.Errorf("built %q, error %v", built, err)
	}
}

func TestASaveThatComesBeforeTheWatchIsNotMissed(t *testing.T) {
	level, image := filepath.Join(t.TempDir(), "level.map"), filepath.Join(t.TempDir(), "new", "wall.tga")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	builds := 0
	err := Run(ctx, level, func(context.Context) []string {
		builds++
		if builds == 2 {
			cancel()
			return nil
		}
		// A file's time comes from a coarse clock, so it may lie before the start of the build.
		lagging := time.Now().Add(-clockTick / 2)
		save(t, image, "")
		if err := os.Chtimes(image, lagging, lagging); err != nil {
			t.Error(err)
		}
		return []string{image}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("%d builds, error %v", builds, err)
	}
}

func TestOnlyWhatWasSoughtCounts(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(root)
	save(t, "art/real.tga", "")
	save(t, "textures/unused.tga", "")
	if err := errors.Join(os.Symlink("../step.tga", "textures/linked.tga"), os.Symlink("art/real.tga", "step.tga"), os.Symlink("circle", "circle")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	set := newInputSet([]string{"a.map", "*.pk3", "textures/lm_wall.tga", "textures/linked.tga", "textures/new/deep/a.bmp", "circle/a"})
	for name, want := range map[string]bool{
		"a.map": true, "A.MAP": true, "a.bsp": false, "a.autosave.map": false, "pak9.PK3": true, "art/pak9.pk3": false,
		"textures/LM_Wall.tga": true, "textures/unused.tga": false, "textures/New": true, "textures/other": false,
		"textures/linked.tga": true, "step.tga": true, "art/real.tga": true, "textures": false,
	} {
		if set.changedBy(fsnotify.Event{Name: filepath.Join(root, name), Op: fsnotify.Write}) != want {
			t.Errorf("a write to %s: want %v", name, want)
		}
	}
	if !set.changedBy(fsnotify.Event{Name: filepath.Join(root, "art"), Op: fsnotify.Rename}) || !set.folders[filepath.Join(root, "art")] {
		t.Error("the folder of a link's target is not followed")
	}
}
