package gobsp

import (
	"fmt"
	"reflect"

	"github.com/gobsp/gobsp/internal/settings"
)

// Preset is a quality. The zero value is Normal.
type Preset string

// The presets, from the quickest to the finest.
const (
	Draft   Preset = "draft"
	Normal  Preset = "normal"
	Final   Preset = "final"
	Release Preset = "release"
)

// LastStage is the stage that a compile ends with. The zero value runs them all.
type LastStage string

// The stages that a compile can end with.
const (
	AfterBSP LastStage = "bsp"
	AfterVis LastStage = "vis"
)

// LightOptions holds the settings of light that programs change most. A nil field follows the preset
// and the game; set one with new, as in Bounces: new(2). Options.Settings reaches all the others.
type LightOptions struct {
	// Bounces is how many times light is reflected.
	Bounces *int `setting:"bounces"`
	// Samples antialiases shadows with that many rays each way.
	Samples *int `setting:"samples"`
	// TexelScale multiplies the size of every texel, and Brightness the lightmaps.
	TexelScale *float64 `setting:"texel-scale"`
	Brightness *float64 `setting:"brightness"`
	// Dirt darkens corners, and Deluxe adds pages of light directions.
	Dirt   *bool `setting:"dirt"`
	Deluxe *bool `setting:"deluxe"`
}

// typedChoices spells the typed options as settings, which checks them by the same rules.
func (o Options) typedChoices() settings.Choices {
	choices := settings.Choices{}
	if o.Preset != "" {
		choices["preset"] = string(o.Preset)
	}
	if o.StopAfter != "" {
		choices["stop-after"] = string(o.StopAfter)
	}
	if o.Bots {
		choices["bots"] = "true"
	}
	if o.AllowLeak {
		choices["allow-leak"] = "true"
	}
	for field, value := range reflect.ValueOf(o.Light).Fields() {
		if !value.IsNil() {
			choices[field.Tag.Get("setting")] = fmt.Sprint(value.Elem())
		}
	}
	return choices
}
