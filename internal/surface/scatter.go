package surface

import (
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// mostSites bounds the pieces that one model's surfaces are cut into for their surface models and foliage.
const mostSites = 1 << 23

// A site is a piece of a surface that may get a copy of a model.
type site struct {
	position, normal geom.Vec
	// alpha is from 0 to 1.
	alpha float64
	// dice are seeded by the position, so that an edit elsewhere changes nothing here.
	dice rand.PCG
}

// roll returns a number from 0 up to 1.
func (s *site) roll() float64 { return float64(float64(s.dice.Uint64()>>11) / (1 << 53)) }

func (s *site) between(ends [2]float64) float64 { return ends[0] + float64(s.roll()*(ends[1]-ends[0])) }

// A siteWalk visits the sites of one line of a shader.
type siteWalk struct {
	*builder
	shader  *shader.Shader
	line    int
	density float64
	// visit returns false to end the walk.
	visit func(*site) bool
}

// triangle halves the longest edge until none is longer than the density. It reports whether to go on.
func (w *siteWalk) triangle(t [3]geom.Vertex) bool {
	edge, longest := 0, 0.0
	for i := range t {
		if length := t[i].Position.Sub(t[(i+1)%3].Position).Len(); length > longest {
			edge, longest = i, length
		}
	}
	if longest > w.density {
		other, middle := t, t[edge].Lerp(t[(edge+1)%3], 0.5)
		t[edge], other[(edge+1)%3] = middle, middle
		return w.triangle(t) && w.triangle(other)
	}
	w.sites++
	if w.sites == mostSites+1 {
		w.log.Errorf("too-many-pieces", diag.Line(w.shader.File, w.shader.Line), "raise the density, and the odds with it",
			"the surface models and foliage of %s cut surfaces into over %d pieces, which is the limit", w.shader.Name, mostSites)
	}
	center := t[0].Lerp(t[1], 0.5).Lerp(t[2], 1.0/3)
	s := site{position: center.Position, normal: center.Normal.Unit(), alpha: center.Color[3] / 255}
	for _, x := range [4]float64{s.position.X, s.position.Y, s.position.Z, float64(w.line)} {
		s.dice.Seed(s.dice.Uint64(), uint64(int64(math.Round(x/geom.VertexGrid))))
	}
	return w.sites <= mostSites && w.visit(&s)
}

func (w *siteWalk) mesh(vertices []geom.Vertex, indices []int32) bool {
	for c := range slices.Chunk(indices, 3) {
		if !w.triangle([3]geom.Vertex{vertices[c[0]], vertices[c[1]], vertices[c[2]]}) {
			return false
		}
	}
	return true
}

// scatteredModel returns the model that a line of a shader names, or nil after a warning.
func (b *builder) scatteredModel(s *shader.Shader, name string) *model.Model {
	m, err := b.assets.Model(name, 0)
	switch at := diag.Line(s.File, s.Line); {
	case errors.Is(err, fs.ErrNotExist):
		b.log.Warnf("missing-model", at, "check the name, or give the folder or pk3 that holds it with --assets",
			"the model %s is not found, so it is left out", name)
	case err != nil:
		b.log.Warnf("bad-model", at, "export it as glTF 2, in a .glb or .gltf file", "the model %s is left out: %v", name, err)
	}
	return m
}

// scatteredShader returns the shader of such a model's mesh.
func (b *builder) scatteredShader(on *shader.Shader, mesh *model.Mesh) *shader.Shader {
	s, at := b.assets.Shader(mesh.Material), diag.Line(on.File, on.Line)
	if _, _, found := b.assets.TextureSize(s); !found {
		b.log.Warnf("missing-texture", at, "check the name, or give the folder or pk3 that holds it with --assets", "%s has no image", s.Name)
	}
	if s.ClipModel {
		b.log.Warnf("unsupported-directive", at, "place the solid models as misc_model",
			"%s has q3map_clipModel, but the models that %s scatters do not collide", s.Name, on.Name)
	}
	return s
}

// surfaceModels returns the meshes that q3map_surfaceModel puts on the faces, the patches and the misc_models.
func (b *builder) surfaceModels(faces []face) []scene.Mesh {
	var meshes []scene.Mesh
	for i := range faces {
		f := &faces[i]
		if s := f.side.Shader; len(s.SurfaceModels) > 0 || s.Indexed {
			corners := make([]geom.Vertex, len(f.winding))
			for j, p := range f.winding {
				corners[j] = geom.Vertex{Position: p, Normal: b.scene.Planes[f.plane].Normal, Color: scene.White()}
			}
			s = b.inTerrain(s, f.brush.Owner, corners)
			vertices, indices := fan(corners)
			meshes = b.strew(meshes, s, f.brush.Owner, vertices, indices)
		}
	}
	for _, patch := range b.model.Patches {
		if s := patch.Shader; len(s.SurfaceModels) > 0 || s.Indexed {
			patch.Controls.Vertices = slices.Clone(patch.Controls.Vertices)
			s = b.inTerrain(s, patch.Owner, patch.Controls.Vertices)
			curve := patchMesh(patch.Controls, nil, scatterPatchError)
			meshes = b.strew(meshes, s, patch.Owner, curve.vertices, curve.indices)
		}
	}
	for _, mesh := range b.model.Meshes {
		meshes = b.strew(meshes, mesh.Shader, mesh.Owner, mesh.Vertices, mesh.Indices)
	}
	return meshes
}

// fan makes triangles about a polygon's centre.
func fan(corners []geom.Vertex) (vertices []geom.Vertex, indices []int32) {
	center, n := corners[0], len(corners)
	for i := range n {
		center = center.Lerp(corners[i], 1/float64(i+1))
		indices = append(indices, int32(n), int32(i), int32((i+1)%n))
	}
	return append(corners, center), indices
}

// strew appends the surface models of some triangles.
func (b *builder) strew(meshes []scene.Mesh, on *shader.Shader, owner *scene.Owner, vertices []geom.Vertex, indices []int32) []scene.Mesh {
	for line, asked := range on.SurfaceModels {
		source := b.scatteredModel(on, asked.Model)
		if source == nil {
			continue
		}
		shaders, triangles := make([]*shader.Shader, len(source.Meshes)), 0
		for i, mesh := range source.Meshes {
			shaders[i], triangles = b.scatteredShader(on, &mesh), triangles+max(len(mesh.Indexes), len(mesh.Vertices))/3
		}
		walk := siteWalk{b, on, line, asked.Density, func(s *site) bool {
			if s.roll() >= asked.Odds*s.alpha {
				return true
			}
			if !b.spend(triangles, diag.Line(on.File, on.Line), "the q3map_surfaceModel of "+on.Name, "lower its odds, or use a simpler model") {
				return false
			}
			place := s.placeOf(asked)
			for i, part := range source.Meshes {
				mesh := scene.Mesh{Owner: owner, Shader: shaders[i], Lightmapped: shaders[i].ForceMeta}
				mesh.Vertices, mesh.Indices = part.Placed(place)
				if b.inWorld(on, mesh.Vertices) {
					meshes = append(meshes, mesh)
				}
			}
			return true
		}}
		walk.mesh(vertices, indices)
	}
	return meshes
}

func (s *site) placeOf(m shader.SurfaceModel) geom.Transform {
	const leastScale = 1.0 / 1024
	scale := max(s.between(m.Scale), leastScale)
	place := geom.NewTransform(geom.V(scale, scale, scale), 0, s.between(m.Yaw), 0, s.position)
	if m.Oriented && s.normal != (geom.Vec{}) {
		_, across := geom.PrimitiveAxes(s.normal)
		tilt := geom.Affine{Axes: [3]geom.Vec{across, s.normal.Cross(across), s.normal}}
		for i, axis := range place.Axes {
			place.Axes[i] = tilt.Vector(axis)
		}
	}
	return place
}

// inWorld reports an error if a shader has put some vertices beyond the edge of the world.
func (b *builder) inWorld(cause *shader.Shader, vertices []geom.Vertex) bool {
	bounds, world := geom.Grid{Vertices: vertices}.Bounds(), geom.Box{}.Grow(geom.MaxCoord)
	if world.Contains(bounds.Min) && world.Contains(bounds.Max) {
		return true
	}
	b.log.Errorf("out-of-bounds", diag.Line(cause.File, cause.Line), "use a smaller scale or offset",
		"the fur, foliage or surface models of %s reach beyond the edge of the world", cause.Name)
	return false
}
