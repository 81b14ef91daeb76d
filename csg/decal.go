package csg

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

func (b *builder) decalMesh(patch *scene.Patch) geom.Grid {
	return patch.Controls.Tessellate(b.scene.Game.PatchError, mostDecalSteps)
}

// countDecals reports whether the map is still within its limit with the triangles of all its decals.
func (b *builder) countDecals() bool {
	for i := range b.entities {
		e := &b.entities[i]
		for j := 0; e.Class == "_decal" && j < len(e.patches) && b.triangles <= scene.MaxTriangles; j++ {
			mesh := b.decalMesh(&e.patches[j])
			b.triangles += 2 * (mesh.Width - 1) * (mesh.Height - 1)
			if b.triangles > scene.MaxTriangles {
				scene.RefuseTriangles(b.log, e.patches[j].Place(), "the patch of this _decal", "use fewer decals, or flat patches of 3 by 3 points")
			}
		}
	}
	return b.triangles <= scene.MaxTriangles
}

// addDecal makes a projector of each triangle of a _decal's patches, as deep as its target is far.
func (b *builder) addDecal(e *part) {
	place, patches, origin := e.Place(), e.patches, e.Origin
	if e.Target == nil || len(patches) == 0 {
		b.log.Warnf("incomplete-decal", place, "make it of patches, and aim it at an info_null behind the surface to mark",
			"a _decal needs a patch and a target, so it is left out")
		return
	}
	target := e.Target.In(b.scene.Placements.Shapes)
	if origin == (geom.Vec{}) {
		origin = boundsOf(nil, patches).Center()
	}
	for _, patch := range patches {
		mesh := b.decalMesh(&patch)
		for corners := range slices.Chunk(mesh.Triangles(), 3) {
			triangle := [3]geom.Vertex{mesh.Vertices[corners[0]], mesh.Vertices[corners[1]], mesh.Vertices[corners[2]]}
			if projector, ok := newProjector(patch.Shader, triangle, target.Sub(origin)); ok {
				projector.Place = place
				b.scene.Projectors = append(b.scene.Projectors, projector)
			}
		}
	}
}

func newProjector(s *shader.Shader, corners [3]geom.Vertex, depth geom.Vec) (scene.Projector, bool) {
	top := geom.Winding{corners[0].Position, corners[1].Position, corners[2].Position}
	if top.AreaVector().Dot(depth) > 0 {
		corners[1], corners[2], top[1], top[2] = corners[2], corners[1], top[2], top[1]
	}
	first, second := top[1].Sub(top[0]), top[2].Sub(top[0])
	volume := first.Dot(second.Cross(depth))
	p := scene.Projector{Shader: s, Bounds: top.Bounds()}
	if math.Abs(volume) < geom.OnPlane {
		return p, false
	}
	p.Bounds = p.Bounds.Union(p.Bounds.Moved(depth))
	for i, points := range prism(top, depth) {
		p.Planes[i], _ = geom.PlaneThrough(points[0], points[1], points[2])
	}
	// Each coordinate changes along the triangle's edges as its corners say, and not at all in depth.
	for i := range p.Texture.Axes {
		start := corners[0].ST[i]
		axis := second.Cross(depth).Scale((corners[1].ST[i]-start)/volume).AddScaled(depth.Cross(first), (corners[2].ST[i]-start)/volume)
		p.Texture.Axes[i], p.Texture.Offsets[i] = axis, start-axis.Dot(top[0])
	}
	return p, true
}
