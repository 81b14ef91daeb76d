package pack

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// ArchiveName returns the name under which a game finds the archive of a level. Only Dæmon's has the version.
func ArchiveName(level string, profile *game.Profile, version string) string {
	if profile.Engine == game.Daemon {
		return "map-" + levelName(level) + "_" + version + ".dpk"
	}
	return levelName(level) + profile.Archives[0]
}

func levelName(level string) string {
	_, inside := bsp.SplitPath(level)
	return strings.TrimSuffix(filepath.Base(inside), filepath.Ext(inside))
}

// checkName warns of a .dpk in which Dæmon would never look for the level.
func (r Request) checkName(log *diag.Log) {
	if !strings.EqualFold(filepath.Ext(r.Output), ".dpk") {
		return
	}
	level := levelName(r.Level)
	name, version := vfs.PackageName(r.Output)
	switch {
	case strings.Contains(level, "_"):
		log.Warnf("pack-name", diag.Place{}, "rename the map, with hyphens",
			"Dæmon ends a package's name at its first underscore, so it cannot find a .dpk for the level %s", level)
	case name != "map-"+level || version == "" || !hasChecksumOrNone(r.Output):
		log.Warnf("pack-name", diag.Place{}, "give -o that name, or a folder",
			"Dæmon looks for the level only in a package named map-%s_VERSION.dpk, so it will not find it in %s", level, filepath.Base(r.Output))
	}
}

// hasChecksumOrNone reports whether what follows a second underscore, if there is one, is eight hexadecimal digits.
func hasChecksumOrNone(archive string) bool {
	parts := strings.SplitN(strings.TrimSuffix(filepath.Base(archive), filepath.Ext(archive)), "_", 3)
	return len(parts) < 3 || len(parts[2]) == 8 && strings.Trim(strings.ToLower(parts[2]), "0123456789abcdef") == ""
}

// findDeps returns the DEPS file of the package that the level comes from, or nil.
func (r Request) findDeps(files *vfs.FS) *vfs.File {
	if r.Game.Engine != game.Daemon {
		return nil
	}
	level, _ := filepath.Abs(r.Level)
	all := files.FindAll("DEPS")
	for _, isSource := range []func(*vfs.File) bool{
		func(f *vfs.File) bool {
			layer, _ := filepath.Abs(f.Layer)
			return filepath.Dir(filepath.Dir(level)) == layer || strings.HasPrefix(level, layer+":")
		},
		func(f *vfs.File) bool {
			name, _ := vfs.PackageName(f.Layer)
			return strings.EqualFold(name, "map-"+levelName(r.Level))
		},
		func(f *vfs.File) bool { // a plain folder of assets, which is no other package
			_, version := vfs.PackageName(f.Layer)
			return !f.Packed && version == ""
		},
	} {
		if i := slices.IndexFunc(all, isSource); i >= 0 {
			return all[i]
		}
	}
	return nil
}

// loadedPackages returns the packages that Dæmon loads besides the level's own, with the winner last: the
// game's, and those that DEPS brings in. A texture package is loaded only by that way, even if every player has it.
func (r Request) loadedPackages(files *vfs.FS, base []string) []string {
	if len(r.Base) == 0 {
		base = slices.DeleteFunc(base, func(archive string) bool {
			name, _ := vfs.PackageName(archive)
			return strings.HasPrefix(name, "tex-") || strings.HasPrefix(name, "res-")
		})
		for _, deps := range files.FindAll("DEPS") {
			if name, _ := vfs.PackageName(deps.Layer); name == r.Game.Name { // the game as a .dpkdir
				base = append(base, deps.Layer)
			}
		}
	}
	var loaded []string
	if deps := r.findDeps(files); deps != nil {
		loaded = files.Dependencies(deps.Layer)
	}
	for _, root := range slices.Backward(base) {
		for _, path := range append([]string{filepath.Clean(root)}, files.Dependencies(root)...) {
			if !slices.Contains(loaded, path) {
				loaded = append(loaded, path)
			}
		}
	}
	slices.Reverse(loaded)
	return loaded
}
