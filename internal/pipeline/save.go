package pipeline

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// Stem returns a path without its extension.
func Stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// LevelFile returns the output for a .bsp.
func LevelFile(path string) atomicfile.Output {
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "a compiled level", Ending: ".bsp", Start: "IBSP"}}
}

// LeakFile returns the output for the line by which an editor shows the leak of the level at path.
func LeakFile(path string) atomicfile.Output {
	return atomicfile.Output{Path: Stem(path) + ".lin", Kind: atomicfile.Kind{Name: "a leak's line", Ending: ".lin"}}
}

func pageFile(path string, page int) atomicfile.Output {
	name := fmt.Sprintf("lm_%04d.tga", page)
	return atomicfile.Output{Path: filepath.Join(Stem(path), name), Kind: atomicfile.Kind{Name: "a lightmap page", Ending: name}}
}

// Save writes a level and its external lightmaps, which go in a folder of the level's name, and removes
// the other pages of an earlier build.
func Save(guard *atomicfile.Guard, path string, data []byte, pages [][]byte) error {
	var files []atomicfile.File
	for page, image := range pages {
		files = append(files, atomicfile.File{Output: pageFile(path, page), Data: image})
	}
	err := guard.WriteAll(append(files, atomicfile.File{Output: LevelFile(path), Data: data})...)
	// An engine loads pages until one is missing.
	for stale := len(pages); err == nil && exists(pageFile(path, stale).Path); stale++ {
		err = guard.Remove(pageFile(path, stale))
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// SaveLeak writes the LeakFile of the level at path, or removes it if there is no leak.
func SaveLeak(guard *atomicfile.Guard, path string, leak []geom.Vec) error {
	if len(leak) == 0 {
		return guard.Remove(LeakFile(path))
	}
	var text strings.Builder
	for _, point := range leak {
		text.WriteString(diag.Point(point.Array()) + "\n")
	}
	return guard.Write(LeakFile(path), []byte(text.String()))
}
