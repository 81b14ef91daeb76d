package surface

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// decals returns the parts of the model's triangles that lie in the prism of a _decal, with the
// decal's shader. They fade with depth.
func (b *builder) decals(pieces []piece, whole []Surface) []piece {
	if len(b.scene.Projectors) == 0 {
		return nil
	}
	receivers := slices.Clone(pieces)
	for i := range whole {
		s := &whole[i]
		if s.Type != bsp.Patch {
			receivers = append(receivers, piece{style: s.Style, vertices: s.Vertices, indices: s.Indices, plane: noPlane})
		} else if !s.CollisionOnly {
			mesh := s.grid().Tessellate(decalCurveError, mostPatchSteps)
			receivers = append(receivers, piece{style: s.Style, vertices: mesh.Vertices, indices: mesh.Triangles(), plane: noPlane})
		}
	}
	hits := b.decalHits(receivers)
	// Decals that overlap are drawn in the order of the map.
	slices.SortStableFunc(hits, func(x, y decalHit) int { return cmp.Compare(x.projector, y.projector) })
	marks := make([]piece, 0, len(hits))
	var triangulator triangulator
	for _, hit := range hits {
		mark := b.decalPiece(&b.scene.Projectors[hit.projector], hit.triangle, hit.part)
		mark.indices = withArea(mark.vertices, triangulator.triangles(mark.vertices, mark.normal))
		marks = append(marks, mark)
	}
	return slices.DeleteFunc(marks, func(p piece) bool { return len(p.indices) == 0 })
}

// A decalHit is the part of a triangle that lies in a projector.
type decalHit struct {
	projector int32
	triangle  *piece
	part      geom.Winding
}

// decalHits returns nil if they would make too many triangles.
func (b *builder) decalHits(receivers []piece) (hits []decalHit) {
	var near []int32
	reached := func(p *piece) bool {
		near = b.projectors.Search(near[:0], p.bounds().Moved(b.model.Origin))
		return len(near) > 0
	}
	for i := range receivers {
		receiver := &receivers[i]
		if s := receiver.style.Shader; s.Autosprite || s.Compile.Has(game.NoMarks|game.NoDraw|game.Sky) || !reached(receiver) {
			continue
		}
		for _, triangle := range receiver.triangles() {
			if !reached(triangle) {
				continue
			}
			for _, j := range near {
				projector := &b.scene.Projectors[j]
				part := b.partIn(projector, triangle)
				if part == nil {
					continue
				}
				if !b.spend(len(part)-2, projector.Place, "this _decal", "use fewer or smaller decals, or give detailed surfaces surfaceparm nomarks") {
					return nil
				}
				hits = append(hits, decalHit{j, triangle, part})
			}
		}
	}
	return hits
}

// partIn returns what a projector marks of a triangle, in the world's coordinates, or nil.
func (b *builder) partIn(projector *scene.Projector, triangle *piece) geom.Winding {
	w := triangleAt(triangle.vertices, triangle.indices)
	for i := range w {
		w[i] = w[i].Add(b.model.Origin)
	}
	for _, plane := range projector.Planes {
		w = w.Behind(plane, geom.SameDistance)
	}
	if w == nil || w.Tiny() || triangle.normal.Dot(projector.Planes[0].Normal) < -geom.SameNormal {
		return nil
	}
	return w
}

func (b *builder) decalPiece(projector *scene.Projector, triangle *piece, w geom.Winding) piece {
	mark := piece{style: b.style(projector.Shader, triangle.style.Owner, triangle.style.Fog, true), normal: triangle.normal, plane: triangle.plane}
	for _, p := range w {
		near, far := projector.Planes[0].Distance(p), projector.Planes[1].Distance(p)
		v := geom.Vertex{Position: p.Sub(b.model.Origin), Normal: triangle.normal, ST: projector.Texture.At(p), Color: scene.White()}
		v.Color[3] = 255 * far / (near + far)
		mark.vertices = append(mark.vertices, v)
	}
	return mark
}
