package watch

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gobsp/gobsp/internal/asset/vfs"
)

// inputSet holds the entries of folders that bear on some paths: each folder and link on the way to
// one, up to the file itself or the first name that is missing.
type inputSet struct {
	paths []string
	// folders are those that hold an entry, and entries are in lower case, since assets match in any
	// case, as all names do on Windows and macOS. Neither has a link among its folders.
	folders, entries map[string]bool
	// saved has the time at which each file was last written.
	saved map[string]time.Time
	// real goes from a path to the same without links, or to "" if it leads nowhere.
	real map[string]string
}

func newInputSet(paths []string) *inputSet {
	s := &inputSet{
		paths: slices.Compact(slices.Sorted(slices.Values(paths))), folders: map[string]bool{}, entries: map[string]bool{},
		saved: map[string]time.Time{}, real: map[string]string{},
	}
	current, _ := os.Getwd()
	for _, path := range s.paths {
		if filepath.IsLocal(path) || strings.HasPrefix(path, "..") {
			// Join would take ".." by the text, but the current folder's path may have links.
			path = current + separator + path
		} else if whole, err := filepath.Abs(path); err == nil {
			path = whole
		}
		s.walk(path)
	}
	return s
}

const separator = string(filepath.Separator)

// walk records the entries on the way to an absolute path, and returns its real path, or "".
func (s *inputSet) walk(path string) string {
	folder, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), separator))
	if name == "" {
		return filepath.Clean(path)
	}
	if real, known := s.real[folder+name]; known {
		return real
	}
	s.real[folder+name] = "" // this ends a circle of links
	if parent := s.walk(folder); parent != "" {
		s.real[folder+name] = s.enter(parent, name)
	}
	return s.real[folder+name]
}

// enter is the last step of walk.
func (s *inputSet) enter(folder, name string) string {
	entry := filepath.Join(folder, name)
	s.folders[filepath.Dir(entry)], s.entries[strings.ToLower(entry)] = true, true
	info, err := os.Lstat(entry)
	if err != nil {
		return ""
	}
	if info.Mode().IsRegular() {
		s.saved[entry] = info.ModTime()
		return entry
	}
	target, err := os.Readlink(entry)
	switch {
	case err != nil:
		return entry
	case filepath.IsAbs(target):
		return s.walk(target)
	}
	return s.walk(folder + separator + target)
}

func (s *inputSet) holds(path string) bool {
	path = strings.ToLower(filepath.Clean(path))
	listed := s.entries[filepath.Join(filepath.Dir(path), "*"+filepath.Ext(path))] && !vfs.IsGeneratedScript(filepath.Base(path))
	return s.entries[path] || listed
}

// changedBy sets aside a write to a folder, which Windows reports whenever any entry in it changes.
func (s *inputSet) changedBy(event fsnotify.Event) bool {
	switch {
	case !s.holds(event.Name):
		return false
	case event.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename):
		return true
	}
	return event.Has(fsnotify.Write) && !isFolder(event.Name)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
