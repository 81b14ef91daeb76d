// Package level is the light stage's view of a .bsp: its surfaces as triangles in world space, and
// the solid and open space around them.
package level

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
)

// Geometry is the surfaces and solids of a .bsp. It never changes once it is made.
type Geometry struct {
	File     *bsp.File
	Assets   *asset.Library
	Surfaces []Surface
	// Visibility is empty but in what WithVisibility returns.
	Visibility bsp.Visibility

	hasFarPlane bool
	// shaders has the script of each entry of File.Shaders.
	shaders   []*shader.Shader
	planes    []geom.Plane
	obstacles []Obstacle
	nearby    *geom.BoxTree
}

// Surface is a surface of the file, ready to be lit and to cast shadows.
type Surface struct {
	Record *bsp.Surface
	Note   *handover.SurfaceNote
	Shader *shader.Shader
	// Drawn is the shader that the engine draws, which differs after a q3map_remapShader.
	Drawn *shader.Shader
	// PageSize is the side of the page that its lightmap goes on.
	PageSize int
	// NormalImage is nil unless the shader has one.
	NormalImage *image.NRGBA
	// Model is 0 for the world. Offset takes the model's coordinates to the world's.
	Model  int
	Offset geom.Vec
	Mesh
}

// Lit reports whether the surface takes light. One that is hidden, or is a copy in the sky of a _skybox room, has no
// mesh.
func (s *Surface) Lit() bool { return len(s.Triangles) > 0 }

// Sky reports whether the surface is a window on the sky.
func (s *Surface) Sky() bool { return s.Shader.Compile.Has(game.Sky) }

// Plane returns the normal of a brush face, or zero for a surface that is not known to be flat.
func (s *Surface) Plane() geom.Vec {
	if s.Record.Type != bsp.Planar {
		return geom.Vec{}
	}
	return geom.FromArray(s.Record.Vectors[2])
}

// New prepares a file that has passed Validate.
func New(ctx context.Context, env *handover.Env, in *handover.LightInput) (*Geometry, error) {
	file, notes, assets := in.File, in.Notes, env.Assets
	if len(notes) != len(file.Surfaces) {
		return nil, fmt.Errorf("there are notes on %d surfaces, but the level has %d: run the bsp stage again", len(notes), len(file.Surfaces))
	}
	g := &Geometry{File: file, Assets: assets, Surfaces: make([]Surface, len(notes)), hasFarPlane: in.HasFarPlane}
	for _, s := range file.Shaders {
		g.shaders = append(g.shaders, assets.Shader(s.Name))
	}
	for i := range file.Planes {
		g.planes = append(g.planes, g.compiled().Plane(int32(i)))
	}
	for i := range g.Surfaces {
		record, note := &file.Surfaces[i], &notes[i]
		if in.Options.OnlyStructure {
			note = new(*note)
			note.CastShadows = 0
		}
		g.Surfaces[i] = Surface{Record: record, Note: note, Shader: g.shaders[record.Shader], Drawn: g.shaders[record.Shader], PageSize: in.Options.PageSize}
		if note.Shader != "" && note.Shader != file.Shaders[record.Shader].Name {
			g.Surfaces[i].Shader = assets.Shader(note.Shader)
		}
	}
	g.readNormalImages(env.Log)
	// The pages that an engine loads from beside the file by itself are large enough, and need no shaders.
	if !in.Options.PagesOutside(file.Format) || !assets.Game().Light.ExternalPages {
		for i := range g.Surfaces {
			g.Surfaces[i].PageSize = cmp.Or(g.Surfaces[i].Shader.PageSize, in.Options.PageSize)
		}
	}
	for m, model := range file.Models {
		for i := model.Surfaces.First; i < model.Surfaces.End(); i++ {
			g.Surfaces[i].Model, g.Surfaces[i].Offset = m, in.Origins[m]
		}
	}
	var err error
	interrupt := env.Pool.Do(ctx, g.findObstacles, func() { err = g.EachSurface(ctx, env.Pool, func(i int32) { g.buildMesh(&g.Surfaces[i]) }) })
	if in.Options.ShadeAngle > 0 {
		g.smoothNormals(in.Options.ShadeAngle)
	}
	return g, cmp.Or(interrupt, err)
}

func (g *Geometry) readNormalImages(log *diag.Log) {
	images := map[*shader.Shader]*image.NRGBA{}
	for i := range g.Surfaces {
		s := g.Surfaces[i].Shader
		if s.NormalImage == "" {
			continue
		}
		if _, read := images[s]; !read {
			images[s] = nil
			if pixels, found := g.Assets.Image(s.NormalImage); found {
				images[s] = pixels
			} else {
				log.Warnf("missing-image", diag.Line(s.File, s.Line), "add it, or name its folder or pk3 with --assets",
					"the normal image %s is missing, so %s is lit as if it were smooth", s.NormalImage, s.Name)
			}
		}
		g.Surfaces[i].NormalImage = images[s]
	}
}

// EachSurface calls visit, on several threads, with the index of each surface.
func (g *Geometry) EachSurface(ctx context.Context, pool par.Pool, visit func(surface int32)) error {
	const chunk = 64
	return pool.For(ctx, (len(g.Surfaces)+chunk-1)/chunk, func(job int) {
		for i := job * chunk; i < min((job+1)*chunk, len(g.Surfaces)); i++ {
			visit(int32(i))
		}
	})
}

// WithVisibility returns a copy that knows what each cluster may see.
func (g *Geometry) WithVisibility(visibility bsp.Visibility) *Geometry {
	seeing := *g
	seeing.Visibility = visibility
	return &seeing
}

// compiled lends the file to package query. It has no collision world, which would be slow to build.
func (g *Geometry) compiled() query.Compiled { return query.Compiled{File: g.File} }
