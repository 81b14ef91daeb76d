package game

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/bits"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/savedtext"
)

const maxFileSize = 1 << 20

// IsFile reports whether a game's name is the path of a profile file.
func IsFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".toml") }

// Load returns a built-in profile, or reads the profile file at a path.
func Load(nameOrPath string) (*Profile, error) {
	if !IsFile(nameOrPath) {
		return Lookup(nameOrPath)
	}
	file, err := os.Open(nameOrPath)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxFileSize:
		return nil, fmt.Errorf("%s: a profile file is at most %d bytes", nameOrPath, maxFileSize)
	}
	return parse(nameOrPath, savedtext.Decode(data))
}

// profileFile is a profile as a file has it: the changes to a built-in one.
type profileFile struct {
	Profile
	Extends      string                    `toml:"extends"`
	MixedFaces   string                    `toml:"mixed-faces"`
	SurfaceParms map[string]parmFile       `toml:"surfaceparms"`
	AnySettings  map[string]any            `toml:"settings"`
	AnyPresets   map[string]map[string]any `toml:"presets"`
}

type parmFile struct {
	Contents      bsp.Contents     `toml:"contents"`
	Surface       bsp.SurfaceFlags `toml:"surface"`
	Compile       []string         `toml:"compile"`
	ClearContents bsp.Contents     `toml:"clear-contents"`
	ClearSurface  bsp.SurfaceFlags `toml:"clear-surface"`
	ClearCompile  []string         `toml:"clear-compile"`
}

