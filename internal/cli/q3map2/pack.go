package q3map2

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/tool/pack"
)

func (r *run) packOptions() []option {
	return []option{needless("-dbg -png", 0), needless("-complevel", 1)}
}

// runPack writes the archive where q3map2 does: in the first base path, or else beside the level.
func (r *run) runPack() error {
	level := r.beside(".bsp")
	folder := cmp.Or(append(slices.Clone(r.paths.bases), filepath.Dir(level))...)
	name := filepath.Base(build.Stem(level)) + "_autopacked.pk3"
	output := atomicfile.Output{Path: filepath.Join(folder, name), Kind: atomicfile.Kind{Name: "a .pk3 file", Ending: ".pk3"}}
	r.guard.Protect(level)
	r.log.File = level
	request := pack.Request{Level: level, Game: r.profile, Assets: r.roots(), Output: output.Path, OnFind: r.guard.Protect}
	entries, err := pack.Gather(r.ctx, request, r.pool, r.log)
	if err := cmp.Or(err, r.verdict()); err != nil {
		return err
	}
	if err := r.guard.WriteWith(output, func(w io.Writer) error { return pack.Write(r.ctx, w, entries, r.pool) }); err != nil {
		return err
	}
	r.wrote(output.Path, "%d files", len(entries))
	return nil
}
