package entity

import (
	"cmp"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Model is a misc_model: a model file that is baked into the level.
type Model struct {
	File, Skin string
	Frame      int
	Remaps     []Remap
	// Suffix is added to the name of each shader.
	Suffix        string
	Scale, Angles geom.Vec
	// Host is the Name of the brush entity that it joins, or empty for the world.
	Host string
	// Solid puts a brush of ClipDepth behind each triangle.
	Solid, Lightmapped, ColorToAlpha bool
	ClipDepth                        float64
}

// Remap replaces the materials whose names end in From, or any if that is "*".
type Remap struct{ From, To string }

func readModel(keys KeyReader, written *parse.Entity, options settings.Geometry) *Model {
	const solid, lightmapped, colorToAlpha = 2, 4, 32
	// These are q3map2's other ways to thicken triangles into brushes.
	const extrusions = 8 | 16 | 128 | 256 | 512 | 1024 | 2048 | 4096
	const defaultDepth, leastDepth = 2, 0.25
	flags := int(keys.NumberOr(KeySpawnFlags, 0))
	m := &Model{
		File: keys.Text(KeyModel), Skin: keys.Text(KeySkin), Frame: int(keys.NumberOr(KeyFrame, 0)),
		Remaps: readRemaps(keys, written), Scale: ModelScaleOf(keys), Angles: AnglesOf(keys), Host: keys.name(KeyTarget),
		Solid: flags&(solid|extrusions) != 0, Lightmapped: flags&lightmapped != 0, ColorToAlpha: flags&colorToAlpha != 0,
		ClipDepth: keys.NumberWithin(KeyClipDepth, max(cmp.Or(options.ClipDepth, defaultDepth), leastDepth), leastDepth, unbounded),
	}
	if options.RenameModelShaders {
		// Spawnflag 1 marks a model for Raven's random map generator.
		m.Suffix = [2]string{"_BSP", "_RMG_BSP"}[flags&1]
	}
	if flags&extrusions != 0 {
		keys.log.Warnf("unsupported-key", keys.Place(), "use spawnflag 2 with _clipdepth, or clip brushes",
			"a misc_model asks for a special kind of collision, and gets the plain kind, which thickens each triangle")
	}
	return m
}

// ModelScaleOf returns the scale of a misc_model.
func ModelScaleOf(keys KeyReader) geom.Vec {
	scale, given := keys.Vector(KeyModelScaleVec)
	if !given {
		scale = geom.V(1, 1, 1).Scale(keys.NumberOr(KeyModelScale, 1))
	}
	if scale.X*scale.Y*scale.Z == 0 {
		keys.log.Warnf("bad-key-value", keys.Place(), "remove the key", "a misc_model has a scale of 0, which is taken as 1")
		scale = geom.V(1, 1, 1)
	}
	return scale
}

// readRemaps reads the keys as they were written, since editors let a mapper repeat this one.
func readRemaps(keys KeyReader, written *parse.Entity) (remaps []Remap) {
	for _, key := range written.Keys {
		if !strings.HasPrefix(strings.ToLower(key.Name), string(KeyRemap)) {
			continue
		}
		if from, to, _ := strings.Cut(strings.ReplaceAll(key.Value, `\`, "/"), ";"); from != "" && to != "" {
			remaps = append(remaps, Remap{strings.ToLower(from), to})
		} else {
			keys.log.Warnf("bad-key-value", keys.Place(), "write the old shader, a semicolon and the new one",
				"%s is %.80q, which names no two shaders, so it is ignored", key.Name, key.Value)
		}
	}
	return remaps
}

// ShaderFor returns the shader that a material of the model gets. The longest match wins.
func (m *Model) ShaderFor(material string) string {
	result, longest := material, 0
	for _, remap := range m.Remaps {
		if remap.From == "*" && longest == 0 {
			result = remap.To
		} else if len(remap.From) > longest && strings.HasSuffix(strings.ToLower(material), remap.From) {
			result, longest = remap.To, len(remap.From)
		}
	}
	if m.Suffix != "" {
		return strings.TrimSuffix(result, path.Ext(result)) + m.Suffix
	}
	return result
}
