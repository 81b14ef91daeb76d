package diff

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// samePlace is how far apart, in map units, two builds may draw one surface.
const samePlace = 1

// A surfaceInfo holds what the triangles of one surface share.
type surfaceInfo struct {
	owner       *owner
	shader, fog string
	sky         bool
	// page and directions are nil where the file has no lightmap, or no deluxe page, for the surface.
	page, directions *page
}

// A styledTriangle is a triangle with the lightmap coordinates and colours of one of its further layers of light.
type styledTriangle struct {
	query.Triangle
	style uint8
	// page is nil for vertex colours.
	page *page
}

// A triangle is a piece of a drawn surface, in the space of its model.
type triangle struct {
	*surfaceInfo
	query.Triangle
	normal geom.Vec
	area   float64
	styled []styledTriangle
}

// samplePoints returns the middle and a place near each corner, so that even a tiny triangle is sampled.
func (t *triangle) samplePoints() [4]geom.Vertex {
	return [4]geom.Vertex{t.Blend(1.0/3, 1.0/3), t.Blend(0.05, 0.05), t.Blend(0.9, 0.05), t.Blend(0.05, 0.9)}
}

// vertexAt returns the vertex at a place, and false if the place is not on the triangle.
func (t *triangle) vertexAt(p geom.Vec) (geom.Vertex, bool) {
	const edgeSlack = 0.01
	u, v := t.Weights(p)
	if !(u >= -edgeSlack && v >= -edgeSlack && u+v <= 1+edgeSlack && math.Abs(p.Sub(t.Triangle[0].Position).Dot(t.normal)) <= samePlace) {
		return geom.Vertex{}, false
	}
	return t.Blend(u, v), true
}

// A drawing is all that one build draws.
type drawing struct {
	triangles []triangle
	index     *geom.BoxTree
}

func (b *build) draw() drawing {
	var all []triangle
	// With deluxe pages, each lightmap is followed by a page of directions that no surface names.
	deluxe := len(b.pages)%2 == 0 && !slices.ContainsFunc(b.Surfaces, func(s bsp.Surface) bool { return s.Lightmap%2 == 1 })
	for model, m := range b.Models {
		for i := m.Surfaces.First; i < m.Surfaces.End(); i++ {
			if s := &b.Surfaces[i]; !query.Flagged(b.File, s.Shader, bsp.SurfaceNoDraw) {
				all = b.appendTriangles(all, i, b.infoOf(i, model, deluxe))
			}
		}
	}
	return drawing{all, geom.NewBoxTree(len(all), func(i int) geom.Box { return all[i].Winding().Bounds().Grow(samePlace) })}
}

func (b *build) infoOf(surface int32, model int, deluxe bool) *surfaceInfo {
	s := &b.Surfaces[surface]
	shader := b.Shaders[s.Shader]
	l := &surfaceInfo{owner: &b.owners[model], shader: strings.ToLower(shader.Name), sky: query.Flagged(b.File, s.Shader, bsp.SurfaceSky)}
	if s.Fog >= 0 && int(s.Fog) < len(b.Fogs) {
		l.fog = strings.ToLower(b.Fogs[s.Fog].Shader)
	}
	l.page = b.drawnPage(b.scriptedLight(surface).Steady, s)
	if deluxe && b.pageOf(s) != nil {
		l.directions = &b.pages[s.Lightmap+1]
	}
	return l
}

func (b *build) appendTriangles(all []triangle, surface int32, l *surfaceInfo) []triangle {
	// A triangle that is narrower than this, in map units, has no trustworthy facing.
	const sliver = 0.02
	first := len(all)
	for corners := range query.Triangles(query.Mesh(b.File, &b.Surfaces[surface])) {
		outline := corners.Winding()
		all = append(all, triangle{l, corners, outline.AreaVector().Unit(), outline.Area(), nil})
	}
	for _, layer := range b.layers {
		style, s, t := layer.SurfaceStyle(surface, l.page != nil), &layer.Surfaces[surface], first
		if style == bsp.NoStyle {
			break
		}
		for corners := range query.Triangles(query.Mesh(layer.File, s)) {
			all[t].styled = append(all[t].styled, styledTriangle{corners, style, b.pageOf(s)})
			t++
		}
	}
	for _, style := range b.scriptedLight(surface).Styles {
		page := b.drawnPage(style.LightImage, &b.Surfaces[surface])
		for t := first; page != nil && t < len(all); t++ {
			corners := all[t].Triangle
			for i := range corners {
				corners[i].Lightmap[0] += style.Shift[0]
				corners[i].Lightmap[1] += style.Shift[1]
			}
			all[t].styled = append(all[t].styled, styledTriangle{corners, style.Style, page})
		}
	}
	kept := slices.DeleteFunc(all[first:], func(t triangle) bool { return !(t.area > sliver*t.Winding().Perimeter()/4) })
	return all[:first+len(kept)]
}

// A finder looks up the places of one build in the drawing of the other.
type finder struct {
	drawing
	near []int32
}

// counterparts yields the triangles that are at a place of t, in the same entity and facing the same
// way, each with its vertex there.
func (f *finder) counterparts(t *triangle, p geom.Vec) iter.Seq2[*triangle, geom.Vertex] {
	return func(yield func(*triangle, geom.Vertex) bool) {
		f.near = f.index.Search(f.near[:0], geom.Box{Min: p, Max: p})
		for _, i := range f.near {
			other := &f.triangles[i]
			if other.normal.Dot(t.normal) < 0.5 || other.owner.key != t.owner.key {
				continue
			}
			if v, on := other.vertexAt(p); on && !yield(other, v) {
				return
			}
		}
	}
}
