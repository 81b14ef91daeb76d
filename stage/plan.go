package stage

import (
	"errors"
	"fmt"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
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
	env := handover.Open[handover.Env](e)
	if env == nil || m == nil {
		return Plan{}, errors.New("gobsp: a Plan needs an Env from stage.Open, and a map")
	}
	if err := checkPatches(m); err != nil {
		return Plan{}, err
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
	return Plan{env, entity.Resolve(m, chosen.Geometry, env.Assets.Game(), env.Log), chosen}, nil
}

// checkPatches repeats the checks of parse.Read, since a program may make patches of its own.
func checkPatches(m *parse.Map) error {
	isSize := func(n int) bool { return n >= 3 && n <= 31 && n%2 == 1 }
	for i, e := range m.Entities {
		for _, p := range e.Patches {
			if !isSize(p.Width) || !isSize(p.Height) || len(p.Points) != p.Width*p.Height {
				return fmt.Errorf("gobsp: entity %d has a patch of %d by %d with %d points; the sides must be odd, from 3 to 31, and every point given",
					i, p.Width, p.Height, len(p.Points))
			}
		}
	}
	return nil
}

// Shapes returns the input of csg.Build.
func (p Plan) Shapes() Shapes {
	if p.entities == nil {
		return Shapes{}
	}
	return Shapes(handover.Seal(handover.NewGeometryInput(p.entities, p.settings.Geometry)))
}

// Portals returns the input of vis.Compute. A map that leaks has none, and gets no visibility.
func (p Plan) Portals(g Geometry) Portals {
	geometry := handover.Open[handover.Geometry](g)
	if p.entities == nil || geometry == nil {
		return Portals{}
	}
	return Portals(handover.Seal(handover.NewVisInput(geometry.Portals, p.entities.FarPlane, p.settings.Vis)))
}

// Lights returns the input of light.Bake. The visibility may be empty, which only makes light slower.
func (p Plan) Lights(g Geometry, visibility bsp.Visibility) (Lights, error) {
	file, geometry, err := p.unlit(g, visibility)
	if err != nil {
		return Lights{}, err
	}
	if err := file.Validate(); err != nil {
		return Lights{}, err
	}
	in, err := handover.NewLightInput(file, geometry.Notes, p.entities.Lighting.Placed(geometry.Placements.Shapes), p.entities.FarPlane, p.settings.Light)
	return Lights(handover.Seal(in)), err
}

// unlit returns the geometry's file with the entities and the visibility in it.
func (p Plan) unlit(g Geometry, visibility bsp.Visibility) (*bsp.File, *handover.Geometry, error) {
	geometry := handover.Open[handover.Geometry](g)
	if p.entities == nil || geometry == nil || geometry.File == nil || len(geometry.Placements.Shapes) != len(p.entities.Shapes) {
		return nil, nil, errNoPlan
	}
	file := new(*geometry.File)
	file.EntityText = entity.Lump(p.entities.Placed(geometry.Placements), p.settings.KeepLights, p.env.Assets.Game(), p.env.Log)
	file.Visibility = visibility
	return file, geometry, p.env.Log.Err()
}
