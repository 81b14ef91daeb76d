package q3map2

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/tool/scale"
	"github.com/gobsp/gobsp/writer"
)

// runScale takes the words after -scale: options and factors in any order, and then the file.
func (r *run) runScale(words []string) error {
	options, err := r.scaleOptions(words[:len(words)-1])
	if err != nil {
		return err
	}
	r.file = words[len(words)-1]
	output := build.Level.Beside(r.beside("_s.bsp"))
	for _, source := range []string{r.beside(".bsp"), r.mapPath(), filepath.Dir(r.fileOf(build.Pages).Path)} {
		r.guard.Protect(source)
	}
	if err := r.guard.Claim(output); err != nil {
		return err
	}
	file, _, err := r.openLevel()
	if err != nil {
		return err
	}
	if err := scale.Level(file, options); err != nil {
		return fmt.Errorf("%s cannot be scaled: %w", r.beside(".bsp"), err)
	}
	data, err := writer.Encode(file)
	if err != nil {
		return err
	}
	outputs := []build.Output{{Kind: build.Level, Files: [][]byte{data}}, r.pagesOf(file)}
	if err := r.verdict(); err != nil {
		return err
	}
	if err := build.Save(&r.guard, output.Path, outputs); err != nil {
		return err
	}
	r.wrote(output.Path, "scaled by %v %v %v", options.Factors.X, options.Factors.Y, options.Factors.Z)
	return nil
}

// pagesOf reads a level's external lightmaps, which the engine will look for under the scaled level's name.
func (r *run) pagesOf(file *bsp.File) build.Output {
	pages := build.Output{Kind: build.Pages}
	for i := range query.ExternalPages(file) {
		data, err := build.ReadSource(r.placed(pages).File(r.beside(".bsp"), i).Path)
		if err != nil {
			r.log.Warnf("missing-lightmap", diag.Place{}, "run the light stage again, or copy the pages yourself",
				"the scaled level gets only %d of its lightmap pages: %v", i, err)
			break
		}
		pages.Files = append(pages.Files, data)
	}
	return pages
}

func (r *run) scaleOptions(words []string) (o scale.Options, err error) {
	words, err = take(words, []option{sets("-tex", true, &o.KeepTextureSize), number("-spawn_ref", &o.SpawnHeight)}, r.log)
	if err != nil {
		return o, err
	}
	x := make([]float64, len(words))
	for i, word := range words {
		var ok bool
		x[i], ok = parseNumber(word)
		if !ok {
			return o, fmt.Errorf("the stage -scale takes numbers, -tex and -spawn_ref, not %q; light's -scale must follow -light", word)
		}
	}
	if len(x) == 0 || len(x) > 3 {
		return o, errors.New("the stage -scale needs one factor, or those for XY and Z, or those for X, Y and Z, and then the map")
	}
	o.Factors = geom.V(x[0], x[max(len(x)-2, 0)], x[len(x)-1])
	return o, nil
}
