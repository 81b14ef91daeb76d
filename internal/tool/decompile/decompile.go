// Package decompile turns a compiled level back into a map.
package decompile

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/parse"
)

// Options say how to write the map.
type Options struct {
	Syntax parse.Syntax
	// Assets give the sizes of images, which all syntaxes but brush primitives depend on.
	Assets *asset.Library
	Pool   par.Pool
	// MarkUndrawn gives common/WTF to each face whose alignment is unknown, unless it has a tool shader.
	MarkUndrawn bool
}

type decompiler struct {
	Options
	file query.Compiled
	log  *diag.Log
}

// Map returns the entities, brushes and patches of a valid file. What cannot be had back is named
// in the log.
func Map(ctx context.Context, file *bsp.File, options Options, log *diag.Log) (*parse.Map, error) {
	entities, err := file.Entities()
	if err != nil {
		return nil, err
	}
	if len(entities) == 0 || len(file.Models) == 0 {
		return nil, errors.New("the file has no world")
	}
	d := &decompiler{options, query.New(lightscript.WithOriginals(file, options.Assets.Store())), log}
	m := &parse.Map{Entities: make([]parse.Entity, len(entities))}
	for i, keys := range entities {
		e := &m.Entities[i]
		e.Number = i
		number, origin := 0, geom.Vec{}
		if model, _ := d.file.ModelOf(keys); model > 0 && i > 0 {
			number, origin, keys = model, query.Origin(keys), without(keys, "model", "origin")
		}
		for _, pair := range without(entity.Unswitched(keys, file.Format), "_q3map2_cmdline", "_q3map2_version", "_gobsp", "_gobsp_light") {
			e.Keys = append(e.Keys, parse.Key{Name: pair.Key, Value: pair.Value})
		}
		if i == 0 || number > 0 {
			if err := d.fill(ctx, e, &file.Models[number], origin); err != nil {
				return nil, err
			}
		}
	}
	if !slices.ContainsFunc(entities, func(e bsp.Entity) bool { return strings.EqualFold(e.Value("classname"), "light") }) {
		log.Infof("no-lights-kept", diag.Place{}, "the file keeps no light entities, so the map has none")
	}
	return m, nil
}

func without(keys bsp.Entity, names ...string) bsp.Entity {
	return slices.DeleteFunc(slices.Clone(keys), func(p bsp.Pair) bool { return slices.Contains(names, strings.ToLower(p.Key)) })
}

// fill gives an entity the geometry of a model, where the game shows it. An origin brush then
// stands for the origin key.
func (d *decompiler) fill(ctx context.Context, entity *parse.Entity, model *bsp.Model, origin geom.Vec) error {
	drawn := d.triangles(model)
	brushes := make([]parse.Brush, model.Brushes.Count)
	err := d.Pool.For(ctx, len(brushes), func(i int) {
		// What is left of the world's own fog comes back from its key.
		if stored := &d.file.Brushes[int(model.Brushes.First)+i]; d.file.Shaders[stored.Shader] != (bsp.Shader{Name: "noshader"}) {
			brushes[i] = d.brush(stored, drawn, origin, entity.Number == 0)
		}
	})
	if origin != (geom.Vec{}) {
		brushes = append(brushes, d.originBrush(origin))
	}
	for _, brush := range brushes {
		if len(brush.Sides) > 0 {
			brush.Number = len(entity.Brushes)
			entity.Brushes = append(entity.Brushes, brush)
		}
	}
	for i := model.Surfaces.First; i < model.Surfaces.End(); i++ {
		if surface := &d.file.Surfaces[i]; surface.Type == bsp.Patch {
			d.addPatch(entity, surface, origin)
		}
	}
	if shaders := drawn.unclaimed(); len(shaders) > 0 {
		d.log.Warnf("not-recovered", diag.Place{}, "place the misc_model entities again",
			"triangles that lie on no brush, such as those of models, are left out: %s", listed(shaders))
	}
	return err
}

// listed names the first few of a sorted list.
func listed(names []string) string {
	const shown = 4
	if len(names) > shown {
		return strings.Join(names[:shown], ", ") + " and " + strconv.Itoa(len(names)-shown) + " more"
	}
	return strings.Join(names, ", ")
}

func (d *decompiler) addPatch(entity *parse.Entity, surface *bsp.Surface, origin geom.Vec) {
	stored := d.file.Shaders[surface.Shader]
	patch := parse.Patch{Number: len(entity.Brushes) + len(entity.Patches), Shader: d.mapName(stored),
		Width: int(surface.PatchWidth), Height: int(surface.PatchHeight)}
	vertices := d.file.Vertices[surface.Vertices.First:surface.Vertices.End()]
	if min(patch.Width, patch.Height) < 3 || max(patch.Width, patch.Height) > 31 || patch.Width*patch.Height%2 == 0 || len(vertices) < patch.Width*patch.Height {
		d.log.Warnf("not-recovered", diag.Place{}, "build it again in the editor",
			"a patch of %d by %d points in %s is left out, as a map cannot hold that size", patch.Width, patch.Height, stored.Name)
		return
	}
	written := d.writtenST(stored.Name)
	for _, v := range vertices[:patch.Width*patch.Height] {
		position := geom.V(widen(v.Position[0]), widen(v.Position[1]), widen(v.Position[2])).Add(origin)
		patch.Points = append(patch.Points, parse.ControlPoint{Position: rounded(position, fineSteps).Array(), ST: written(v.ST)})
	}
	entity.Patches = append(entity.Patches, patch)
}

// mapName returns a shader's name as a map spells it. A map can name only what is in textures/; a
// brush with another name is the collision of a model, and gets a clip shader.
func (d *decompiler) mapName(stored bsp.Shader) string {
	const prefix = "textures/"
	if len(stored.Name) > len(prefix) && strings.EqualFold(stored.Name[:len(prefix)], prefix) {
		return stored.Name[len(prefix):]
	}
	substitute := d.Assets.Game().Tool("nodraw")
	if stored.Contents&bsp.ContentsSolid != 0 {
		substitute = d.Assets.Game().Tool("weapclip")
	} else if stored.Contents&d.file.Format.Contents(bsp.ContentsPlayerClip) != 0 {
		substitute = d.Assets.Game().Tool("clip")
	}
	d.log.Infof("shader-replaced", diag.Place{}, "%s becomes %s, since a map names only shaders in textures/",
		cmp.Or(stored.Name, "a nameless shader"), substitute)
	return substitute
}
