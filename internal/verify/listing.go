package verify

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// curveSlack is how far, in map units, a compiler's flat version of a patch may be from the curve.
const curveSlack = 8

// A listing follows one surface down the tree.
type listing struct {
	*checker
	surface int32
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
		c.eachTriangle(s, l.follow)
	}
}

func (l *listing) follow(triangle geom.Winding) {
	if !l.missing {
		l.arena.Reset()
		l.descend(0, triangle, triangle.AreaVector().Unit())
	}
}

func (l *listing) descend(node int32, w geom.Winding, normal geom.Vec) {
	const parallel = 0.999
	for w != nil && node >= 0 {
		n := &l.Nodes[node]
		plane := l.plane(n.Plane)
		facing := plane.Normal.Dot(normal)
		switch on := w.SideOf(plane, geom.OnPlane) == geom.On; {
		case on && facing > parallel:
			node = n.Children[0]
		case on && facing < -parallel:
			node = n.Children[1]
		default:
			l.descend(n.Children[0], l.beyond(w, plane.Flip()), normal)
			node, w = n.Children[1], l.beyond(w, plane)
		}
	}
	if w != nil {
		l.arrive(-1-node, w, normal)
	}
}

// beyond returns the part of w that is clearly behind a plane.
func (l *listing) beyond(w geom.Winding, plane geom.Plane) geom.Winding {
	plane.Dist -= l.slack
	return l.arena.Behind(w, plane, exact)
}

func (l *listing) listedIn(leaf int32) bool {
	return slices.Contains(part(l.LeafSurfaces, l.Leafs[leaf].Surfaces), l.surface)
}

func (l *listing) arrive(index int32, w geom.Winding, normal geom.Vec) {
	// A piece that lies between two open leafs may be listed in either.
	if l.Leafs[index].Cluster < 0 || l.missing || l.listedIn(index) || !thick(w) ||
		l.listedIn(l.leafAt(w.Center().AddScaled(normal, -geom.VerifySlack))) {
		return
	}
	// A piece that a detail brush covers need not be drawn.
	eye := w.Center().AddScaled(normal, 1)
	if l.leafAt(eye) == index && l.world.PointContents(eye.Array32())&bsp.ContentsSolid == 0 {
		l.missing = true
		if !l.isSkyboxCopy() {
			l.fail("bsp-face-unlisted", probing(eye), "leaf %d does not list surface %d, which reaches into it", index, l.surface)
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
			slices.EqualFunc(part(l.Vertices, other.Vertices), part(l.Vertices, s.Vertices), sameST)
	}) {
		return false
	}
	isSky := func(surface int32) bool { return l.Shaders[l.Surfaces[surface].Shader].Flags&bsp.SurfaceSky != 0 }
	listed := false
	for i := range l.Leafs {
		if !l.listedIn(int32(i)) {
			continue
		}
		if !slices.ContainsFunc(part(l.LeafSurfaces, l.Leafs[i].Surfaces), isSky) {
			return false
		}
		listed = true
	}
	return listed
}
