package writer

import (
	"cmp"
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/surface"
	"github.com/gobsp/gobsp/stage"
)

// Assemble makes the surfaces that the engine draws, and numbers them, the brushes and the tree as a
// file does. It reports every limit of the game that is passed.
func Assemble(ctx context.Context, env stage.Env, tree stage.Tree) (stage.Geometry, error) {
	result, err := handover.Run(ctx, env, tree, assemble)
	return stage.Geometry(result), err
}

// assemble returns a Geometry without a File after an error in the map.
func assemble(ctx context.Context, env *handover.Env, in *space.Partition) (*handover.Geometry, error) {
	s, tree, log := in.Scene, in.Tree, env.Log
	g := &handover.Geometry{Placements: s.Placements, Leak: tree.Leak}
	if tree.Nodes == nil {
		return g, diag.ErrReported
	}
	var surfaces *surface.Set
	var planes *planeTable
	var err error
	env.Pool.Both(func() { surfaces, err = surface.Build(ctx, env, s, tree) }, func() { planes = newPlaneTable(s, tree) })
	if surfaces == nil {
		return g, err
	}
	a := &assembler{file: &bsp.File{Format: s.Game.Format, Planes: planes.records}, scene: s, planes: planes, shaders: map[bsp.Shader]int32{}}
	a.reserve(surfaces)
	a.addTree(tree, surfaces.Models[0])
	for i := range s.Models {
		a.addModel(&s.Models[i], surfaces.Models[i])
	}
	if err := par.ForSmall(ctx, env.Pool, len(a.sources), func(_ *struct{}, i int) { a.fillSurface(i) }); err != nil {
		return g, err
	}
	a.addFlareStyles()
	for _, fog := range surfaces.Fogs {
		a.addFog(fog)
	}
	if len(a.file.Shaders) == 0 {
		a.shader(bsp.Shader{Name: bevelShader})
	}
	checkLimits(s, surfaces, log)
	if err := log.Err(); err != nil {
		return g, err
	}
	g.File, g.Notes, g.Portals = a.file, a.notes, tree.Portals
	g.Images = env.Assets.Store().EmbeddedImages(a.file.Shaders)
	return g, nil
}

type assembler struct {
	file    *bsp.File
	notes   []handover.SurfaceNote
	scene   *scene.Scene
	shaders map[bsp.Shader]int32
	planes  *planeTable
	// sources has what each of the file's surfaces is made from.
	sources []*surface.Surface
	// These have quicker keys than shaders has.
	knownShaders map[*shader.Shader]int32
	knownBevels  map[bsp.SurfaceFlags]int32
}

func (a *assembler) reserve(surfaces *surface.Set) {
	var count, vertices, indices int
	for _, model := range surfaces.Models {
		count += len(model)
		for j := range model {
			vertices, indices = vertices+len(model[j].Vertices), indices+len(model[j].Indices)
		}
	}
	a.file.Surfaces, a.notes = make([]bsp.Surface, 0, count), make([]handover.SurfaceNote, 0, count)
	a.file.Vertices, a.file.Indices = make([]bsp.Vertex, 0, vertices), make([]int32, 0, indices)
	a.file.Sides = make([]bsp.Side, 0, len(a.planes.ofSides))
	a.knownShaders, a.knownBevels = map[*shader.Shader]int32{}, map[bsp.SurfaceFlags]int32{}
}

func (a *assembler) shader(s bsp.Shader) int32 {
	number, known := a.shaders[s]
	if !known {
		number = int32(len(a.file.Shaders))
		a.shaders[s], a.file.Shaders = number, append(a.file.Shaders, s)
	}
	return number
}

// recordOf returns a shader's record, under the name that the engine is to draw it by.
func recordOf(s *shader.Shader) bsp.Shader {
	return bsp.Shader{Name: cmp.Or(s.RemapShader, s.Name), Flags: s.Surface, Contents: s.Contents}
}

func (a *assembler) shaderOf(s *shader.Shader) int32 {
	number, known := a.knownShaders[s]
	if !known {
		number = a.shader(recordOf(s))
		a.knownShaders[s] = number
	}
	return number
}

func (a *assembler) addModel(model *scene.Model, surfaces []surface.Surface) {
	f := a.file
	record := bsp.Model{
		Surfaces: bsp.Range{First: int32(len(f.Surfaces)), Count: int32(len(surfaces))},
		Brushes:  bsp.Range{First: int32(len(f.Brushes)), Count: int32(len(model.Brushes))},
	}
	for i := range model.Brushes {
		a.addBrush(&model.Brushes[i])
	}
	bounds := model.GridBounds
	for i := range surfaces {
		a.addSurface(&surfaces[i])
		if len(f.Models) > 0 {
			bounds = bounds.Union(surfaces[i].Bounds())
		}
	}
	record.Min, record.Max = bounds.Min.Array32(), bounds.Max.Array32()
	if len(f.Models) > 0 {
		a.addModelLeaf(record, bounds)
	}
	f.Models = append(f.Models, record)
}

