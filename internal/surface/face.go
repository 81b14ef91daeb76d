package surface

import (
	"math"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A face is a convex part of a brush's side that is to be drawn.
type face struct {
	brush   *scene.Brush
	side    *scene.Side
	winding geom.Winding
	// plane is the side's own, or its opposite for the inside of a fog.
	plane scene.PlaneID
	fog   int32

	style   *Style
	texture *geom.Projection
	// alphas blend the layers of a terrain, corner by corner.
	alphas []float64
	// outline numbers the corners among those of the whole model.
	outline []int32
}

// cutToSize cuts the faces whose shader has a tessSize, along the multiples of that size.
func (b *builder) cutToSize(faces []face) []face {
	// A size that is far too small for its face would make pieces without end.
	const mostPieces = 1 << 14
	sizes := make([]float64, len(faces))
	for i := range faces {
		f := &faces[i]
		size := f.side.Shader.TessSize
		if size < 1 || f.side.Shader.Compile.Has(game.Sky) || f.side.Shader.Autosprite {
			continue
		}
		for f.winding.Area()/size/size > mostPieces || f.winding.Perimeter()/size > mostPieces {
			size += size
		}
		if size != f.side.Shader.TessSize {
			b.log.Warnf("too-many-pieces", f.brush.Place(), "raise the shader's tessSize, or make the face smaller",
				"the tessSize of %s would cut a face into over %d pieces, so %g is used", f.side.Shader.Name, mostPieces, size)
		}
		sizes[i] = size
		if !b.spend(int(2*f.winding.Area()/size/size+f.winding.Perimeter()/size), f.brush.Place(), "the tessSize of "+f.side.Shader.Name, "raise it") {
			return nil
		}
	}
	var arena geom.Arena
	for i, size := range sizes {
		if size == 0 {
			continue
		}
		f := faces[i]
		for j, w := range subdivide(&arena, nil, f.winding, size) {
			f.winding = w
			if j == 0 {
				faces[i] = f
			} else {
				faces = append(faces, f)
			}
		}
	}
	return faces
}

func subdivide(arena *geom.Arena, pieces []geom.Winding, w geom.Winding, size float64) []geom.Winding {
	bounds := w.Bounds()
	for axis := range 3 {
		cut := geom.Plane{Normal: geom.Axis(axis), Dist: float64(math.Round(bounds.Center().At(axis)/size) * size)}
		if front, back := arena.Split(w, cut, geom.OnPlane); front != nil && back != nil {
			return subdivide(arena, subdivide(arena, pieces, back, size), front, size)
		}
	}
	return append(pieces, w)
}

// styleFaces settles each face's shader and texture projection.
func (b *builder) styleFaces(faces []face) {
	type source struct {
		shader *shader.Shader
		owner  *scene.Owner
		fog    int32
	}
	known := map[source]*Style{}
	var last source
	for i := range faces {
		f := &faces[i]
		from := source{f.side.Shader, f.brush.Owner, f.fog}
		if from.shader.Indexed && from.owner.Terrain != nil {
			from.shader, f.winding, f.alphas = b.layTerrain(from.shader, from.owner, f.winding)
		}
		if i > 0 && from == last {
			f.style = faces[i-1].style
		} else {
			f.style, last = known[from], from
		}
		if f.style == nil {
			f.style = b.style(from.shader, from.owner, from.fog, true)
			known[from] = f.style
		}
		f.texture = &f.side.Texture
		if projection, own := b.projection(from.shader, from.owner); own {
			f.texture = new(projection)
		}
	}
}
