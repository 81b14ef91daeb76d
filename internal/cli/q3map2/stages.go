package q3map2

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/sidefile"
)

func (r *run) runVis() error {
	file, _, err := r.openToReplace()
	if err != nil {
		return err
	}
	portals, err := readSideFile(r, ".prt", "run the bsp stage: a leak leaves no .prt, and vis removes it unless it has -saveprt", sidefile.ParsePortals)
	if err != nil {
		return err
	}
	path := r.beside(".bsp")
	if err := r.save(r.build(build.Job{Name: path, Resume: &build.Resume{File: file, Portals: portals}}, r.noAssets)); err != nil {
		return err
	}
	r.wrote(path, "vis for %d clusters, %d portals", portals.Clusters, len(portals.Portals))
	if r.keepPortals {
		return nil
	}
	return r.guard.Remove(r.fileOf(build.Portals))
}

func (r *run) runLight() error {
	r.settings.Light.External = r.settings.Light.External || r.pageFolder != ""
	if err := r.settings.Light.Check(); err != nil {
		return err
	}
	file, _, err := r.openToReplace()
	if err != nil {
		return err
	}
	lightscript.RemoveLoaders(file)
	from := &build.Resume{File: file, Path: r.beside(".bsp")}
	if from.Notes, err = readSideFile(r, ".srf", "run the bsp stage, which writes it", func(text []byte) ([]handover.SurfaceNote, error) {
		return sidefile.ParseNotes(text, len(file.Surfaces))
	}); err != nil {
		return err
	}
	entities, err := r.entitiesForLight(file)
	if err != nil {
		return err
	}
	from.Lighting = new(entity.ReadLighting(entities, r.log))
	result, err := r.build(build.Job{Name: r.log.File, Resume: from}, r.openAssets)
	if err == nil && r.exportPages {
		result.Outputs = append(result.Outputs, copiesOfPages(result.File))
	}
	if err := r.save(result, err); err != nil {
		return err
	}
	r.wrote(r.beside(".bsp"), "%d lightmap pages", result.LightmapPages())
	return nil
}

// copiesOfPages returns the pages inside a level as images, for people to look at.
func copiesOfPages(file *bsp.File) build.Output {
	copies := build.Output{Kind: build.Copies}
	for _, page := range file.Pages() {
		copies.Files = append(copies.Files, picture.PageTGA(page, file.Format.PageSize()))
	}
	return copies
}

// entitiesForLight returns the file's entities if it has kept its lights. Else it adds the map's lights,
// which may have changed since the bsp stage.
func (r *run) entitiesForLight(file *bsp.File) ([]entity.Entity, error) {
	r.log.File = r.beside(".bsp")
	entities, err := entity.OfFile(file)
	if err != nil || entity.ReadKeys(entities[0], &diag.Log{}).On(entity.KeyKeepLights) {
		return entities, err
	}
	r.log.File = r.mapPath()
	text, err := build.ReadSource(r.mapPath())
	if err != nil {
		return nil, fmt.Errorf("%w; light takes the lights from there, unless the bsp stage has -keeplights", err)
	}
	m, err := prefab.ReadMap(r.log, text, prefab.Beside(r.mapPath()))
	if err != nil {
		return nil, err
	}
	// A brush entity's origin may come from a brush, so it is taken from the file. All else comes from
	// the map, since a light's target may have moved with it. A switched light has its style only in the file.
	entities = slices.DeleteFunc(entities, func(e entity.Entity) bool {
		_, inline := entity.BrushModelOf(e)
		return e.Number > 0 && !inline && !entity.IsSwitchedLight(e.Keys, file.Format)
	})
	for i := range m.Entities {
		e := entity.EntityOf(&m.Entities[i])
		if i > 0 && len(m.Entities[i].Brushes)+len(m.Entities[i].Patches) == 0 && !entity.IsSwitchedLight(e.Keys, file.Format) {
			entities = append(entities, e)
		}
	}
	return entities, nil
}

// build runs a job with the command line's settings. The Result is never nil.
func (r *run) build(job build.Job, openAssets func() (*asset.Store, error)) (*build.Result, error) {
	assets, err := openAssets()
	if err != nil {
		return &build.Result{}, err
	}
	defer assets.Close()
	if err := r.verdict(); err != nil {
		return &build.Result{}, err
	}
	job.Assets, job.Settings, job.OnProgress, job.Feed, job.Pool = assets, r.settings, r.Progress, r.log.Feed, r.pool
	job.Policy = r.log.Feed.Policy
	return new(build.Builder).Build(r.ctx, job)
}

// noAssets is for the stages that need only the game's profile.
func (r *run) noAssets() (*asset.Store, error) {
	return asset.Open(r.ctx, asset.Config{Game: r.profile})
}

// openLevel reads the .bsp and its entities, of which there is at least the world.
func (r *run) openLevel() (*bsp.File, []bsp.Entity, error) {
	file, err := bsp.Open(r.beside(".bsp"))
	if err != nil {
		return nil, nil, err
	}
	if !r.profile.Loads(file.Format) {
		return nil, nil, fmt.Errorf("%s is %v, and the levels of %s are %v; choose its game with -game",
			r.beside(".bsp"), file.Format, r.profile.Name, r.profile.Format)
	}
	entities, err := entitiesOf(file, r.beside(".bsp"))
	return file, entities, err
}

// openToReplace is openLevel for a stage that writes the file anew.
func (r *run) openToReplace() (*bsp.File, []bsp.Entity, error) {
	if err := r.guard.Claim(build.Level.Beside(r.beside(".bsp"))); err != nil {
		return nil, nil, err
	}
	return r.openLevel()
}

func entitiesOf(file *bsp.File, path string) ([]bsp.Entity, error) {
	entities, err := file.Entities()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(entities) == 0 || !strings.EqualFold(entities[0].Value("classname"), "worldspawn") {
		return nil, fmt.Errorf("%s: the first entity is not worldspawn", path)
	}
	return entities, nil
}

func readSideFile[T any](r *run, extension, ifMissing string, parse func([]byte) (T, error)) (value T, err error) {
	path := r.beside(extension)
	text, err := build.ReadSource(path)
	if errors.Is(err, fs.ErrNotExist) {
		r.log.Errorf("missing-side-file", diag.Line(path, 0), ifMissing, "the file is missing")
		return value, diag.ErrReported
	}
	if err == nil {
		value, err = parse(text)
	}
	if fault, ok := errors.AsType[*sidefile.SyntaxError](err); ok {
		r.log.Errorf("bad-side-file", diag.Line(path, fault.Line), "run the bsp stage again", "%s", fault.Text)
		return value, diag.ErrReported
	}
	return value, err
}