func parse(path, text string) (*Profile, error) {
	if strings.TrimSpace(text) == "" {
		return nil, fmt.Errorf(`%s: the profile is empty; start it with a line such as extends = "quake3"`, path)
	}
	// The first reading finds the profile that the second one changes.
	var first, f profileFile
	if err := decode(path, text, &first); err != nil {
		return nil, err
	}
	base, err := Lookup(first.Extends)
	if err != nil {
		return nil, fmt.Errorf("%s: extends is %q; it must be one of %s", path, first.Extends, strings.Join(Names(), ", "))
	}
	f.Profile = *base
	f.dropRestatedSettings(text)
	f.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if err := decode(path, text, &f); err != nil {
		return nil, err
	}
	if err := cmp.Or(f.resolve(), f.check()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &f.Profile, nil
}

func decode(path, text string, into *profileFile) error {
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key := unknown.Errors[0].Key()
		hint := diag.DidYouMean(key[len(key)-1], fileKeys(reflect.TypeFor[profileFile]()))
		return fmt.Errorf("%s:%d: a profile has no key %s%s", path, line, strings.Join(key, "."), hint)
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		return fmt.Errorf("%s:%d: %w", path, line, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// fileKeys returns the keys of a type and of the tables in it.
func fileKeys(t reflect.Type) []string {
	var keys []string
	switch t.Kind() {
	case reflect.Map:
		return fileKeys(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			key := field.Tag.Get("toml")
			if key == "-" {
				continue
			}
			if key != "" {
				keys = append(keys, key)
			}
			keys = append(keys, fileKeys(field.Type)...)
		}
	}
	return keys
}

// dropRestatedSettings lets a key of the file's light table count, where the profile that it extends has a
// default for the same setting.
func (p *Profile) dropRestatedSettings(text string) {
	var given struct{ Light map[string]any }
	_ = toml.Unmarshal([]byte(text), &given) // the text has been decoded before
	renamed := map[string]string{"lightmap-srgb": "srgb-light", "texture-srgb": "srgb-textures", "color-srgb": "srgb-colors"}
	for key := range given.Light {
		p.dropSetting(cmp.Or(renamed[key], key))
	}
	if given.Light["external-pages"] == false {
		p.dropSetting("lightmap-size")
	}
}

func (p *Profile) dropSetting(name string) {
	delete(p.Settings, name)
	for _, settings := range p.Presets {
		delete(settings, name)
	}
}

// resolve carries the keys that hold names over to the profile.
func (f *profileFile) resolve() error {
	if !slices.Contains([]string{"", "rank", "first"}, f.MixedFaces) {
		return fmt.Errorf(`mixed-faces is %q; it must be "rank" or "first"`, f.MixedFaces)
	}
	f.Mixed = f.Mixed.Or(f.MixedFaces)
	for name, value := range f.AnySettings {
		f.dropSetting(name)
		f.Settings[name] = fmt.Sprint(value)
	}
	for _, preset := range slices.Sorted(maps.Keys(f.AnyPresets)) {
		if f.Presets[preset] == nil {
			return fmt.Errorf("there is no preset %q; it must be draft, normal, final or release", preset)
		}
		for name, value := range f.AnyPresets[preset] {
			f.Presets[preset][name] = fmt.Sprint(value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.SurfaceParms)) {
		p := f.SurfaceParms[name]
		set, setErr := parseCompile(p.Compile)
		cleared, clearErr := parseCompile(p.ClearCompile)
		if err := cmp.Or(setErr, clearErr); err != nil {
			return fmt.Errorf("surfaceparm %s: %w", name, err)
		}
		f.Parms[strings.ToLower(name)] = Parm{Flags{p.Contents, p.Surface, set}, Flags{p.ClearContents, p.ClearSurface, cleared}}
	}
	return nil
}

// compileNames has the names of the Compile properties, from the lowest bit up.
func compileNames() []string {
	return strings.Fields(`solid see-through structural detail hint skip nodraw sky origin areaportal
		antiportal lightgrid liquid fog vertex-lit alphashadow lightfilter nomarks`)
}

func parseCompile(names []string) (Compile, error) {
	var properties Compile
	for _, name := range names {
		bit := slices.Index(compileNames(), name)
		if bit < 0 {
			return 0, fmt.Errorf("%q is not one of %s", name, strings.Join(compileNames(), ", "))
		}
		properties |= 1 << bit
	}
	return properties, nil
}

// check refuses the values with which the stages could not work.
func (p *Profile) check() error {
	const most = 1 << 30
	limits, light, body := p.Limits, p.Light, p.Player
	for _, r := range []struct {
		key                string
		value, least, most float64
	}{
		{"patch-error", p.PatchError, 0.25, 1024},
		{"limits.planar-vertices", float64(limits.PlanarVertices), 8, most},
		{"limits.soup-vertices", float64(limits.SoupVertices), 8, most},
		{"limits.indices", float64(limits.Indices), 24, most},
		{"limits.patch-facets", float64(limits.PatchFacets), 0, most},
		{"limits.fogs", float64(limits.Fogs), 0, most},
		{"limits.models", float64(limits.Models), 1, most},
		{"limits.areas", float64(limits.Areas), 1, most},
		{"limits.shaders", float64(limits.Shaders), 1, most},
		{"limits.lightmap-pages", float64(limits.LightmapPages), 1, most},
		{"limits.entities", float64(limits.Entities), 1, most},
		{"limits.entity-keys", float64(limits.EntityKeys), 0, most},
		{"limits.entity-bytes", float64(limits.EntityBytes), 0, most},
		{"limits.hunk-megs", float64(limits.HunkMegs), 0, most},
		{"light.gamma", light.Gamma, 0.1, 10},
		{"light.compensate", light.Compensate, 0.1, 100},
		{"light.exposure", light.Exposure, 0, 10000},
		{"light.overbright", light.Overbright, 1, 16},
		{"light.grid-scale", light.GridScale, 0, 100},
		{"light.grid-ambient-scale", light.GridAmbientScale, 0, 100},
		{"light.lightmap-size", float64(light.LightmapSize), 128, 4096},
		{"bots.aas", float64(p.Bots.AAS), 0, 255},
		{"player.radius", body.Radius, 1, 256},
		{"player.feet", body.Feet, 1, 256},
		{"player.head", body.Head, 1, 256},
		{"player.crouched-head", body.CrouchedHead, 1 - body.Feet, body.Head},
		{"player.step", body.Step, 1, 256},
		{"player.floor-normal", body.FloorNormal, 0.1, 1},
		{"player.gravity", body.Gravity, 1, 10000},
		{"player.speed", body.Speed, 1, 10000},
		{"player.crouched-speed", body.CrouchedSpeed, 1, 10000},
		{"player.swim-speed", body.SwimSpeed, 1, 10000},
		{"player.jump-speed", body.JumpSpeed, 0, 10000},
		{"player.rocket-speed", body.RocketSpeed, 0, 10000},
		{"player.ladder-speed", body.LadderSpeed, 0, 10000},
		{"player.acceleration", body.Acceleration, 0.1, 1000},
		{"player.air-acceleration", body.AirAcceleration, 0, 1000},
		{"player.water-acceleration", body.WaterAcceleration, 0, 1000},
		{"player.friction", body.Friction, 0, 1000},
		{"player.water-friction", body.WaterFriction, 0, 1000},
		{"player.stop-speed", body.StopSpeed, 0, 10000},
		{"minimap.border", p.Minimap.Border, 0, 0.25},
	} {
		if !(r.value >= r.least && r.value <= r.most) {
			return fmt.Errorf("%s is %g; it must be from %g to %.10g", r.key, r.value, r.least, r.most)
		}
	}
	badExtension := func(e string) bool { return len(e) < 2 || e != filepath.Ext(strings.ToLower(e)) }
	switch {
	case !slices.Contains(engines(), p.Engine):
		return fmt.Errorf("engine is %q; it must be one of %q", p.Engine, engines())
	case !fs.ValidPath(p.ShaderFolder) || p.ShaderFolder == ".":
		return fmt.Errorf(`shader-folder is %q; it must be a folder among the assets, such as "scripts"`, p.ShaderFolder)
	case p.OBJUp != "y" && p.OBJUp != "z":
		return fmt.Errorf(`obj-up is %q; it must be "y" or "z"`, p.OBJUp)
	case bits.OnesCount(uint(light.LightmapSize)) != 1:
		return fmt.Errorf("light.lightmap-size is %d; it must be a power of two", light.LightmapSize)
	case len(p.Archives) == 0 || slices.ContainsFunc(p.Archives, badExtension):
		return fmt.Errorf(`archives is %q; it must list lower-case extensions, such as ".pk3"`, p.Archives)
	case strings.Count(p.Minimap.Path, "%") != 1 || !strings.Contains(p.Minimap.Path, "%s"):
		return fmt.Errorf("minimap.path is %q; it must hold %%s once, for the map's name", p.Minimap.Path)
	}
	return nil
}
