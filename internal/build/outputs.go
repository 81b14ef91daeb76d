package build

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// Kind is a kind of file that a build writes. To add one, add it here and have a stage append its Output.
type Kind struct {
	name string
	// suffix follows the level's path without its extension. With a verb in it, the files are numbered from 0.
	suffix string
	// start is how such a file begins, if that is fixed.
	start string
}

// The kinds of output.
var (
	Level   = Kind{"a compiled level", ".bsp", "?BSP"}
	Pages   = Kind{"a lightmap page", "/lm_%04d.tga", ""}
	Copies  = Kind{"a copy of a lightmap page", "/lightmap_%04d.tga", ""}
	Leak    = Kind{"a leak's line", ".lin", ""}
	Portals = Kind{"a .prt file", ".prt", "PRT1"}
	Notes   = Kind{"a .srf file", ".srf", "default"}
	Bots    = Kind{"a bot navigation file", ".aas", "EAAS"}
)

// Output is all the files of one kind. Those of an earlier build that it does not replace are removed.
type Output struct {
	Kind  Kind
	Files [][]byte
	// Path, unless empty, is where the file goes in place of beside the level. Numbered files take it as their folder.
	Path string
	// levelName is set for a script.
	levelName string
}

// Stem returns a path without its extension.
func Stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

func (k Kind) numbered() bool { return strings.Contains(k.suffix, "%") }

// Beside returns where the file of this kind goes for the level at a path.
func (k Kind) Beside(level string) atomicfile.Output { return Output{Kind: k}.File(level, 0) }

// File returns where one of the output's files goes for the level at a path.
func (o Output) File(level string, number int) atomicfile.Output {
	k, suffix := o.Kind, o.Kind.suffix
	if k.name == scriptKind {
		return o.scriptFile(level)
	}
	if k.numbered() {
		suffix = fmt.Sprintf(suffix, number)
	}
	path := Stem(level) + filepath.FromSlash(suffix)
	switch {
	case k == Level:
		path = level
	case o.Path != "" && k.numbered():
		path = filepath.Join(o.Path, suffix)
	case o.Path != "":
		path = o.Path
	}
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: k.name, Ending: strings.TrimPrefix(suffix, "/"), Start: k.start}}
}

// Save writes the outputs of the level at a path, all or none, and then clears what is left of an earlier build.
func Save(guard *atomicfile.Guard, level string, outputs []Output) error {
	var files []atomicfile.File
	var stale []atomicfile.Output
	for _, o := range outputs {
		if o.Kind.isImage() {
			files = append(files, o.unsavedImage(level)...)
			continue
		}
		for i, data := range o.Files {
			files = append(files, atomicfile.File{Output: o.File(level, i), Data: data})
		}
		for i := len(o.Files); i == 0 || o.Kind.numbered(); i++ {
			old := o.File(level, i)
			if _, err := os.Lstat(old.Path); err != nil {
				break
			}
			stale = append(stale, old)
		}
	}
	if err := guard.WriteAll(files...); err != nil {
		return err
	}
	for _, old := range stale {
		if err := guard.Remove(old); err != nil {
			return err
		}
	}
	return nil
}

// leakOutput returns the line by which an editor shows a leak, or no file if there is none.
func leakOutput(leak []geom.Vec) Output {
	if len(leak) == 0 {
		return Output{Kind: Leak}
	}
	var text []byte
	for _, point := range leak {
		text = fmt.Appendln(text, diag.Point(point.Array()))
	}
	return Output{Kind: Leak, Files: [][]byte{text}}
}
