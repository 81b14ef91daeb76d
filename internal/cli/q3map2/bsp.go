package q3map2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/savedtext"
)

func (r *run) runBSP() error {
	if r.onlyEntities {
		return r.replaceEntities()
	}
	path := r.beside(".bsp")
	if err := r.guard.Claim(r.fileOf(build.Level), r.fileOf(build.Leak), r.fileOf(build.Portals), r.fileOf(build.Notes)); err != nil {
		return err
	}
	result, err := r.compile()
	if level := result.Geometry; level != nil && r.ctx.Err() == nil {
		for _, point := range level.Leak {
			r.leak = append(r.leak, point.Array())
		}
	}
	if err := r.save(result, err); err != nil {
		return err
	}
	r.wrote(path, "%d brushes, %d surfaces, %d leafs", len(result.File.Brushes), len(result.File.Surfaces), len(result.File.Leafs))
	return nil
}

// compile runs the bsp stage in memory. The Result is never nil.
func (r *run) compile() (*build.Result, error) {
	r.settings.StopAfter = "bsp"
	source, err := build.ReadSource(cmp.Or(r.tempName, r.mapPath()))
	if err != nil {
		return &build.Result{}, err
	}
	return r.build(build.Job{Name: r.mapPath(), Source: source, Prefabs: prefab.Beside(r.mapPath()), SideFiles: true}, r.openAssets)
}

// replaceEntities puts the map's entities into a finished file.
func (r *run) replaceEntities() error {
	file, old, err := r.openToReplace()
	if err != nil {
		return err
	}
	entities, err := r.newEntities(len(file.Models))
	if err != nil {
		return err
	}
	// These keys describe what is in the other lumps.
	for _, pair := range old[0] {
		key := strings.ToLower(pair.Key)
		if strings.HasPrefix(key, "_gobsp") || strings.HasPrefix(key, "_q3map2") || key == "gridsize" || key == "deluxemapping" {
			entities[0] = entities[0].With(pair.Key, pair.Value)
		}
	}
	if old[0].Value("gridsize") == "" {
		entities[0] = slices.DeleteFunc(entities[0], func(p bsp.Pair) bool { return strings.EqualFold(p.Key, "gridsize") })
	}
	file.EntityText = bsp.FormatEntities(entities)
	if err := r.save(r.build(build.Job{Name: r.beside(".bsp"), Resume: &build.Resume{File: file}}, r.noAssets)); err != nil {
		return err
	}
	r.wrote(r.beside(".bsp"), "%d entities", len(entities))
	return nil
}

// newEntities reads a .ent file, which is an entity lump as it stands, or else the map.
func (r *run) newEntities(models int) ([]bsp.Entity, error) {
	if r.names(".ent") {
		text, err := build.ReadSource(r.file)
		if err != nil {
			return nil, err
		}
		return entitiesOf(&bsp.File{EntityText: savedtext.Decode(text)}, r.file)
	}
	r.settings.Geometry.AllowLeak = true
	result, err := r.compile()
	if err != nil {
		return nil, err
	}
	if len(result.File.Models) != models {
		return nil, fmt.Errorf("%s has %d brush entities, but the .bsp has %d; run the whole bsp stage",
			r.mapPath(), len(result.File.Models)-1, models-1)
	}
	entities, err := entitiesOf(result.File, r.mapPath())
	if err == nil {
		entities[0] = slices.DeleteFunc(entities[0], func(p bsp.Pair) bool { return p.Key == "_gobsp" })
	}
	return entities, err
}
