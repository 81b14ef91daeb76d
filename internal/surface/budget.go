package surface

import (
	"sync/atomic"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A budget counts the triangles of all models. Each step that multiplies triangles counts them
// before it makes them, so the total is an estimate from before any are merged.
type budget struct{ triangles atomic.Int64 }

func (b *budget) passed() bool { return b.triangles.Load() > scene.MaxTriangles }

// spend reports whether the map has room for more triangles. Only the world names the cause, since
// which brush entity passes the limit depends on timing.
func (b *builder) spend(triangles int, at diag.Place, cause, remedy string) bool {
	total := b.budget.triangles.Add(int64(triangles))
	if b.tree != nil && total > scene.MaxTriangles && total-int64(triangles) <= scene.MaxTriangles {
		scene.RefuseTriangles(b.log, at, cause, remedy)
	}
	return total <= scene.MaxTriangles
}

// spendOnSources counts the faces and the meshes as they come.
func (b *builder) spendOnSources(faces []face) bool {
	triangles := 0
	for i := range faces {
		triangles += len(faces[i].winding) - 2
	}
	for i := range b.model.Meshes {
		triangles += len(b.model.Meshes[i].Indices) / 3
	}
	return b.spend(triangles, b.model.Owner.Place(), "its brushes and models", "use fewer or simpler ones")
}

// triangleCount takes a patch at its coarsest.
func (s *Surface) triangleCount() int {
	return len(s.Indices)/3 + 2*max(s.Width-1, 0)*max(s.Height-1, 0)
}
