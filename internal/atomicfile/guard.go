package atomicfile

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Kind is a sort of output. An output replaces only a file that is empty or of its own kind, which
// shows in how the file's name ends or in how its content starts.
type Kind struct {
	// Name completes "the file is not ...", as in "a compiled level".
	Name string
	// Ending is in lower case. It and Start may each be empty. A ? in Start stands for any byte.
	Ending, Start string
}

// Output is a file that a run means to write.
type Output struct {
	Path string
	Kind Kind
}

// Guard writes the files of one run. It refuses to replace an input of the run, another of its outputs,
// or a file of another kind, by whatever path or link. It is safe for use from many goroutines, and
// its zero value is ready.
type Guard struct {
	mutex sync.Mutex
	// inputs and claims hold each file as it was when first named, or nil if there was none.
	inputs map[string]fs.FileInfo
	claims map[Output]fs.FileInfo
	// places goes from a path without links to the output that will be there.
	places map[string]Output
}

// Protect names an input of the run. A folder stands for all the files that are in or below it.
func (g *Guard) Protect(path string) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.inputs == nil {
		g.inputs = map[string]fs.FileInfo{}
	}
	if _, known := g.inputs[path]; !known {
		g.inputs[path] = stat(path)
	}
}

// Claim says why an output would be refused, so that a run can stop before its work. Writing checks
// again, since by then more inputs are known.
func (g *Guard) Claim(outputs ...Output) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for _, o := range outputs {
		if err := g.claim(o); err != nil {
			return err
		}
	}
	return nil
}

func (g *Guard) claim(o Output) error {
	place := resolve(o.Path)
	old := stat(o.Path)
	if old == nil {
		old = stat(place) // "new/../file" is there as soon as the run makes the folder
	}
	if old != nil && !old.Mode().IsRegular() {
		return nil // a device or a pipe has nothing to lose, and a folder cannot be written
	}
	if input := g.inputAt(place, old); input != "" {
		if g.inputs[input].IsDir() {
			return fmt.Errorf("the output %s would replace a file in %s, a folder of sources; give it another name, or remove that file", o.Path, input)
		}
		return fmt.Errorf("the output %s would replace the input %s; give it another name", o.Path, input)
	}
	if other, taken := g.otherOutputAt(o, place, old); taken {
		return fmt.Errorf("the outputs %s and %s would be one file; give one another name", other.Path, o.Path)
	}
	if _, again := g.claims[o]; again {
		return nil
	}
	if old != nil && old.Size() > 0 && !o.Kind.matches(place) {
		return fmt.Errorf("the output %s would replace a file that is not %s; give it another name, or remove that file", o.Path, o.Kind.Name)
	}
	if g.claims == nil {
		g.claims, g.places = map[Output]fs.FileInfo{}, map[string]Output{}
	}
	g.claims[o], g.places[folded(place)] = old, o
	return nil
}

// inputAt returns the name of the input that an existing file is or lies in, or "".
func (g *Guard) inputAt(place string, file fs.FileInfo) string {
	if file == nil {
		return ""
	}
	var names []string
	for path, input := range g.inputs {
		inside := input != nil && input.IsDir() && strings.HasPrefix(folded(place), folded(resolve(path))+separator)
		if inside || isSame(file, input, path) {
			names = append(names, path)
		}
	}
	if names == nil {
		return ""
	}
	return slices.Min(names)
}

func (g *Guard) otherOutputAt(o Output, place string, file fs.FileInfo) (Output, bool) {
	if other, taken := g.places[folded(place)]; taken {
		return other, other != o
	}
	for other, earlier := range g.claims {
		if other != o && isSame(file, earlier, other.Path) {
			return other, true
		}
	}
	return Output{}, false
}

// isSame reports whether a file is the one seen earlier at path. After a match it checks the path again,
// because a file system may reuse the inode of a removed file.
func isSame(file, earlier fs.FileInfo, path string) bool {
	return os.SameFile(file, earlier) && os.SameFile(file, stat(path))
}

func (k Kind) matches(path string) bool {
	if k.Ending != "" && strings.HasSuffix(strings.ToLower(path), k.Ending) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, len(k.Start))
	_, err = io.ReadFull(file, start)
	return err == nil && k.Start != "" && slices.EqualFunc(start, []byte(k.Start), func(got, want byte) bool { return got == want || want == '?' })
}

// stat returns nil for a file that is not there.
func stat(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}

// resolve returns the absolute path, without links, at which a file is or would come to be.
func resolve(path string) string {
	if runtime.GOOS == "windows" {
		if whole, err := filepath.Abs(path); err == nil {
			path = whole
		}
	} else if current, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		// Abs would drop "link/..", which here leads to the folder above the link's target.
		path = current + separator + path
	}
	linksLeft := 40 // this ends a circle of links
	return follow(path, &linksLeft)
}

const separator = string(filepath.Separator)

// follow is filepath.EvalSymlinks for a path whose end, or whose link's target, may be missing.
func follow(path string, linksLeft *int) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	folder, name := filepath.Split(strings.TrimRight(path, separator))
	if name == "" {
		return path
	}
	folder = follow(folder, linksLeft)
	entry := filepath.Join(folder, name)
	target, err := os.Readlink(entry)
	if err != nil || *linksLeft == 0 {
		return entry
	}
	*linksLeft--
	if !filepath.IsAbs(target) {
		target = folder + separator + target
	}
	return follow(target, linksLeft)
}

// folded gives one spelling to the paths that a system takes to be the same.
func folded(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path)
	}
	return path
}
