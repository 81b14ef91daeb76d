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
	// all indexes every brush, and the other two only those of that kind.
	all, opaque, sealing brushIndex
}

type brushIndex struct {
	brushes []*scene.Brush
	tree    *geom.BoxTree
}

func indexOf(brushes []scene.Brush, wanted func(*scene.Brush) bool) (x brushIndex) {
	for i := range brushes {
		if wanted(&brushes[i]) {
			x.brushes = append(x.brushes, &brushes[i])
		}
	}
	x.tree = geom.NewBoxTree(len(x.brushes), func(i int) geom.Box { return x.brushes[i].Bounds })
	return x
}

// near lists the brushes whose bounds touch a box, in their order. If there are more than most, it gives up.
func (x brushIndex) near(box geom.Box, most int) (brushes []*scene.Brush, crowded bool) {
	found := x.tree.SearchUpTo(nil, box, most+1)
	if len(found) > most {
		return nil, true
	}
	slices.Sort(found)
	for _, i := range found {
		brushes = append(brushes, x.brushes[i])
	}
	return brushes, false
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
	return &solids{
		brushes, indexOf(brushes, func(*scene.Brush) bool { return true }),
		indexOf(brushes, (*scene.Brush).Opaque), indexOf(brushes, (*scene.Brush).Seals),
	}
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

// reaches reports whether a brush reaches into a box. The brush's bevels make its planes enough to tell.
func reaches(b *scene.Brush, box geom.Box) bool {
	return !slices.ContainsFunc(b.Hull, func(h scene.HullPlane) bool {
		low, _ := box.Span(h.Plane)
		return low > 0
	})
}

// blocker returns a brush of some contents that reaches into a box, or nil.
func (s *solids) blocker(box geom.Box, contents bsp.Contents) *scene.Brush {
	near, _ := s.all.near(box, len(s.brushes))
	if i := slices.IndexFunc(near, func(b *scene.Brush) bool { return b.Shader.Contents&contents != 0 && reaches(b, box) }); i >= 0 {
		return near[i]
	}
	return nil
}

// hides reports whether p lies in an opaque brush. In a heap of brushes it takes that to be so.
func (s *solids) hides(p geom.Vec) bool {
	const heap = 32
	point := geom.Box{Min: p, Max: p}
	near, crowded := s.opaque.near(point, heap)
	return crowded || slices.ContainsFunc(near, func(b *scene.Brush) bool { return reaches(b, point) })
}

// unsealed returns the parts of a face, lifted off it, against which no sealing brush lies. In a heap of brushes it gives up.
func (s *solids) unsealed(w geom.Winding, normal geom.Vec) (pieces []geom.Winding, crowded bool) {
	const heap = 128
	lifted := make(geom.Winding, len(w))
	for i, p := range w {
		lifted[i] = p.AddScaled(normal, 2*geom.OnPlane)
	}
	var arena geom.Arena
	pieces = []geom.Winding{lifted}
	near, crowded := s.sealing.near(lifted.Bounds(), heap)
	for _, b := range near {
		var planes []geom.Plane
		for _, h := range b.Hull {
			planes = append(planes, h.Plane)
		}
		pieces, _ = arena.SubtractFromAll(pieces, planes, geom.SameDistance)
	}
	return pieces, crowded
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
