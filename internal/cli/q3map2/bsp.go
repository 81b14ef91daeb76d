package q3map2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/sidefile"
)

func (r *run) runBSP() error {
	if r.onlyEntities {
		return r.replaceEntities()
	}
	path, portalFile, noteFile := r.beside(".bsp"), r.sideFile(".prt"), r.sideFile(".srf")
	if err := r.guard.Claim(build.LevelFile(path), build.LeakFile(path), portalFile, noteFile); err != nil {
		return err
	}
	result, err := r.compile()
	if level := result.Level; level != nil && r.ctx.Err() == nil {
		for _, point := range level.Leak {
			r.leak = append(r.leak, point.Array())
		}
		err = cmp.Or(err, build.SaveLeak(&r.guard, path, level.Leak))
	}
	if err != nil {
		return err
	}
	// The old side files go first, so that no failure can leave them beside a .bsp that they do not fit.
	if err := cmp.Or(r.guard.Remove(portalFile), r.guard.Remove(noteFile)); err != nil {
		return err
	}
	if err := build.Save(&r.guard, path, result.Data, nil); err != nil {
		return err
	}
	if portals := result.Level.Portals; portals != nil {
		if err := r.guard.Write(portalFile, sidefile.FormatPortals(portals)); err != nil {
			return err
		}
	}
	if err := r.guard.Write(noteFile, sidefile.FormatNotes(result.File, result.Level.Notes)); err != nil {
		return err
	}
	r.wrote(path, "%d brushes, %d surfaces, %d leafs", len(result.File.Brushes), len(result.File.Surfaces), len(result.File.Leafs))
	return nil
}

// compile runs the bsp stage in memory. The Build is never nil.
func (r *run) compile() (*build.Build, error) {
	job := build.Job{Name: r.mapPath(), Settings: r.settings, OnProgress: r.Progress, Feed: r.log.Feed, Pool: r.pool}
	job.Settings.StopAfter = "bsp"
	var err error
	if job.Source, err = build.ReadSource(cmp.Or(r.tempName, job.Name)); err != nil {
		return &build.Build{}, err
	}
	if job.Assets, err = r.openAssets(); err != nil {
		return &build.Build{}, err
	}
	defer job.Assets.Close()
	return build.Compile(r.ctx, job)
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
	return r.saveLevel(file, fmt.Sprint(len(entities), " entities"))
}

// newEntities reads a .ent file, which is an entity lump as it stands, or else the map.
func (r *run) newEntities(models int) ([]bsp.Entity, error) {
	if r.names(".ent") {
		text, err := build.ReadSource(r.file)
		if err != nil {
			return nil, err
		}
		return entitiesOf(&bsp.File{EntityText: strings.TrimPrefix(string(text), "\ufeff")}, r.file)
	}
	r.settings.Scene.AllowLeak = true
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
