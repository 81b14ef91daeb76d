// Package game describes the games that maps are compiled for: what their surfaceparms mean, what
// their engines can load, and how their maps are lit unless the mapper says otherwise.
package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// Profile is one game. Nothing changes it once a compile has it. The tags are the keys of a profile
// file.
type Profile struct {
	Name string `toml:"name"`
	// Aliases are other names for a built-in profile.
	Aliases []string `toml:"-"`
	// Engine says whose loader the game has, and so which faults in a file it gets past.
	Engine Engine `toml:"engine"`
	// Format is that of the game's levels. It also says what the bits of Flags mean, so a profile file cannot change it.
	Format bsp.Format `toml:"-"`
	// Advertisements says that the engine reads the lump of that name.
	Advertisements bool `toml:"-"`
	// BaseFolder holds the game's own data, beside the folders of its mods.
	BaseFolder string `toml:"base-folder"`
	// NamedBases are what the games on a general engine call that folder. Each tells the game by its name alone.
	NamedBases []string `toml:"-"`
	// ShaderFolder holds the shader scripts among the assets.
	ShaderFolder string `toml:"shader-folder"`
	// Signs holds lower-case patterns for the names of archives that only this game has. If there are any, the
	// base folder's name is too common to tell the game without one of them.
	Signs []string `toml:"signs"`
	// HomeFolders are where the game keeps a user's files, from the user's home. The first is that of Linux.
	HomeFolders []string `toml:"home-folders"`
	// Programs are the names of the programs that start the game, without the system's endings. One that starts
	// with "./" is sought only where the game is installed, since other software has that name too.
	Programs []string `toml:"programs"`
	// Archives lists the extensions of the game's zip files, such as ".pk3". A folder whose name
	// ends in one of them plus "dir" is an unpacked archive.
	Archives []string `toml:"archives"`
	// StockArchives holds lower-case patterns for the names of the archives that every player has.
	StockArchives []string `toml:"stock-archives"`
	// Parms holds the surfaceparms by lower-case name.
	Parms map[string]Parm `toml:"-"`
	// EverySurface and EveryContents hold the flags that each shader starts with, besides those of Plain.
	EverySurface  bsp.SurfaceFlags `toml:"-"`
	EveryContents bsp.Contents     `toml:"-"`
	// BevelFlags are the surface flags that a bevel inherits from the faces beside it.
	BevelFlags bsp.SurfaceFlags `toml:"bevel-flags"`
	Mixed      MixedRule        `toml:"-"`
	// OBJUp is the axis that points up in an OBJ model: "y" or "z".
	OBJUp string `toml:"obj-up"`
	// ShaderKeywords are the lower-case keywords that the game's engine reads besides those of ioquake3.
	ShaderKeywords []string `toml:"shader-keywords"`
	// SpawnClasses are the entity classes at which players appear.
	SpawnClasses []string `toml:"spawn-classes"`
	// FlareShader draws the flare of a shader that asks for one and names none.
	FlareShader string `toml:"flare-shader"`
	// PatchError is how far, in units, the triangles that replace a patch may stray from it.
	PatchError float64 `toml:"patch-error"`
	Limits     Limits  `toml:"limits"`
	Light      Light   `toml:"light"`
	Minimap    Minimap `toml:"minimap"`
	// Settings gives any setting a default, by name and as text, and Presets does so for one preset. They say
	// how the game's own maps are built, whereas Light also holds for q3map2's command line.
	Settings map[string]string            `toml:"-"`
	Presets  map[string]map[string]string `toml:"-"`
	Player   Player                       `toml:"player"`
	Bots     Bots                         `toml:"bots"`
}

