package stage

import (
	"errors"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Plan is a map whose entities have been read, with the settings to compile it by.
type Plan struct {
	env      *handover.Env
	entities *entity.Map
	settings settings.Settings
}

var errNoPlan = errors.New("gobsp: this needs a Plan from Env.Plan, and the Geometry that was made from its Shapes")

// Plan reads the entities of a map, which it does not change. choices holds the flags of gobsp compile
// by name, such as "preset": "final", and may be nil. Prefabs come from the maps folder of the assets.
func (e Env) Plan(m *parse.Map, choices map[string]string) (Plan, error) {
	env := handover.Open[handover.Env](e.Sealed)
	if env == nil || m == nil {
		return Plan{}, errors.New("gobsp: a Plan needs an Env from stage.Open, and a map")
	}
	chosen, err := settings.Resolve(env.Assets.Game(), choices)
	if err != nil {
		return Plan{}, err
	}
	if m, err = entity.Checked(m, env.Log); err != nil {
		return Plan{}, err
	}
	if m, err = prefab.Expand(m, prefab.Assets{Store: env.Assets.Store()}, env.Log); err != nil {
		return Plan{}, err
	}
	return Plan{env, entity.Resolve(m, chosen.Scene, env.Assets.Game(), env.Log), chosen}, nil
}

// Shapes returns the input of csg.Build.
func (p Plan) Shapes() Shapes {
	if p.entities == nil {
		return Shapes{}
	}
	return Shapes{handover.Seal(handover.NewGeometryInput(p.entities, p.settings.Scene))}
}

// Portals returns the input of vis.Compute. A map that leaks has none, and gets no visibility.
func (p Plan) Portals(g Geometry) Portals {
	geometry := handover.Open[handover.Geometry](g.Sealed)
	if p.entities == nil || geometry == nil {
		return Portals{}
	}
	return Portals{handover.Seal(handover.NewVisInput(geometry.Portals, p.entities.FarPlane, p.settings.Vis))}
}

// Lights returns the input of light.Bake. The visibility may be empty, which only makes light slower.
func (p Plan) Lights(g Geometry, visibility bsp.Visibility) (Lights, error) {
	file, _, err := p.Finish(g, visibility, Lighting{})
	if err != nil {
		return Lights{}, err
	}
	if err := file.Validate(); err != nil {
		return Lights{}, err
	}
	geometry := handover.Open[handover.Geometry](g.Sealed)
	in, err := handover.NewLightInput(file, geometry.Notes, p.entities.Lighting.Placed(geometry.Placements.Shapes), p.entities.FarPlane, p.settings.Light)
	return Lights{handover.Seal(in)}, err
}

// Finish puts the entities and the results of the stages into one level, for writer.Encode. The
// visibility and the lighting may be zero. pages holds the TGA files of external lightmaps.
func (p Plan) Finish(g Geometry, visibility bsp.Visibility, lighting Lighting) (file *bsp.File, pages [][]byte, err error) {
	geometry := handover.Open[handover.Geometry](g.Sealed)
	if p.entities == nil || geometry == nil || geometry.File == nil || len(geometry.Placements.Shapes) != len(p.entities.Shapes) {
		return nil, nil, errNoPlan
	}
	file = new(*geometry.File)
	file.EntityText = entity.Lump(p.entities.Placed(geometry.Placements), p.settings.KeepLights, p.env.Assets.Game(), p.env.Log)
	file.Visibility = visibility
	if light := handover.Open[handover.Lighting](lighting.Sealed); light != nil {
		light.AddTo(file)
		pages = light.Pages
	}
	return file, pages, p.env.Log.Err()
}

// Script completes a level from Finish whose light needs generated shaders, as light styles and large pages do in IBSP.
// It changes the level, and returns a script for the game's folder of those, or nil. name is that of the .bsp, without
// its extension, and the pages go in the folder maps/name.
func (p Plan) Script(level *bsp.File, lighting Lighting, name string) ([]byte, error) {
	light := handover.Open[handover.Lighting](lighting.Sealed)
	if p.entities == nil || level == nil || light == nil || len(level.Surfaces) != len(light.Surfaces) {
		return nil, errors.New("gobsp: Script needs a level as Finish returned it, and the Lighting that it was given")
	}
	if err := level.Validate(); err != nil {
		return nil, err
	}
	return lightscript.Generate(level, light.Scripted, name, p.entities.Entities[0], p.env.Assets, p.env.Log)
}
