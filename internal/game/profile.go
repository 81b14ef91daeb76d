// Package game describes the games that maps are compiled for: what their surfaceparms mean, what
// their engines can load, and how their maps are lit unless the mapper says otherwise.
package game

import (
	"fmt"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// Profile is one game. Nothing changes it once a compile has it.
type Profile struct {
	Name string
	// BaseFolder holds the game's own data, beside the folders of its mods.
	BaseFolder string
	// Archives lists the extensions of the game's zip files, such as ".pk3". A folder whose name
	// ends in one of them plus "dir" is an unpacked archive.
	Archives []string
	// Parms holds the surfaceparms by lower-case name.
	Parms map[string]Parm
	// BevelFlags are the surface flags that a bevel inherits from the faces beside it.
	BevelFlags bsp.SurfaceFlags
	Mixed      MixedRule
	// SpawnClasses are the entity classes at which players appear.
	SpawnClasses []string
	// FlareShader draws the flare of a shader that asks for one and names none.
	FlareShader string
	// PatchError is how far, in units, the triangles that replace a patch may stray from it.
	PatchError float64
	Limits     Limits
	Light      Light
	Minimap    Minimap
}

// Limits are the largest counts that the game's engine loads.
type Limits struct {
	// PlanarVertices bounds one planar surface, and SoupVertices one triangle soup.
	PlanarVertices, SoupVertices int
	// Indices bounds one surface of either kind.
	Indices int
	Fogs    int
	// Models includes the world.
	Models int
	Areas  int
	// Shaders counts the different pairs of a shader and a lightmap page that are drawn.
	Shaders       int
	LightmapPages int
	// Entities counts those that are alive at once in the game.
	Entities int
}

// Light holds the game's defaults for the light stage.
type Light struct {
	// Gamma and Compensate leave light as it is at 1, and Exposure at 0.
	Gamma, Exposure, Compensate float64
	// GridScale multiplies the light grid, and GridAmbientScale its ambient part once more.
	GridScale, GridAmbientScale float64
	// LightmapSize is the side of a page, in texels.
	LightmapSize int
	// LightmapSRGB, TextureSRGB and ColorSRGB say that the output, the images, and the colours in
	// keys and scripts are sRGB rather than linear.
	LightmapSRGB, TextureSRGB, ColorSRGB bool
	// Deluxe follows each page with a page of light directions.
	Deluxe bool
	// ExternalPages says that the engine can load pages from image files beside the map.
	ExternalPages bool
	PatchShadows  bool
	// KeepLights leaves the light entities in the file, for an engine that draws with them.
	KeepLights  bool
	HalfLambert bool
}

// Minimap describes the overhead picture that the game shows.
type Minimap struct {
	// Path is relative to the map's folder, with %s for the map's name.
	Path string
	// Border is the empty share of each edge.
	Border float64
	// White draws white with the density as alpha, instead of grey.
	White bool
}

// Default names the profile that applies when none is chosen.
const Default = "quake3"

// Names lists the built-in profiles.
func Names() []string {
	var names []string
	for _, profile := range builtIn() {
		names = append(names, profile.Name)
	}
	return names
}

// Lookup returns a fresh copy of a built-in profile, or of Default for the empty name.
func Lookup(name string) (*Profile, error) {
	if name == "" {
		name = Default
	}
	for _, profile := range builtIn() {
		if strings.EqualFold(profile.Name, name) {
			return profile, nil
		}
	}
	return nil, fmt.Errorf("unknown game %q: choose one of %s, or a profile file ending in .toml",
		name, strings.Join(Names(), ", "))
}
