package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
)

// checkMirrors warns of the mirrors and portals that the engine would leave blank.
func (b *builder) checkMirrors(surfaces []Surface) {
	for i := range surfaces {
		s := &surfaces[i]
		if !s.Shader.Portal || s.Normal == (geom.Vec{}) {
			continue
		}
		plane := geom.Plane{Normal: s.Normal, Dist: s.Normal.Dot(s.Vertices[0].Position.Add(b.model.Origin))}
		if !slices.ContainsFunc(b.scene.Seeds, func(seed entity.Seed) bool {
			return entity.IsPortalSurface(seed.Class) && math.Abs(plane.Distance(geom.FromArray(*seed.Place.Position))) <= mirrorReach
		}) {
			b.log.Warnf("mirror-without-entity", s.Owner.Place().At(s.Bounds().Center().Add(b.model.Origin).Array()),
				"put a misc_portal_surface just in front of it",
				"the mirror or portal %s has no misc_portal_surface within %d units of its plane, so it will show nothing", s.Shader.Name, mirrorReach)
		}
	}
}
