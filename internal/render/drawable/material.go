package drawable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// Material says how to draw some surfaces, with time standing at zero. All but skies have a stage.
type Material struct {
	Name string `json:"name"`
	// Sort gives the order of drawing, lowest first.
	Sort float64 `json:"sort"`
	// Front and Back say which sides are drawn.
	Front bool `json:"front"`
	Back  bool `json:"back"`
	// Decal surfaces win over others in their plane.
	Decal bool `json:"decal"`
	// Lightmapped surfaces have their light in the atlas, and others in their vertices.
	Lightmapped bool    `json:"lightmapped"`
	Stages      []Stage `json:"stages"`
	// Styles has an index of Scene.Styles for each of Scene.Layers that adds to the light.
	Styles []int `json:"styles"`
	Sky    *Sky  `json:"sky"`
	Fog    *Fog  `json:"fog"`
}

// Opaque reports whether the first stage replaces what is behind it, where its alpha test passes.
func (m *Material) Opaque() bool {
	return m.Sky != nil || m.Stages[0].Source == shader.One && m.Stages[0].Destination == shader.Zero
}

// Sky is drawn behind everything else: first its box, then its material's stages as clouds.
type Sky struct {
	// Box is empty, or the images toward +X, -X, +Y, -Y, +Z and -Z.
	Box         []int   `json:"box"`
	CloudHeight float64 `json:"cloudHeight"`
}

// Fog hides a surface by the square root of the share of Depth that the view of it runs through fog.
type Fog struct {
	Color [3]float64 `json:"color"`
	Depth float64    `json:"depth"`
	// Surface is a normal and a distance: the fog lies behind that plane. It is zero for fog all around.
	Surface [4]float64 `json:"surface"`
}

// The values of Stage.Image that are not in Scene.Images.
const (
	White    = -1
	Lightmap = -2
)

// Mapping says where a stage's texture coordinates come from.
type Mapping uint8

// Projected coordinates are the dot products of the position with Stage.Vectors.
const (
	Textured Mapping = iota
	Lightmapped
	Reflected
	Projected
)

// Stage is one layer of a material.
type Stage struct {
	// Image is an index of Scene.Images, White or Lightmap.
	Image   int           `json:"image"`
	Clamp   bool          `json:"clamp"`
	Mapping Mapping       `json:"mapping"`
	Vectors [2][3]float64 `json:"vectors"`
	Scale   [2]float64    `json:"scale"`
	// The image is multiplied by Color + ByVertex × the vertex colour.
	Color    [4]float32 `json:"color"`
	ByVertex [4]float32 `json:"byVertex"`
	// Lit also multiplies the colour, but not the alpha, by the surface's light.
	Lit bool `json:"lit"`
	// The stage is drawn only where alpha lies in Pass.
	Pass        [2]float32   `json:"pass"`
	Source      shader.Blend `json:"source"`
	Destination shader.Blend `json:"destination"`
	// Solid stages hide what is drawn later behind them, and the stages after them are drawn only where they are.
	Solid bool `json:"solid"`
}

// Shows reports whether an alpha passes the stage's test.
func (s *Stage) Shows(alpha float32) bool { return s.Pass[0] <= alpha && alpha <= s.Pass[1] }

// The engine's places in the drawing order.
const sortSky, sortOpaque, sortDecal, sortSeeThrough, sortBlended = 2, 3, 4, 5, 9

// maxStages is the engine's limit.
const maxStages = 8

type materialKey struct {
	shader      *shader.Shader
	lightmapped bool
	fog         int32
	styles      [mostStyles]uint8
}

// material reports false for what has nothing to draw, such as the bare surface of a fog or a heat haze.
func (b *builder) material(s *bsp.Surface, light surfaceLight, lightmapped bool) (int32, bool) {
	script := light.script
	if script.Fog != nil && len(script.Stages) == 0 && !script.SkyParms {
		return 0, false
	}
	key := materialKey{script, lightmapped, s.Fog, [mostStyles]uint8{bsp.NoStyle, bsp.NoStyle, bsp.NoStyle}}
	for i, layer := range light.styles {
		key.styles[i] = layer.style
	}
	if index, ok := b.materials[key]; ok {
		return index, true
	}
	m := Material{
		Name: cmp.Or(script.Original, script.Name), Styles: []int{}, Front: !script.BackSided || script.TwoSided, Back: script.BackSided || script.TwoSided,
		Decal: script.PolygonOffset, Lightmapped: lightmapped, Stages: []Stage{}, Fog: b.fog(s.Fog),
	}
	for _, stage := range b.stagesOf(script, lightmapped) {
		m.Stages = append(m.Stages, b.stage(&stage, lightmapped))
	}
	if len(m.Stages) == 0 && !script.SkyParms {
		return 0, false
	}
	if script.SkyParms {
		m.Sky, m.Fog = &Sky{Box: []int{}, CloudHeight: cmp.Or(script.CloudHeight, 512)}, nil
		for _, name := range script.SkyImages() {
			m.Sky.Box = append(m.Sky.Box, b.image(name))
		}
	}
	for _, layer := range light.styles {
		m.Styles = append(m.Styles, b.styleIndex(layer.style))
	}
	m.Sort = m.sort(script.Sort)
	b.materials[key] = int32(len(b.Materials))
	b.Materials = append(b.Materials, m)
	return b.materials[key], true
}

