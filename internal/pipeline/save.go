package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// Stem returns a path without its extension.
func Stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// Save writes a level and its external lightmaps, which go in a folder of the level's name.
func Save(path string, data []byte, pages [][]byte) error {
	pagePath := func(page int) string { return filepath.Join(Stem(path), fmt.Sprintf("lm_%04d.tga", page)) }
	var files []atomicfile.File
	for page, image := range pages {
		files = append(files, atomicfile.File{Path: pagePath(page), Data: image})
	}
	files = append(files, atomicfile.File{Path: path, Data: data})
	if err := atomicfile.WriteAll(files...); err != nil || len(pages) == 0 {
		return err
	}
	// An engine loads pages until one is missing, so those of a larger build must go.
	for stale := len(pages); os.Remove(pagePath(stale)) == nil; {
		stale++
	}
	return nil
}

// SaveLeak writes the line by which an editor shows a leak, or removes the file if there is no leak.
func SaveLeak(path string, leak []geom.Vec) error {
	if len(leak) == 0 {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return os.Remove(path)
	}
	var text strings.Builder
	for _, point := range leak {
		text.WriteString(diag.Point(point.Array()) + "\n")
	}
	return atomicfile.Write(path, []byte(text.String()))
}
