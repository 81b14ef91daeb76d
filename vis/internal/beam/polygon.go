package beam

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
)

// width is the number of lanes in a vector register.
const width = 8

type lanes [width]float32

// vectors holds a point or a direction in each lane.
type vectors struct{ x, y, z lanes }

func (v *vectors) set(lane int, to geom.Vec) {
	v.x[lane], v.y[lane], v.z[lane] = float32(to.X), float32(to.Y), float32(to.Z)
}

func (v *vectors) dot(lane int, x, y, z float32) float32 {
	return float32(v.x[lane]*x) + float32(v.y[lane]*y) + float32(v.z[lane]*z)
}

// plane is the set of points with x·X + y·Y + z·Z = dist.
type plane struct{ x, y, z, dist float32 }

// polygon is convex, with a corner in each lane that it uses. The other lanes repeat the first.
type polygon struct {
	corners vectors
	// used has a bit for each lane, from the lowest.
	used uint32
}

func (g *polygon) count() int { return min(bits.Len32(g.used), width) }

// heights sets how far each corner is in front of a plane, and returns the least and the greatest.
func (g *polygon) heights(p plane, h *lanes) (low, high float32) {
	low, high = math.MaxFloat32, -math.MaxFloat32
	for i := range g.count() {
		h[i] = g.corners.dot(i, p.x, p.y, p.z) - p.dist
		low, high = min(low, h[i]), max(high, h[i])
	}
	return low, high
}

// cutTable says how to clip any polygon. Its index is the polygon's used lanes plus those to remove.
type cutTable struct {
	// ends has, for each new corner, the kept corner and, three bits up, the removed corner of the
	// edge that it lies on. For a corner that stays, the two are the same.
	ends [2 << width][width]uint8
	used [2 << width]uint8
}

func (t *cutTable) fill() {
	for count := 1; count <= width; count++ {
		used := 1<<count - 1
		for removed := range used + 1 {
			var room [2 * width]uint8
			ends := appendEnds(room[:0], count, removed)
			if len(ends) > width || len(ends) == 0 { // leave it whole, which hides nothing
				ends = appendEnds(room[:0], count, 0)
			}
			for lane := range width {
				t.ends[used+removed][lane] = ends[0]
			}
			copy(t.ends[used+removed][:], ends)
			t.used[used+removed] = uint8(1<<len(ends) - 1)
		}
	}
}

func appendEnds(ends []uint8, count, removed int) []uint8 {
	for i := range uint8(count) {
		next := (i + 1) % uint8(count)
		kept, nextKept := removed>>i&1 == 0, removed>>next&1 == 0
		if kept {
			ends = append(ends, i|i<<3)
		}
		if kept && !nextKept {
			ends = append(ends, i|next<<3)
		} else if nextKept && !kept {
			ends = append(ends, next|i<<3)
		}
	}
	return ends
}

// tiny keeps a division finite where its result is not used.
const tiny = 1e-20

// cut removes the part of g whose height is above zero.
func (t *cutTable) cut(g *polygon, h *lanes) {
	index := g.used
	for i := range g.count() {
		if h[i] > 0 {
			index += 1 << i
		}
	}
	old := g.corners
	g.used = uint32(t.used[index])
	for lane, ends := range t.ends[index][:g.count()] {
		a, b := ends&7, ends>>3&7
		along := h[a] / min(h[a]-h[b], -tiny)
		g.corners.x[lane] = float32((old.x[b]-old.x[a])*along) + old.x[a]
		g.corners.y[lane] = float32((old.y[b]-old.y[a])*along) + old.y[a]
		g.corners.z[lane] = float32((old.z[b]-old.z[a])*along) + old.z[a]
	}
}
