package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/scene"
)

// decals returns the parts of the model's triangles that lie in the prism of a _decal, with the
// decal's shader. They fade with depth.
func (b *builder) decals(pieces []piece, whole []Surface) []piece {
	if len(b.scene.Projectors) == 0 {
		return nil
	}
	canvases := slices.Clone(pieces)
	for i := range whole {
		s := &whole[i]
		if s.Type != bsp.Patch {
			canvases = append(canvases, piece{style: s.Style, vertices: s.Vertices, indices: s.Indices, plane: noPlane})
		} else if !s.CollisionOnly {
			// The engine draws curves this finely by default.
			const engineError = 4
			mesh := s.grid().Tessellate(engineError, mostPatchSteps)
			canvases = append(canvases, piece{style: s.Style, vertices: mesh.Vertices, indices: mesh.Triangles(), plane: noPlane})
		}
	}
	index := geom.NewBoxTree(len(canvases), func(i int) geom.Box { return canvases[i].bounds().Moved(b.model.Origin) })
	var marks []piece
	var clipper clipper
	for i := range b.scene.Projectors {
		projector := &b.scene.Projectors[i]
		for _, j := range index.Search(nil, projector.Bounds) {
			canvas := &canvases[j]
			if s := canvas.style.Shader; s.Autosprite || s.Compile.Has(game.NoMarks|game.NoDraw|game.Sky) {
				continue
			}
			for _, triangle := range canvas.triangles() {
				if mark := b.mark(projector, triangle); len(mark.vertices) > 0 {
					mark.indices = withArea(mark.vertices, clipper.triangles(mark.vertices, mark.normal))
					marks = append(marks, mark)
				}
			}
		}
	}
	return slices.DeleteFunc(marks, func(p piece) bool { return len(p.indices) == 0 })
}

func (b *builder) mark(projector *scene.Projector, triangle *piece) piece {
	w := triangleAt(triangle.vertices, triangle.indices)
	for i := range w {
		w[i] = w[i].Add(b.model.Origin)
	}
	for _, plane := range projector.Planes {
		w = w.Behind(plane, geom.SameDistance)
	}
	if w == nil || w.Tiny() || triangle.normal.Dot(projector.Planes[0].Normal) < -geom.SameNormal {
		return piece{}
	}
	mark := piece{style: b.style(projector.Shader, triangle.style.Owner, triangle.style.Fog, true), normal: triangle.normal, plane: triangle.plane}
	for _, p := range w {
		near, far := projector.Planes[0].Distance(p), projector.Planes[1].Distance(p)
		v := geom.Vertex{Position: p.Sub(b.model.Origin), Normal: triangle.normal, ST: projector.Texture.At(p), Color: scene.White()}
		v.Color[3] = 255 * far / (near + far)
		mark.vertices = append(mark.vertices, v)
	}
	return mark
}
