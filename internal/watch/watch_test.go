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
	for _, name := range []string{"Textures/Base/wall.tga", "sound/a.wav", "extra.pk3dir/textures/base/floor.tga"} {
		save(t, filepath.Join(root, name), "")
	}
	set := newInputSet()
	set.add(Inputs{Files: []string{filepath.Join(root, "maps/a.map")}, Roots: []string{root}, Assets: []string{"textures/base/wall.tga"}})
	for name, want := range map[string]bool{
		"maps/a.map": true, "maps/a.bsp": false, "maps/a.autosave.map": false, "pak9.pk3": true, "scripts/new.shader": true,
		"Textures/Base/Wall.tga": true, "textures/base": true, "textures/base/other.tga": false, "extra.pk3dir/textures/base/wall.tga": true,
	} {
		if set.holds(filepath.Join(root, name)) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
	watched := map[string]bool{}
	for _, folder := range set.folders() {
		watched[folder] = true
	}
	for name, want := range map[string]bool{"Textures/Base": true, "extra.pk3dir/textures/base": true, "maps": true, "sound": false} {
		if watched[filepath.Join(root, name)] != want {
			t.Errorf("watching %s: want %v", name, want)
		}
	}
}
