package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// finish adds the copies that shaders and _celshader ask for, and applies the directives that edit vertices.
func (b *builder) finish(surfaces []Surface) []Surface {
	for i := range len(surfaces) {
		if b.budget.passed() {
			return nil
		}
		if s := surfaces[i].Shader; s.BackShader != "" || s.CloneShader != "" {
			surfaces = b.addCopies(surfaces, surfaces[i], nil)
		}
		if s := &surfaces[i]; s.celShader != nil && !s.CollisionOnly {
			surfaces = append(surfaces, b.copyOf(*s, s.celShader))
		}
	}
	each(b, len(surfaces), func(_ *struct{}, i int) {
		s := &surfaces[i]
		b.applyColorMods(s)
		if s.Shader.Invert {
			s.flip()
		}
		if offset := s.Shader.Offset; offset != 0 {
			for j := range s.Vertices {
				s.Vertices[j].Position = s.Vertices[j].Position.AddScaled(s.Vertices[j].Normal, offset)
			}
			s.Group = s.Group.Grow(math.Abs(offset))
			if bounds, world := s.Bounds(), (geom.Box{}).Grow(geom.MaxCoord); !world.Contains(bounds.Min) || !world.Contains(bounds.Max) {
				b.log.Errorf("out-of-bounds", diag.Line(s.Shader.File, s.Shader.Line), "use a smaller offset",
					"the q3map_offset of %s moves a surface beyond the edge of the world", s.Shader.Name)
			}
		}
		if s.Type != bsp.Planar || !s.flat() {
			s.Normal = geom.Vec{}
		}
	})
	foliage := b.foliage(surfaces)
	surfaces = append(b.addFur(surfaces), foliage...)
	// A patch that is not drawn still collides.
	return slices.DeleteFunc(surfaces, func(s Surface) bool { return s.Type != bsp.Patch && s.Shader.Compile.Has(game.NoDraw) })
}

// addCopies follows a chain of clone shaders, each of which may have a back shader.
func (b *builder) addCopies(surfaces []Surface, s Surface, chain []*shader.Shader) []Surface {
	if s.CollisionOnly || b.budget.passed() {
		return surfaces
	}
	if name := s.Shader.BackShader; name != "" {
		back := b.copyOf(s, b.assets.Shader(name))
		if !back.Shader.Invert {
			back.flip()
		}
		surfaces = append(surfaces, back)
	}
	chain = append(chain, s.Shader)
	if s.Shader.CloneShader != "" {
		if as := b.assets.Shader(s.Shader.CloneShader); !slices.Contains(chain, as) {
			clone := b.copyOf(s, as)
			return b.addCopies(append(surfaces, clone), clone, chain)
		}
	}
	return surfaces
}

func (b *builder) copyOf(s Surface, as *shader.Shader) Surface {
	b.spend(s.triangleCount(), s.Owner.Place(), "the copies in "+as.Name, "use _celshader, q3map_backShader and q3map_cloneShader on simpler surfaces")
	s.Style = b.style(as, s.Owner, s.Fog, s.Type != bsp.TriangleSoup)
	s.Vertices = slices.Clone(s.Vertices)
	return s
}

func (s *Surface) flip() {
	s.Normal = s.Normal.Neg()
	for i := range s.Vertices {
		s.Vertices[i].Normal = s.Vertices[i].Normal.Neg()
	}
	if s.isSprites() {
		// The indices must stay as they are, so the ends of each short edge change places.
		for ends := range slices.Chunk(s.Vertices, 2) {
			slices.Reverse(ends)
		}
		return
	}
	s.Indices = slices.Clone(s.Indices)
	slices.Reverse(s.Indices)
	for y := range s.Height {
		slices.Reverse(s.Vertices[y*s.Width:][:s.Width])
	}
}

// flat reports whether the engine may cull the whole surface by its Normal.
func (s *Surface) flat() bool {
	plane := geom.Plane{Normal: s.Normal, Dist: s.Normal.Dot(s.Vertices[0].Position)}
	for i := range s.Vertices {
		if math.Abs(plane.Distance(s.Vertices[i].Position)) > flatSlack {
			return false
		}
	}
	for corners := range slices.Chunk(s.Indices, 3) {
		if triangleAt(s.Vertices, corners).AreaVector().Dot(s.Normal) <= 0 {
			return false
		}
	}
	return true
}
