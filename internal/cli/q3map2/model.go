package q3map2

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/export"
)

// modelRequest holds the options of -convert that belong to OBJ and ASE.
type modelRequest struct {
	export.Options
	readMap bool
}

func (r *run) modelOptions() []option {
	m := &r.model
	patchMeta := slices.DeleteFunc(r.settingOptions("-bsp"), func(o option) bool { return !o.has("-patchmeta") })
	return append(patchMeta,
		sets("-readmap", true, &m.readMap), needless("-meta", 0),
		sets("-shadersasbitmap -shaderasbitmap", export.ShaderNames, &m.Links),
		numbers("-lightmapsastexcoord -lightmapastexcoord", 0, func([]float64) { m.Paint = max(m.Paint, export.Lightmaps) }),
		sets("-deluxemapsastexcoord -deluxemapastexcoord", export.Directions, &m.Paint),
	)
}

// convertToModel writes the triangles that q3map2 would, which leaves patches out.
func (r *run) convertToModel(format export.Format) error {
	options := r.model.Options
	options.Level, options.Output, options.NoPatches, options.Pool = r.beside(".bsp"), r.beside(string(format)), true, r.pool
	r.guard.Protect(options.Level)
	if err := r.guard.Claim(export.Outputs(options.Output)...); err != nil {
		return err
	}
	file, err := r.levelToConvert()
	if err != nil {
		return err
	}
	store, err := r.openAssets()
	if err != nil {
		return err
	}
	defer store.Close()
	r.log.File, options.Assets = options.Level, store.Library(r.log)
	model, err := export.Model(r.ctx, file, options, r.log)
	if err := cmp.Or(err, r.verdict()); err != nil {
		return err
	}
	if model.SkippedPatches > 0 {
		r.log.Add(diag.Message{
			ID: "patches-not-converted", Text: "as in q3map2, the model lacks the level's patches",
			Remedy: "compile with -patchmeta, or use gobsp export",
		})
	}
	if err := r.guard.WriteAll(model.Files...); err != nil {
		return err
	}
	r.wrote(options.Output, "%d triangles, %d materials", model.Triangles, model.Materials)
	return nil
}

func (r *run) levelToConvert() (*bsp.File, error) {
	if !r.model.readMap {
		file, _, err := r.openLevel()
		return file, err
	}
	r.settings.Geometry.AllowLeak = true
	result, err := r.compile()
	return result.File, err
}
