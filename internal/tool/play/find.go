package play

import (
	"os/exec"
	"path/filepath"
	"strings"
)

// Find returns the whole path of the first of some programs, or "". It looks in the folders where the game
// may be installed, and then in those of the search path. game.Profile.Programs says how names are written.
func Find(names, installed, searchPath []string) string {
	for _, folder := range installed {
		for _, name := range names {
			if path := programIn(folder, strings.TrimPrefix(name, "./")); path != "" {
				return path
			}
		}
	}
	for _, name := range names {
		for _, folder := range searchPath {
			if !filepath.IsAbs(folder) || strings.HasPrefix(name, "./") {
				continue
			}
			if path := programIn(folder, name); path != "" {
				return path
			}
		}
	}
	return ""
}

// programIn tries the endings that engines give their programs. exec.LookPath adds those of Windows.
func programIn(folder, name string) string {
	for _, ending := range []string{"", ".x86_64", ".x64", ".arm64", ".aarch64", ".x86", ".app/Contents/MacOS/" + name} {
		whole, _ := filepath.Abs(filepath.Join(folder, name+ending)) // LookPath refuses what that leaves after an error
		if path, err := exec.LookPath(whole); err == nil {
			return path
		}
	}
	return ""
}