// Limits are the largest counts that the game's engine loads.
type Limits struct {
	// PlanarVertices bounds one planar surface, SoupVertices one triangle soup, and Indices either.
	PlanarVertices int `toml:"planar-vertices"`
	SoupVertices   int `toml:"soup-vertices"`
	Indices        int `toml:"indices"`
	// PatchFacets bounds the collision facets of one patch, unless it is 0.
	PatchFacets int `toml:"patch-facets"`
	Fogs        int `toml:"fogs"`
	// Models includes the world.
	Models int `toml:"models"`
	Areas  int `toml:"areas"`
	// Shaders counts the different pairs of a shader and a lightmap page that are drawn.
	Shaders       int `toml:"shaders"`
	LightmapPages int `toml:"lightmap-pages"`
	// Entities counts those that are alive at once in the game.
	Entities int `toml:"entities"`
	// EntityKeys bounds the keys of one entity, unless it is 0.
	EntityKeys int `toml:"entity-keys"`
	// EntityBytes bounds the text of its keys and values, where EntityKeys is not 0.
	EntityBytes int `toml:"entity-bytes"`
	// HunkMegs is the default of com_hunkMegs: the MiB that must hold a level as ioquake3 lays it
	// out. It is 0 for an engine that keeps levels in another way.
	HunkMegs int `toml:"hunk-megs"`
}

// Light holds the game's defaults for the light stage.
type Light struct {
	// Gamma and Compensate leave light as it is at 1, and Exposure at 0.
	Gamma      float64 `toml:"gamma"`
	Compensate float64 `toml:"compensate"`
	Exposure   float64 `toml:"exposure"`
	// Overbright is the factor by which the engine brightens stored light.
	Overbright float64 `toml:"overbright"`
	// Flares makes the flare surfaces that shaders and lights ask for.
	Flares bool `toml:"flares"`
	// GridScale multiplies the light grid, and GridAmbientScale its ambient part once more.
	GridScale        float64 `toml:"grid-scale"`
	GridAmbientScale float64 `toml:"grid-ambient-scale"`
	// LightmapSize is the side of a page, in texels.
	LightmapSize int `toml:"lightmap-size"`
	// LightmapSRGB, TextureSRGB and ColorSRGB say that the output, the images, and the colours in
	// keys and scripts are sRGB rather than linear.
	LightmapSRGB bool `toml:"lightmap-srgb"`
	TextureSRGB  bool `toml:"texture-srgb"`
	ColorSRGB    bool `toml:"color-srgb"`
	// Deluxe follows each page with a page of light directions.
	Deluxe bool `toml:"deluxe"`
	// ExternalPages says that the engine can load pages from image files beside the map.
	ExternalPages bool `toml:"external-pages"`
	PatchShadows  bool `toml:"patch-shadows"`
	// KeepLights leaves the light entities in the file, for an engine that draws with them.
	KeepLights  bool `toml:"keep-lights"`
	HalfLambert bool `toml:"half-lambert"`
	// WolfLights gives point lights Wolfenstein's defaults: a linear fall, and no cosine.
	WolfLights bool `toml:"wolf-lights"`
	// TangentDeluxe stores the directions of Deluxe relative to the surface.
	TangentDeluxe bool `toml:"tangent-deluxe"`
	// PointBacksplash makes an emitter's backsplash a point light, as Xonotic's q3map2 does.
	PointBacksplash bool `toml:"point-backsplash"`
}

// Minimap describes the overhead picture that the game shows.
type Minimap struct {
	// Path is relative to the map's folder, with %s for the map's name.
	Path string `toml:"path"`
	// Border is the empty share of each edge.
	Border float64 `toml:"border"`
	// White draws white with the density as alpha, instead of grey.
	White bool `toml:"white"`
	// Zones puts a text file, NAME.minimap, beside the picture to say what it covers.
	Zones bool `toml:"zones"`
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
		if strings.EqualFold(profile.Name, name) || slices.Contains(profile.Aliases, strings.ToLower(name)) {
			return profile, nil
		}
	}
	return nil, fmt.Errorf("unknown game %q: choose one of %s, or a profile file ending in .toml",
		name, strings.Join(Names(), ", "))
}
