package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A piece is some triangles that face one way, waiting to be put in a surface.
type piece struct {
	style    *Style
	vertices []geom.Vertex
	indices  []int32
	normal   geom.Vec
	// plane is noPlane for triangles that may share a surface with others across a crease.
	plane scene.PlaneID
}

const noPlane scene.PlaneID = -1

func (p *piece) bounds() geom.Box { return geom.Grid{Vertices: p.vertices}.Bounds() }

func (b *builder) triangulate(regions []*region, points []geom.Vec) []piece {
	pieces := make([]piece, len(regions))
	each(b, len(regions), func(c *triangulator, i int) {
		f, outline := regions[i].face, regions[i].outline
		p := piece{style: f.style, normal: b.scene.Planes[f.plane].Normal, plane: f.plane, vertices: make([]geom.Vertex, len(outline))}
		for j, number := range outline {
			v := &p.vertices[j]
			v.Position, v.Normal, v.ST, v.Color = points[number], p.normal, f.texture.At(points[number]), scene.White()
			if f.alphas != nil {
				v.Color[3] = f.alphas[j]
			}
		}
		if f.style.Shader.NonPlanar || f.alphas != nil {
			p.plane = noPlane
		}
		switch s := f.style.Shader; {
		case s.Autosprite:
			b.makeSprite(&p, f.brush.Place())
		case emits(s) && len(outline) > 3:
			p.cutEmitter(f.winding)
		default:
			p.indices = c.triangles(p.vertices, p.normal)
		}
		placeTexture(p.vertices, p.style)
		pieces[i] = p
	})
	return slices.DeleteFunc(pieces, func(p piece) bool { return len(p.indices) == 0 })
}

// placeTexture applies a shader's tcMod, and moves the coordinates toward zero by whole repeats,
// where the engine's numbers are finest.
func placeTexture(vertices []geom.Vertex, style *Style) {
	span := geom.EmptyBox()
	for i := range vertices {
		st := &vertices[i].ST
		if mod := style.Shader.TCMod; mod != nil {
			st[0], st[1] = mod.Apply(st[0], st[1])
		}
		span = span.Add(geom.V(st[0], st[1], 0))
	}
	if style.Shader.GlobalTexture {
		return
	}
	s, t := math.Floor(span.Center().X), math.Floor(span.Center().Y)
	for i := range vertices {
		vertices[i].ST[0] -= s
		vertices[i].ST[1] -= t
	}
}
