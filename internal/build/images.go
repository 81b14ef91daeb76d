package build

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/atomicfile"
)

func imageFiles(images []model.Image) (files map[string][]byte) {
	if len(images) > 0 {
		files = map[string][]byte{}
	}
	for _, image := range images {
		files[model.ImageFolder+path.Base(image.Name)] = bytes.Clone(image.Data)
	}
	return files
}

// ImageOutputs returns an output for each of a Result's Images. The levels of a folder share these
// files, so no build removes one.
func ImageOutputs(images map[string][]byte) (outputs []Output) {
	for _, name := range slices.Sorted(maps.Keys(images)) {
		kind := Kind{name: "that image of a model", suffix: model.ImageFolder + filepath.Base(name)}
		outputs = append(outputs, Output{Kind: kind, Files: [][]byte{images[name]}})
	}
	return outputs
}

func (k Kind) isImage() bool { return strings.HasPrefix(k.suffix, model.ImageFolder) }

// unsavedImage returns the file of an image, unless it is there already. No existing file is of its
// kind, so the guard refuses to replace one that somebody has changed.
func (o Output) unsavedImage(level string) []atomicfile.File {
	path := filepath.Join(cmp.Or(mapsAbove(level), filepath.Dir(level)), filepath.FromSlash(o.Kind.suffix))
	if info, err := os.Stat(path); err == nil && info.Size() == int64(len(o.Files[0])) {
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, o.Files[0]) {
			return nil
		}
	}
	return []atomicfile.File{{Output: atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: o.Kind.name}}, Data: o.Files[0]}}
}
