package q3map2

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build"
)

// fileOptions say where a stage's files lie, in place of beside the map.
func (r *run) fileOptions() []option {
	file := func(name, extension string) option {
		return text(name, func(path string) { r.elsewhere[extension] = path })
	}
	r.elsewhere = map[string]string{}
	return []option{
		file("-bspfile", ".bsp"), file("-prtfile", ".prt"), file("-srffile", ".srf"), file("-linfile", ".lin"),
		text("-lightmapdir", func(path string) { r.pageFolder = path }),
	}
}

// beside returns the named file with another extension, unless an option has put that file elsewhere.
// The name may have no extension, and may hold dots.
func (r *run) beside(extension string) string {
	if path := r.elsewhere[extension]; path != "" {
		return path
	}
	for _, known := range []string{".map", ".bsp", ".reg", ".ent"} {
		if r.names(known) {
			return r.file[:len(r.file)-len(known)] + extension
		}
	}
	return r.file + extension
}

func (r *run) names(extension string) bool { return strings.EqualFold(filepath.Ext(r.file), extension) }

// mapPath returns the level's source: the .map, or the region that Radiant saved in its place.
func (r *run) mapPath() string {
	if r.names(".reg") || r.names(".map") {
		return r.file
	}
	return r.beside(".map")
}

// placed returns an output with the path that the command line gives it.
func (r *run) placed(o build.Output) build.Output {
	o.Path = map[build.Kind]string{
		build.Leak: r.beside(".lin"), build.Portals: r.beside(".prt"), build.Notes: r.beside(".srf"), build.Pages: r.pageFolder,
	}[o.Kind]
	return o
}

// fileOf returns the first file of a kind of output.
func (r *run) fileOf(kind build.Kind) atomicfile.Output {
	return r.placed(build.Output{Kind: kind}).File(r.beside(".bsp"), 0)
}

// save writes what a build has to offer, unless it was interrupted, and returns the first failure.
func (r *run) save(result *build.Result, failure error) error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	for i, o := range result.Outputs {
		result.Outputs[i] = r.placed(o)
	}
	return cmp.Or(build.Save(&r.guard, r.beside(".bsp"), result.Outputs), failure)
}
