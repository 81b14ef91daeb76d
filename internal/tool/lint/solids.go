package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// solids finds the brushes at a place.
type solids struct {
	brushes []scene.Brush
	index   *geom.BoxTree
}

// newSolids keeps one of each set of equal brushes. The others are reported as copies, and to hold
// each against each would be slow.
func newSolids(all []scene.Brush) *solids {
	var brushes []scene.Brush
	seen := map[string]bool{}
	for i := range all {
		if key := fmt.Sprint(shapeOf(&all[i]), all[i].Detail, all[i].Compile); !seen[key] {
			seen[key] = true
			brushes = append(brushes, all[i])
		}
	}
	return &solids{brushes, geom.NewBoxTree(len(brushes), func(i int) geom.Box { return brushes[i].Bounds })}
}

// shapeOf is the same for brushes with the same planes and shaders.
func shapeOf(b *scene.Brush) string {
	sides := make([]string, len(b.Sides))
	for i, side := range b.Sides {
		sides[i] = strconv.Itoa(int(side.Plane)) + " " + side.Shader.Name
	}
	slices.Sort(sides)
	return strings.Join(sides, "\n")
}

// near lists the brushes whose bounds touch a box, in their order.
func (s *solids) near(box geom.Box) []int32 {
	found := s.index.Search(nil, box)
	slices.Sort(found)
	return found
}

// first returns a brush that passes a test and reaches into a box, or nil. The brush's bevels make
// its planes enough to tell.
func (s *solids) first(box geom.Box, test func(*scene.Brush) bool) *scene.Brush {
	for _, i := range s.near(box) {
		b := &s.brushes[i]
		if test(b) && !slices.ContainsFunc(b.Hull, func(h scene.HullPlane) bool {
			low, _ := box.Span(h.Plane)
			return low > 0
		}) {
			return b
		}
	}
	return nil
}

func (s *solids) blocker(box geom.Box, contents bsp.Contents) *scene.Brush {
	return s.first(box, func(b *scene.Brush) bool { return b.Shader.Contents&contents != 0 })
}

// hides reports whether p lies in an opaque brush.
func (s *solids) hides(p geom.Vec) bool {
	return s.first(geom.Box{Min: p, Max: p}, (*scene.Brush).Opaque) != nil
}

// unsealed returns the parts of a face, lifted off it, against which no sealing brush lies.
func (s *solids) unsealed(w geom.Winding, normal geom.Vec) []geom.Winding {
	lifted := make(geom.Winding, len(w))
	for i, p := range w {
		lifted[i] = p.AddScaled(normal, 2*geom.OnPlane)
	}
	var arena geom.Arena
	pieces := []geom.Winding{lifted}
	for _, i := range s.near(lifted.Bounds()) {
		if !s.brushes[i].Seals() {
			continue
		}
		var planes []geom.Plane
		for _, h := range s.brushes[i].Hull {
			planes = append(planes, h.Plane)
		}
		pieces, _ = arena.SubtractFromAll(pieces, planes, geom.SameDistance)
	}
	return pieces
}

// before returns points just in front of a polygon: at its middle, and toward each corner.
func before(w geom.Winding, normal geom.Vec) []geom.Vec {
	const lift, outward = 0.5, 0.9
	middle := w.Center().AddScaled(normal, lift)
	points := []geom.Vec{middle}
	for _, corner := range w {
		points = append(points, middle.Lerp(corner.AddScaled(normal, lift), outward))
	}
	return points
}