func (a *assembler) addFog(fog surface.Fog) {
	f := a.file
	record := bsp.Fog{Shader: fog.Brush.Shader.Name, Brush: int32(fog.Number), VisibleSide: int32(fog.VisibleSide)}
	if fog.Brush.FillsWorld && a.scene.Game.Engine.WantsFogWithoutBrush() {
		// The brush has served to tag the surfaces. Without contents, nothing in the game meets it.
		f.Brushes[fog.Number].Shader = a.shader(bsp.Shader{Name: bevelShader})
		record.Brush, record.VisibleSide = -1, -1
	}
	f.Fogs = append(f.Fogs, record)
}

// bevelShader is the name that q3map2 gives to bevels, which other tools know to pass over.
const bevelShader = "noshader"

func (a *assembler) shaderOfBevel(flags bsp.SurfaceFlags) int32 {
	number, known := a.knownBevels[flags]
	if !known {
		number = a.shader(bsp.Shader{Name: bevelShader, Flags: flags, Contents: a.scene.Game.Unmarked().Contents})
		a.knownBevels[flags] = number
	}
	return number
}

func (a *assembler) addBrush(brush *scene.Brush) {
	f := a.file
	first := len(f.Sides)
	for _, plane := range brush.Hull {
		side := bsp.Side{Plane: a.planes.ofSides[len(f.Sides)]}
		if plane.Side < 0 {
			side.Shader = a.shaderOfBevel(plane.Flags)
		} else {
			side.Shader = a.shaderOf(brush.Sides[plane.Side].Shader)
		}
		f.Sides = append(f.Sides, side)
	}
	record := bsp.Brush{Sides: bsp.Range{First: int32(first), Count: int32(len(brush.Hull))}, Shader: a.shaderOf(brush.Shader)}
	if brush.Number < 0 && !brush.Opaque() {
		// A model's collision is not drawn. This flag, which no game tests, tells light that it hides nothing.
		flagged := f.Shaders[record.Shader]
		flagged.Contents |= f.Format.Contents(bsp.ContentsTranslucent)
		record.Shader = a.shader(flagged)
	}
	f.Brushes = append(f.Brushes, record)
}

// addSurface leaves room for the vertices.
func (a *assembler) addSurface(s *surface.Surface) {
	f := a.file
	record := bsp.Surface{
		Shader: a.shaderOf(s.Shader), Fog: s.Fog, Type: s.Type, Lightmap: bsp.VertexLit,
		Vertices:   bsp.Range{First: int32(len(f.Vertices)), Count: int32(len(s.Vertices))},
		Indices:    bsp.Range{First: int32(len(f.Indices)), Count: int32(len(s.Indices))},
		PatchWidth: int32(s.Width), PatchHeight: int32(s.Height),
	}
	record.Vectors[2] = s.Normal.Array32()
	switch s.Type {
	case bsp.Patch:
		record.Vectors[0], record.Vectors[1] = s.Group.Min.Array32(), s.Group.Max.Array32()
	case bsp.Flare:
		record.Origin, record.Vectors[0] = s.Position.Array32(), s.Color.Array32()
	}
	if shader := recordOf(s.Shader); s.CollisionOnly {
		shader.Flags |= f.Format.SurfaceFlags(bsp.SurfaceNoDraw)
		record.Shader = a.shader(shader)
	} else if s.Original >= 0 && s.Type == bsp.Patch {
		// The enlarged copy would otherwise stand in the players' way.
		shader.Contents = 0
		record.Shader = a.shader(shader)
	}
	f.Vertices, a.sources = f.Vertices[:record.Vertices.End()], append(a.sources, s)
	f.Indices, f.Surfaces = append(f.Indices, s.Indices...), append(f.Surfaces, record)
	a.notes = append(a.notes, handover.SurfaceNote{
		Shader: s.Shader.Name, Entity: s.Owner.Shape, Parent: s.Original, SampleSize: s.SampleSize,
		CastShadows: s.CastShadows, ReceiveShadows: s.ReceiveShadows, Ambient: s.Ambient,
	})
}

// fillSurface converts the vertices of one of the file's surfaces.
func (a *assembler) fillSurface(number int) {
	from, into := a.sources[number].Vertices, a.file.Vertices[a.file.Surfaces[number].Vertices.First:]
	for i := range from {
		v := &from[i]
		into[i] = bsp.Vertex{
			Position: v.Position.Array32(), Normal: v.Normal.Array32(),
			ST: [2]float32{float32(v.ST[0]), float32(v.ST[1])}, Color: surface.ColorBytes(v.Color),
		}
	}
}
