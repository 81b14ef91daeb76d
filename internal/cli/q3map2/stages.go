package q3map2

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/sidefile"
	"github.com/gobsp/gobsp/light"
	"github.com/gobsp/gobsp/vis"
	"github.com/gobsp/gobsp/writer"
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
	r.log.File = r.beside(".bsp")
	if file.Visibility, err = vis.Compute(r.ctx, file, portals, r.settings.Vis, r.pool, r.log); err != nil {
		return err
	}
	if err := r.saveLevel(file, fmt.Sprintf("vis for %d clusters, %d portals", portals.Clusters, len(portals.Portals))); err != nil || r.keepPortals {
		return err
	}
	return r.guard.Remove(r.sideFile(".prt"))
}

func (r *run) runLight() error {
	if err := r.settings.Light.Check(); err != nil {
		return err
	}
	file, entities, err := r.openToReplace()
	if err != nil {
		return err
	}
	in := light.Input{File: file, Profile: r.profile}
	if in.Notes, err = readSideFile(r, ".srf", "run the bsp stage, which writes it", func(text []byte) ([]handover.SurfaceNote, error) {
		return sidefile.ParseNotes(text, len(file.Surfaces))
	}); err != nil {
		return err
	}
	if in.Entities, err = r.entitiesForLight(entities); err != nil {
		return err
	}
	store, err := r.openAssets()
	if err != nil {
		return err
	}
	defer store.Close()
	in.Assets = store.Library(r.log)
	lit, err := light.Bake(r.ctx, in, r.settings.Light, r.log, r.pool)
	if err != nil {
		return err
	}
	if entities, err = entitiesOf(lit.File, r.beside(".bsp")); err != nil {
		return err
	}
	entities[0] = entities[0].With("_gobsp_light", build.Version()+" "+r.settings.Flags(r.profile))
	lit.File.EntityText = bsp.FormatEntities(entities)
	data, err := r.encode(lit.File)
	if err != nil {
		return err
	}
	if err := build.Save(&r.guard, r.beside(".bsp"), data, lit.Pages); err != nil {
		return err
	}
	r.wrote(r.beside(".bsp"), "%d lightmap pages", len(lit.File.Lightmaps)+len(lit.Pages))
	return nil
}

// entitiesForLight returns the file's entities if it has kept its lights. Else it adds the map's lights,
// which may have changed since the bsp stage.
func (r *run) entitiesForLight(inFile []bsp.Entity) ([]entity.Entity, error) {
	r.log.File = r.beside(".bsp")
	var entities []entity.Entity
	for number, keys := range inFile {
		entities = append(entities, entity.Entity{Keys: keys, Number: number})
	}
	if entity.ReadKeys(entities[0], &diag.Log{}).On(entity.KeyKeepLights) {
		return entities, nil
	}
	r.log.File = r.mapPath()
	text, err := build.ReadSource(r.mapPath())
	if err != nil {
		return nil, fmt.Errorf("%w; light takes the lights from there, unless the bsp stage has -keeplights", err)
	}
	m, err := entity.ReadMap(r.log, text)
	if err != nil {
		return nil, err
	}
	// A brush entity's origin may come from a brush, so it is taken from the file. All else comes from
	// the map, since a light's target may have moved with it.
	entities = slices.DeleteFunc(entities, func(e entity.Entity) bool {
		return e.Number > 0 && !strings.HasPrefix(e.Keys.Value("model"), "*")
	})
	for i := range m.Entities {
		if e := &m.Entities[i]; i > 0 && len(e.Brushes)+len(e.Patches) == 0 {
			entities = append(entities, entity.EntityOf(e))
		}
	}
	return entities, nil
}

// openLevel reads the .bsp and its entities, of which there is at least the world.
func (r *run) openLevel() (*bsp.File, []bsp.Entity, error) {
	file, err := bsp.Open(r.beside(".bsp"))
	if err != nil {
		return nil, nil, err
	}
	entities, err := entitiesOf(file, r.beside(".bsp"))
	return file, entities, err
}

// openToReplace is openLevel for a stage that writes the file anew.
func (r *run) openToReplace() (*bsp.File, []bsp.Entity, error) {
	if err := r.guard.Claim(build.LevelFile(r.beside(".bsp"))); err != nil {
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

// encode fails if the stage has met an error or has been interrupted.
func (r *run) encode(file *bsp.File) ([]byte, error) {
	data, err := writer.Encode(file)
	return data, cmp.Or(err, r.log.Err(), r.ctx.Err())
}

// saveLevel leaves any external lightmaps as they are.
func (r *run) saveLevel(file *bsp.File, summary string) error {
	data, err := r.encode(file)
	if err != nil {
		return err
	}
	if err := r.guard.Write(build.LevelFile(r.beside(".bsp")), data); err != nil {
		return err
	}
	r.wrote(r.beside(".bsp"), "%s", summary)
	return nil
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
