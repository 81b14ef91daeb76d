package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/scene"
)

// addSkybox copies what is in the _skybox's area, enlarged, into every leaf that shows the sky.
func (b *builder) addSkybox(surfaces []Surface) []Surface {
	skybox := b.scene.Skybox
	if skybox == nil {
		return surfaces
	}
	area := b.tree.Leafs[b.tree.LeafAt(skybox.Seed)].Area
	inSkybox := func(leaf int32) bool { return b.tree.Leafs[leaf].Area == area }
	var skyLeafs []int32
	for i := range surfaces {
		if surfaces[i].Shader.Compile.Has(game.Sky) {
			skyLeafs = append(skyLeafs, surfaces[i].Leafs...)
		}
	}
	slices.Sort(skyLeafs)
	if skyLeafs = slices.DeleteFunc(slices.Compact(skyLeafs), inSkybox); len(skyLeafs) == 0 {
		b.log.Warnf("skybox-unseen", skybox.Place, "seal the _skybox in a room of its own, and give the map sky faces",
			"no sky outside the _skybox's own room can show it")
		return surfaces
	}
	for i := range len(surfaces) {
		s := surfaces[i]
		if s.Type == bsp.Flare || s.CollisionOnly || s.Shader.Compile.Has(game.NoDraw) || !slices.ContainsFunc(s.Leafs, inSkybox) {
			continue
		}
		s.Vertices = slices.Clone(s.Vertices)
		for j := range s.Vertices {
			v := &s.Vertices[j]
			v.Position, v.Normal = skybox.Transform.Point(v.Position), skybox.Transform.Normal(v.Normal)
		}
		s.Normal, s.Group, s.Leafs, s.Original = geom.Vec{}, s.Bounds(), skyLeafs, i
		if s.Type == bsp.Patch && !b.engineTakes(s.grid()) {
			b.log.Warnf("skybox-patch-too-large", s.Owner.Place().At(surfaces[i].Bounds().Center().Array()), "give its entity the key _patchmeta 1",
				"a patch in the _skybox is too large for the engine once enlarged, so it is not shown in the sky")
			continue
		}
		surfaces = append(surfaces, s)
	}
	return surfaces
}

// addFogHull puts a box around the world that every leaf shows, to be seen where the far plane has
// cut the walls away.
func (b *builder) addFogHull(surfaces []Surface) []Surface {
	const margin = 128
	if b.scene.FogHull == nil {
		return surfaces
	}
	s := Surface{Style: b.style(b.scene.FogHull, b.model.Owner, -1, false), Type: bsp.TriangleSoup, Original: -1}
	s.Style = new(*s.Style)
	s.CastShadows = 0
	box := b.model.Bounds.Grow(margin)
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
