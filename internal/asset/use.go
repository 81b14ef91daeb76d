package asset

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/vfs"
)

// Use is something that a compile asked of the assets, and the answer that it got.
type Use struct {
	// Name is "scripts", or a kind, a colon and a name, such as "size:textures/base/wall".
	Name string
	// Sum changes if the answer does. It is the same on every machine, and empty for what is absent.
	Sum string
}

// The kinds of Use.
const (
	useScripts = "scripts"
	useFile    = "file"
	useSize    = "size"
	useImage   = "image"
)

func (l *Library) record(kind, name, sum string) {
	// The name of an embedded image fixes its contents, and a cached build has not read the model that holds it.
	if _, embedded := l.store.embeddedImage(name); embedded {
		return
	}
	l.used.LoadOrStore(kind+":"+strings.ToLower(name), sum)
}

// Used returns what has been asked of the library so far, by name.
func (l *Library) Used() []Use {
	var uses []Use
	for name, sum := range l.used.Range {
		uses = append(uses, Use{name.(string), sum.(string)})
	}
	slices.SortFunc(uses, func(a, b Use) int { return strings.Compare(a.Name, b.Name) })
	return uses
}

// Sum returns the present sum for the name of a Use. It parses no script and decodes no pixels.
func (s *Store) Sum(use string) string {
	switch kind, name, _ := strings.Cut(use, ":"); kind {
	case useScripts:
		var sums []string
		for _, file := range s.scriptInputs() {
			sums = append(sums, fileSum(file))
		}
		return s.scriptsSum(sums)
	case useFile:
		return fileSum(s.files.Find(name))
	case useSize:
		return s.size(name).sum
	case useImage:
		color := s.findImage(name)
		return fileSum(color) + fileSum(s.AlphaOf(color))
	}
	return "unknown"
}

func (s *Store) scriptsSum(files []string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, s.config.ListedScriptsOnly, strings.Join(files, "\n"))))
}

func fileSum(file *vfs.File) string {
	if file == nil {
		return ""
	}
	stamp, err := file.Stamp()
	if err != nil {
		return "unreadable"
	}
	return stampSum(file, stamp)
}

func stampSum(file *vfs.File, stamp vfs.Stamp) string {
	return fmt.Sprintf("%s %d %08x", file.Name, stamp.Size, stamp.CRC)
}
