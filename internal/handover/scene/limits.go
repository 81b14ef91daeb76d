package scene

import "github.com/gobsp/gobsp/internal/diag"

// A few lines of a map can ask for any number of triangles, so these limits bound the memory.
const (
	// MaxTriangles bounds what a map draws. So many fill all of the engine's default memory.
	MaxTriangles = 1 << 20
	// MaxSolidTriangles bounds the triangles of models that collide, each of which becomes a brush.
	MaxSolidTriangles = 1 << 17
)

// RefuseTriangles reports that something takes a map past MaxTriangles.
func RefuseTriangles(log *diag.Log, at diag.Place, cause, remedy string) {
	log.Errorf("too-many-triangles", at, remedy, "with %s the map has over %d triangles, which is the limit", cause, MaxTriangles)
}
