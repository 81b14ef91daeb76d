package watch

import (
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Inputs is what a build read, or looked for in vain.
type Inputs struct {
	// Files are paths on disk.
	Files []string
	// Roots are the asset folders and archives, and Assets the names that were sought in them.
	Roots, Assets []string
}

type inputSet struct {
	files, roots map[string]bool
	// assets holds each name in lower case, and each folder on the way to it.
	assets map[string]bool
}

func newInputSet() inputSet {
	return inputSet{map[string]bool{}, map[string]bool{}, map[string]bool{"scripts": true}}
}

func (s inputSet) add(inputs Inputs) {
	for _, file := range inputs.Files {
		s.addFile(file)
	}
	for _, root := range inputs.Roots {
		if s.addFile(root); isFolder(root) {
			s.roots[absolute(root)] = true
		}
	}
	for _, name := range inputs.Assets {
		for name = strings.ToLower(name); name != "." && name != "/"; name = path.Dir(name) {
			s.assets[name] = true
		}
	}
}

func (s inputSet) addFile(file string) {
	s.files[absolute(file)] = true
	if target, err := filepath.EvalSymlinks(file); err == nil {
		s.files[absolute(target)] = true
	}
}

func (s inputSet) holds(file string) bool {
	for root := range s.roots {
		if name, err := filepath.Rel(root, file); err == nil && s.holdsAsset(strings.ToLower(filepath.ToSlash(name))) {
			return true
		}
	}
	return s.files[file]
}

func (s inputSet) holdsAsset(name string) bool {
	first, rest, nested := strings.Cut(name, "/")
	switch path.Ext(first) {
	case ".pk3", ".dpk", ".pk3dir", ".dpkdir":
		return !nested || s.holdsAsset(rest)
	}
	return s.assets[name] || path.Dir(name) == "scripts" && path.Ext(name) == ".shader"
}

// folders lists the folders in which an input is, or could appear.
func (s inputSet) folders() []string {
	var folders []string
	for file := range s.files {
		folders = append(folders, filepath.Dir(file))
	}
	for root := range s.roots {
		folders = s.descend(root, folders)
	}
	return folders
}

func (s inputSet) descend(folder string, folders []string) []string {
	folders = append(folders, folder)
	// What cannot be listed holds nothing that a build could read.
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if child := filepath.Join(folder, entry.Name()); !entry.Type().IsRegular() && s.holds(child) && isFolder(child) {
			folders = s.descend(child, folders)
		}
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
