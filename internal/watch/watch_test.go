package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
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
	err := Run(ctx, Inputs{Files: []string{level}}, func(build context.Context) Inputs {
		text, _ := os.ReadFile(level)
		if built = append(built, string(text)); len(built) == 2 {
			cancel()
		} else {
			save(t, level, "second")
		}
		<-build.Done()
		return Inputs{}
	})
	if !errors.Is(err, context.Canceled) || len(built) != 2 || built[1] != "second" {
		t.Errorf("built %q, error %v", built, err)
	}
}

func TestOnlyInputsCount(t *testing.T) {
	root := t.TempDir()
	save(t, filepath.Join(root, "textures/new/wall.tga"), "")
	set := newInputSet()
	set.add(Inputs{Files: []string{filepath.Join(root, "a.map")}, Folders: []string{root, filepath.Join(root, "textures")}})
	for name, want := range map[string]bool{
		"a.map": true, "a.bsp": false, "a.autosave.map": false, "log.txt": false, "lm_0000.tga": false, "pak9.pk3": true,
		"textures/Wall.TGA": true, "textures/new": true, "sound/cover.jpg": false,
	} {
		if set.holds(filepath.Join(root, name)) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
