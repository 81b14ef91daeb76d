// Package level is the light stage's view of a .bsp: its surfaces as triangles in world space, and
// the solid and open space around them.
package level

import (
	"context"
	"fmt"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
)

// Level is a .bsp with what light must know about it. Only Smooth changes it.
type Level struct {
	File     *bsp.File
	Assets   *asset.Library
	Surfaces []Surface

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
	// Model is 0 for the world. Offset takes the model's coordinates to the world's.
	Model  int
	Offset geom.Vec
	Mesh
}

// Lit reports whether the surface is drawn in the world, rather than hidden or copied into the sky.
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
func New(ctx context.Context, in *handover.LightInput, assets *asset.Library, pool par.Pool) (*Level, error) {
	file, notes := in.File, in.Notes
	if len(notes) != len(file.Surfaces) {
		return nil, fmt.Errorf("there are notes on %d surfaces, but the level has %d: run the bsp stage again", len(notes), len(file.Surfaces))
	}
	l := &Level{File: file, Assets: assets, Surfaces: make([]Surface, len(notes)), hasFarPlane: in.HasFarPlane}
	for _, s := range file.Shaders {
		l.shaders = append(l.shaders, assets.Shader(s.Name))
	}
	for _, p := range file.Planes {
		l.planes = append(l.planes, geom.Plane{Normal: geom.FromArray(p.Normal), Dist: float64(p.Dist)})
	}
	for i := range l.Surfaces {
		record, note := &file.Surfaces[i], &notes[i]
		l.Surfaces[i] = Surface{Record: record, Note: note, Shader: l.shaders[record.Shader]}
		if note.Shader != "" && note.Shader != file.Shaders[record.Shader].Name {
			l.Surfaces[i].Shader = assets.Shader(note.Shader)
		}
	}
	for m, model := range file.Models {
		for i := model.Surfaces.First; i < model.Surfaces.End(); i++ {
			l.Surfaces[i].Model, l.Surfaces[i].Offset = m, in.Origins[m]
		}
	}
	const chunk = 64
	return l, pool.For(ctx, 1+(len(notes)+chunk-1)/chunk, func(job int) {
		if job == 0 {
			l.findObstacles()
			return
		}
		for i := (job - 1) * chunk; i < min(job*chunk, len(notes)); i++ {
			l.buildMesh(&l.Surfaces[i])
		}
	})
}
