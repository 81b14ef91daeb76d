package watch

import (
	"os"
	"path/filepath"
	"strings"
)

// Inputs is what a build read, or looked for in vain.
type Inputs struct {
	// Files need not exist.
	Files []string
	// Folders are those that were searched for assets. Any asset in one counts as an input.
	Folders []string
}

type inputSet struct{ files, folders map[string]bool }

func newInputSet() inputSet { return inputSet{map[string]bool{}, map[string]bool{}} }

func (s inputSet) add(inputs Inputs) {
	for _, file := range inputs.Files {
		s.files[absolute(file)] = true
		if target, err := filepath.EvalSymlinks(file); err == nil {
			s.files[absolute(target)] = true
		}
	}
	for _, folder := range inputs.Folders {
		s.folders[absolute(folder)] = true
	}
}

func (s inputSet) holds(path string) bool {
	return s.files[path] || s.folders[path] || s.folders[filepath.Dir(path)] && (isAsset(path) || isFolder(path))
}

// isAsset tells assets from what editors and the build itself write among them.
func isAsset(path string) bool {
	switch name := strings.ToLower(filepath.Base(path)); filepath.Ext(name) {
	case ".pk3", ".dpk", ".shader", ".png", ".jpg", ".jpeg", ".webp", ".dds", ".crn", ".ktx", ".pcx", ".md3", ".ase", ".obj", ".mtl", ".skin":
		return true
	case ".tga":
		return !strings.HasPrefix(name, "lm_")
	default:
		return name == "shaderlist.txt" || name == "custinfoparms.txt"
	}
}

// watched lists the folders in which an input is, or could appear.
func (s inputSet) watched() []string {
	var folders []string
	for file := range s.files {
		folders = append(folders, filepath.Dir(file))
	}
	for folder := range s.folders {
		folders = append(folders, folder)
	}
	return folders
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
