package cli

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/build"
)

// target is a map, and where its .bsp goes.
type target struct{ source, output string }

func planTargets(operands []string, output, shard string) ([]target, error) {
	sources := expand(operands)
	intoFolder := output != "" && (len(sources) > 1 || os.IsPathSeparator(output[len(output)-1]) || isFolder(output))
	if intoFolder && strings.EqualFold(filepath.Ext(output), ".bsp") && !isFolder(output) {
		return nil, usagef("-o names one file, but there are %d maps; give it a folder", len(sources))
	}
	var targets []target
	sourceOf := map[string]string{}
	for _, source := range sources {
		t := target{source, build.Stem(source) + ".bsp"}
		if intoFolder {
			t.output = filepath.Join(output, filepath.Base(t.output))
		} else if output != "" {
			t.output = output
		}
		if err := t.check(); err != nil {
			return nil, err
		}
		if other, taken := sourceOf[t.output]; taken {
			return nil, usagef("%s and %s would both be written to %s", other, source, t.output)
		}
		sourceOf[t.output] = source
		targets = append(targets, t)
	}
	return pickShard(targets, shard)
}

// expand matches the patterns that a shell has left as they were, as those of Windows do. It sorts
// the paths, so that every job of a CI run sees the same order.
func expand(operands []string) []string {
	var paths []string
	for _, operand := range operands {
		var matches []string
		if _, err := os.Stat(operand); err != nil {
			matches, _ = doublestar.FilepathGlob(operand)
			matches = append(matches, matchMembers(operand)...)
			matches = slices.DeleteFunc(matches, func(match string) bool { return vfs.IsAppleDouble(filepath.Base(match)) })
		}
		if len(matches) == 0 {
			matches = []string{filepath.Clean(operand)}
		}
		paths = append(paths, matches...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// matchMembers expands a pattern for the files in an archive, such as pak0.pk3:maps/*.bsp. As in the game,
// their names ignore case. An archive that cannot be read matches nothing, and whoever opens it says why.
func matchMembers(operand string) (matches []string) {
	archive, pattern := bsp.SplitPath(operand)
	if archive == "" || !strings.ContainsAny(pattern, "*?") {
		return nil
	}
	z, err := zip.OpenReader(archive)
	if err != nil {
		return nil
	}
	defer func() { _ = z.Close() }()
	fold := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }
	for _, member := range z.File {
		name := strings.ReplaceAll(member.Name, `\`, "/")
		if match, _ := doublestar.Match(fold(pattern), fold(name)); match && !vfs.IsAppleDouble(filepath.Base(name)) {
			matches = append(matches, archive+":"+name)
		}
	}
	return matches
}

// check refuses a target whose names have been mixed up.
func (t target) check() error {
	if strings.EqualFold(filepath.Ext(t.source), ".bsp") {
		return usagef("%s is a compiled map; give its .map, or make one with gobsp decompile", t.source)
	}
	if strings.EqualFold(filepath.Ext(t.output), ".map") {
		return usagef("the output %s would replace a map's source; give -o a .bsp", t.output)
	}
	return nil
}

func pickShard(targets []target, shard string) ([]target, error) {
	var share, shares int
	if _, err := fmt.Sscanf(shard+"\n", "%d/%d\n", &share, &shares); err != nil || share < 1 || share > shares {
		return nil, usagef("--shard is %q; it must be I/N with I from 1 to N, such as 2/4", shard)
	}
	var picked []target
	for i, t := range targets {
		if i%shares == share-1 {
			picked = append(picked, t)
		}
	}
	return picked, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
