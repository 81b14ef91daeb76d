package verify

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// curveSlack is how far, in map units, a compiler's flat version of a patch may be from the curve.
const curveSlack = 8

// A listing follows one surface down the tree.
type listing struct {
	*checker
	surface int32
	// normal is that of the triangle that is being clipped.
	normal geom.Vec
	// A piece must be this far past a plane to count as being there.
	slack   float64
	arena   geom.Arena
	missing bool
}

// checkSurfaceListing finds pieces of the world that can be seen from a leaf that does not draw them.
func checkSurfaceListing(c *checker) {
	l := listing{checker: c}
	world := c.Models[0].Surfaces
	for l.surface = world.First; l.surface < world.End(); l.surface++ {
		s := &c.Surfaces[l.surface]
		l.missing, l.slack = false, geom.VerifySlack
		if s.Type == bsp.Patch {
			l.slack = curveSlack
		}
		for t := range query.Triangles(query.Mesh(c.File, s)) {
			l.arena.Reset()
			l.normal = t.Winding().AreaVector().Unit()
			query.Clip(c.Compiled, 0, t.Winding(), l.split, l.arrive)
		}
	}
}

// split gives each side of a plane the part of w that is clearly on it. A polygon in the plane goes to the side that it faces.
func (l *listing) split(w geom.Winding, plane geom.Plane) (front, back geom.Winding) {
	const parallel = 0.999
	switch on, facing := w.SideOf(plane, geom.OnPlane) == geom.On, plane.Normal.Dot(l.normal); {
	case l.missing:
		return nil, nil
	case on && facing > parallel:
		return w, nil
	case on && facing < -parallel:
		return nil, w
	}
	clearlyBehind := func(p geom.Plane) geom.Winding {
		return l.arena.Behind(w, geom.Plane{Normal: p.Normal, Dist: p.Dist - l.slack}, exact)
	}
	return clearlyBehind(plane.Flip()), clearlyBehind(plane)
}

func (l *listing) listedIn(leaf int32) bool {
	return slices.Contains(query.Part(l.LeafSurfaces, l.Leafs[leaf].Surfaces), l.surface)
}

func (l *listing) arrive(index int32, w geom.Winding) {
	// A piece that lies between two open leafs may be listed in either.
	if l.Leafs[index].Cluster < 0 || l.missing || l.listedIn(index) || !hasWidth(w) ||
		l.listedIn(l.LeafAt(w.Center().AddScaled(l.normal, -geom.VerifySlack))) {
		return
	}
	// A piece that a detail brush covers need not be drawn.
	eye := w.Center().AddScaled(l.normal, 1)
	if l.LeafAt(eye) == index && l.World.PointContents(eye.Array32())&bsp.ContentsSolid == 0 {
		l.missing = true
		if !l.isSkyboxCopy() {
			l.fail("bsp-face-unlisted", atPoint(eye), "leaf %d does not list surface %d, which reaches into it", index, l.surface)
		}
	}
}

// isSkyboxCopy reports whether the surface repeats an earlier one and is listed only where the sky
// shows. Such a copy is a backdrop, and the leafs that it happens to cross need not draw it.
func (l *listing) isSkyboxCopy() bool {
	s := &l.Surfaces[l.surface]
	sameST := func(a, b bsp.Vertex) bool { return a.ST == b.ST }
	if !slices.ContainsFunc(l.Surfaces[:l.surface], func(other bsp.Surface) bool {
		return l.Shaders[other.Shader].Name == l.Shaders[s.Shader].Name &&
			slices.EqualFunc(query.Part(l.Vertices, other.Vertices), query.Part(l.Vertices, s.Vertices), sameST)
	}) {
		return false
	}
	isSky := func(surface int32) bool { return query.Flagged(l.File, l.Surfaces[surface].Shader, bsp.SurfaceSky) }
	listed := false
	for i := range l.Leafs {
		if !l.listedIn(int32(i)) {
			continue
		}
		if !slices.ContainsFunc(query.Part(l.LeafSurfaces, l.Leafs[i].Surfaces), isSky) {
			return false
		}
		listed = true
	}
	return listed
}
