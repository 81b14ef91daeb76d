package build

import (
	"bytes"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/lightscript"
)

const (
	scriptKind = "a generated shader script"
	// q3map2ScriptStart is how the scripts that q3map2 generates begin.
	q3map2ScriptStart = "// Custom shader file for "
)

// ScriptOutput returns the output for a Result's Script, which may be nil. The name and the folder are those of ScriptPath.
func ScriptOutput(name, folder string, script []byte) Output {
	o := Output{Kind: Kind{name: scriptKind, suffix: folder, start: strings.TrimSpace(lightscript.Header)}, levelName: name}
	if script != nil {
		o.Files = [][]byte{script}
	}
	return o
}

// ScriptPath returns where the generated script lies for the level at a path: in the game's folder of scripts if the level
// is in maps, and otherwise in such a folder beside the level. Below maps, that depends on the game's name for the level.
func ScriptPath(level, name, folder string) string {
	root, inMaps := game.InMaps(level)
	if name == "" || name != inMaps {
		name = Stem(filepath.Base(level))
	}
	if name != inMaps {
		root = filepath.Dir(level)
	}
	return filepath.Join(root, filepath.FromSlash(folder), vfs.GeneratedScript(lightscript.Prefix(name)))
}

// scriptFile returns the file of a script's output. A new script replaces q3map2's too, but only gobsp's own is removed,
// and one that somebody wrote is never touched.
func (o Output) scriptFile(level string) atomicfile.Output {
	file := atomicfile.Output{Path: ScriptPath(level, o.levelName, o.Kind.suffix), Kind: atomicfile.Kind{Name: o.Kind.name, Start: o.Kind.start}}
	if old, _ := ReadSource(file.Path); o.Files != nil && bytes.HasPrefix(old, []byte(q3map2ScriptStart)) {
		file.Kind.Start = q3map2ScriptStart
	}
	return file
}

// mapsAbove returns the folder maps if a level lies in a folder below it, as Jedi Academy's do in maps/mp, and otherwise "".
func mapsAbove(level string) (maps string) {
	owner, found := game.MapsOwner(level)
	if !found || strings.EqualFold(game.NameOf(filepath.Dir(level)), "maps") {
		return ""
	}
	for maps = filepath.Dir(level); filepath.Join(maps, "..") != owner; {
		maps = filepath.Join(maps, "..")
	}
	return maps
}