func (m *Material) sort(given float64) float64 {
	switch {
	case m.Sky != nil:
		return sortSky
	case given != 0:
		return given
	case m.Decal:
		return sortDecal
	case m.Opaque():
		return sortOpaque
	case m.Stages[0].Solid:
		return sortSeeThrough
	}
	return sortBlended
}

// stagesOf gives a shader without stages its image times its light, unless it is a sky.
func (b *builder) stagesOf(script *shader.Shader, lightmapped bool) []shader.Stage {
	if len(script.Stages) > 0 || script.SkyParms {
		return b.drawnStages(script)
	}
	light := shader.Stage{Source: shader.DstColor, Color: geom.V(1, 1, 1), Alpha: 1, Scale: [2]float64{1, 1}}
	texture := light
	texture.Source, texture.Images = shader.One, []string{cmp.Or(script.EditorImage, script.Name)}
	if !lightmapped {
		texture.RGBGen = "exactvertex"
		return []shader.Stage{texture}
	}
	light.Lightmap = true
	return []shader.Stage{texture, light}
}

// drawnStages returns the stages of a script that show, with a stage of its own for each glow map.
func (b *builder) drawnStages(script *shader.Shader) (stages []shader.Stage) {
	lightless := script.SkyParms || script.Compile.Has(game.VertexLit)
	hasLightStage := slices.ContainsFunc(script.Stages, func(s shader.Stage) bool { return s.Lightmap })
	for _, stage := range script.Stages {
		if stage.Invisible() {
			continue
		}
		// A stage that is coloured by its vertices has its light from them.
		byVertex := stage.RGBGen == "vertex" || stage.RGBGen == "exactvertex" || stage.RGBGen == "lightingdiffuse"
		stage.Lit = stage.Lit && !lightless && !hasLightStage && !byVertex
		stages = append(stages, stage)
		// A chequer in place of a missing glow map would wash out the whole surface.
		if b.Assets.Store().FindImage(stage.Glow) != nil {
			stages = append(stages, shader.Stage{
				Images: []string{stage.Glow}, Source: shader.One, Destination: shader.One, Color: geom.V(1, 1, 1), Alpha: 1,
				Clamp: stage.Clamp, TCGen: stage.TCGen, TCVectors: stage.TCVectors, Scale: stage.Scale,
			})
		}
	}
	return stages[:min(len(stages), maxStages)]
}

func (b *builder) stage(in *shader.Stage, lightmapped bool) Stage {
	out := Stage{
		Image: White, Clamp: in.Clamp, Vectors: [2][3]float64{in.TCVectors[0].Array(), in.TCVectors[1].Array()}, Scale: in.Scale,
		Pass: [2]float32{0, 1}, Source: in.Source, Destination: in.Destination, Solid: in.DepthWrite || in.Opaque(), Lit: in.Lit,
	}
	switch {
	case in.Lightmap && lightmapped:
		out.Image, out.Mapping = Lightmap, Lightmapped
	case len(in.Images) > 0:
		out.Image = b.image(in.Images[0])
		out.Mapping = map[string]Mapping{"lightmap": Lightmapped, "environment": Reflected, "vector": Projected}[in.TCGen]
	}
	const half, step = 0.5, 0.5 / 255
	if pass, ok := map[string][2]float32{"gt0": {step, 1}, "lt128": {0, half}, "ge128": {half, 1}}[in.AlphaTest]; ok {
		out.Pass = pass
	}
	alphaGen := in.AlphaGen
	if alphaGen == "" && in.RGBGen == "vertex" {
		alphaGen = "vertex"
	}
	for i := range 3 {
		out.Color[i], out.ByVertex[i] = generated(in.RGBGen, in.Color.At(i))
	}
	out.Color[3], out.ByVertex[3] = generated(alphaGen, in.Alpha)
	return out
}

// generated returns one channel of an rgbGen or alphaGen.
func generated(kind string, value float64) (constant, byVertex float32) {
	switch kind {
	case "vertex", "exactvertex", "lightingdiffuse":
		return 0, 1
	case "oneminusvertex":
		return 1, -1
	case "lightingspecular", "portal": // a highlight is mostly absent, and a portal's veil mostly thin
		return 0.1, 0
	}
	return float32(min(max(value, 0), 1)), 0
}

func (b *builder) image(name string) int {
	key := strings.ToLower(name)
	if _, ok := b.images[key]; !ok {
		b.images[key] = len(b.Images)
		b.Images = append(b.Images, name)
	}
	return b.images[key]
}

func (b *builder) fog(index int32) *Fog {
	if index < 0 || int(index) >= len(b.Fogs) {
		return nil
	}
	volume := b.Fogs[index]
	parms := b.Assets.Shader(volume.Shader).Fog
	if parms == nil {
		return nil
	}
	fog := &Fog{Color: parms.Color.Array(), Depth: max(parms.Opaque, 1)}
	if volume.Brush < 0 || int(volume.Brush) >= len(b.Brushes) {
		return fog
	}
	if sides := b.File.Brushes[volume.Brush].Sides; volume.VisibleSide >= 0 && volume.VisibleSide < sides.Count {
		p := b.Planes[b.File.Sides[sides.First+volume.VisibleSide].Plane]
		fog.Surface = [4]float64{float64(p.Normal[0]), float64(p.Normal[1]), float64(p.Normal[2]), float64(p.Dist)}
	}
	return fog
}
