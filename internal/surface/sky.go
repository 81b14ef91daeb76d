package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// addSkybox copies what is in the _skybox's area, enlarged, into every leaf that shows the sky.
func (b *builder) addSkybox(surfaces []Surface) []Surface {
	skybox := b.scene.Skybox
	if skybox == nil {
		return surfaces
	}
	inSkybox := b.skyboxRoom()
	var skyLeafs []int32
	for i := range surfaces {
		if surfaces[i].Shader.Compile.Has(game.Sky) {
			skyLeafs = append(skyLeafs, surfaces[i].Leafs...)
		}
	}
	slices.Sort(skyLeafs)
	skyLeafs = slices.DeleteFunc(slices.Compact(skyLeafs), inSkybox)
	if len(skyLeafs) == 0 {
		b.log.Warnf("skybox-unseen", skybox.Place, "seal the _skybox in a room of its own, and give the map sky faces",
			"no sky outside the _skybox's own room can show it")
		return surfaces
	}
	for i := range len(surfaces) {
		s := surfaces[i]
		if s.Type == bsp.Flare || s.Type == bsp.Foliage || s.CollisionOnly || s.Shader.Compile.Has(game.NoDraw) || !slices.ContainsFunc(s.Leafs, inSkybox) {
			continue
		}
		// Each sky leaf lists the copy, and this many list entries take as much memory as one triangle.
		const entriesPerTriangle = 32
		if !b.spend(s.triangleCount()+len(skyLeafs)/entriesPerTriangle, skybox.Place, "the copy of the _skybox's room", "put less in that room") {
			return nil
		}
		s.Vertices, s.Normal, s.Leafs, s.Original = b.inSky(s.grid()).Vertices, geom.Vec{}, skyLeafs, i
		// Joined patches still share a level of detail, or they would crack.
		corners := appendCorners(nil, s.Group)
		for j := range corners {
			corners[j] = skybox.Transform.Point(corners[j])
		}
		s.Group = geom.BoxOf(corners)
		if s.Type == bsp.Patch && !b.engineTakes(s.grid()) {
			b.log.Warnf("skybox-patch-too-large", s.Owner.Place().At(surfaces[i].Bounds().Center().Array()), "give its entity the key _patchmeta 1",
				"a patch in the _skybox is too large for the engine once enlarged, so it is not shown in the sky")
			continue
		}
		surfaces = append(surfaces, s)
	}
	return surfaces
}

// skyboxRoom returns a test for the leaves of the _skybox's area.
func (b *builder) skyboxRoom() func(leaf int32) bool {
	area := b.tree.Leafs[b.tree.LeafAt(b.scene.Skybox.Seed)].Area
	return func(leaf int32) bool { return area >= 0 && b.tree.Leafs[leaf].Area == area }
}

// inSky returns the enlarged copy of some vertices.
func (b *builder) inSky(g geom.Grid) geom.Grid {
	transform := b.scene.Skybox.Transform
	g.Vertices = slices.Clone(g.Vertices)
	for i := range g.Vertices {
		v := &g.Vertices[i]
		v.Position, v.Normal = transform.Point(v.Position), transform.Normal(v.Normal)
	}
	return g
}

// cutsForSky reports whether a patch will be copied into the sky, at a size that a few cuts can
// bring within the engine's limits.
func (b *builder) cutsForSky(g geom.Grid) bool {
	if b.tree == nil || b.scene.Skybox == nil || longestSide(b.inSky(g).Bounds()) > 4*geom.MaxCoord {
		return false
	}
	return slices.ContainsFunc(b.tree.LeafsAround(nil, positionsOf(nil, g.Vertices), geom.OnPlane), b.skyboxRoom())
}

// addFogHull puts a box around the world that every leaf shows, to be seen where the far plane has
// cut the walls away.
func (b *builder) addFogHull(surfaces []Surface) []Surface {
	if b.scene.FogHull == nil {
		return surfaces
	}
	s := Surface{Style: b.style(b.scene.FogHull, b.model.Owner, -1, false), Type: bsp.TriangleSoup, Original: -1}
	s.Style = new(*s.Style)
	s.CastShadows = 0
	box := b.model.Bounds.Grow(fogHullMargin)
	for axis := range 3 {
		for _, wall := range [2]geom.Plane{{Normal: geom.Axis(axis), Dist: box.Min.At(axis)}, {Normal: geom.Axis(axis).Neg(), Dist: -box.Max.At(axis)}} {
			first := int32(len(s.Vertices))
			s.Indices = append(s.Indices, first, first+1, first+2, first, first+2, first+3)
			for _, p := range geom.BaseWinding(wall) {
				s.Vertices = append(s.Vertices, geom.Vertex{Position: p.Max(box.Min).Min(box.Max), Normal: wall.Normal, Color: scene.White()})
			}
		}
	}
	for i, leaf := range b.tree.Leafs {
		if leaf.Open {
			s.Leafs = append(s.Leafs, int32(i))
		}
	}
	return append(surfaces, s)
}
