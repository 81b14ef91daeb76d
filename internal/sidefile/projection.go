package sidefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// appendProjection appends the keys by which q3map2's light lays a lightmap on a surface.
func appendProjection(out []byte, file *bsp.File, surface *bsp.Surface, note handover.SurfaceNote) []byte {
	vertices := file.Vertices[surface.Vertices.First:surface.Vertices.End()]
	if surface.Type == bsp.Patch {
		out = fmt.Appendf(out, "\tlongestCurve %.2f\n", longestCurve(vertices, int(surface.PatchWidth)))
	}
	if axis, ok := lightmapAxis(surface, vertices); ok && note.SampleSize > 0 {
		out = appendVector(out, "lightmapAxis", axis)
	}
	return out
}

// leastFacing is the cosine below which a patch is too steep to be projected along an axis.
const leastFacing = 0.25

// lightmapAxis returns the axis that the surface faces most. A patch that bends away from it has none,
// and is unrolled instead.
func lightmapAxis(surface *bsp.Surface, vertices []bsp.Vertex) (axis geom.Vec, ok bool) {
	facing := geom.FromArray(surface.Vectors[2])
	if facing == (geom.Vec{}) {
		for _, v := range vertices {
			facing = facing.Add(geom.FromArray(v.Normal))
		}
	}
	axis = geom.Axis(facing.MajorAxis())
	if axis.Dot(facing) < 0 {
		axis = axis.Neg()
	}
	return axis, surface.Type != bsp.Patch || !slices.ContainsFunc(vertices, func(v bsp.Vertex) bool {
		return geom.FromArray(v.Normal).Dot(axis) < leastFacing
	})
}

// longestCurve estimates the length of the longest bent span of a patch, which sets how finely it is cut.
func longestCurve(controls []bsp.Vertex, width int) float64 {
	const straight = 0.99
	longest := 0.0
	span := func(first, step int) {
		at := func(i int) geom.Vec { return geom.FromArray(controls[first+i*step].Position) }
		in, out, chord := at(1).Sub(at(0)), at(2).Sub(at(1)), at(2).Sub(at(0))
		if in.Len() > 0 && out.Len() > 0 && in.Unit().Dot(out.Unit()) < straight {
			longest = max(longest, (in.Len()+out.Len()+chord.Len()+chord.Len())/3)
		}
	}
	for i := range controls {
		if column := i % width; column%2 == 0 && column+2 < width {
			span(i, 1)
		}
		if i/width%2 == 0 && i+2*width < len(controls) {
			span(i, width)
		}
	}
	return longest
}

// worldAmbient returns the world's ambient light, which q3map2's light expects as the default.
// Faults in the keys are for the stages to report; here they read as zero.
func worldAmbient(file *bsp.File) geom.Vec {
	entities, err := file.Entities()
	if err != nil || len(entities) == 0 {
		return geom.Vec{}
	}
	numbers := func(key string) (values [3]float64) {
		words := strings.Fields(entities[0].Value(key))
		for i := range min(3, len(words)) {
			if x, err := strconv.ParseFloat(words[i], 64); err == nil && x > -1e9 && x < 1e9 {
				values[i] = x
			}
		}
		return values
	}
	color, level := geom.FromArray(numbers("_color")), numbers("_ambient")[0]
	if color == (geom.Vec{}) {
		color = geom.V(1, 1, 1)
	}
	if level == 0 {
		level = numbers("ambient")[0]
	}
	return color.Scale(level)
}
