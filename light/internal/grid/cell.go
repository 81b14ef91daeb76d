package grid

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

type cell struct {
	ambient, directed [3]uint8
	toward            [3]int8
	// lit says that the cell is in open space and has its light. moved says that it was lit beside its place.
	lit, moved bool
}

// expose splits a point's light: what a surface that faces the light would get is directed, and a
// quarter of the rest is ambient.
func (l *Lighter) expose(c *cell, glow *direct.Glow) {
	fill, scale := l.Gatherer.Fill, float32(l.Tone.GridScale)
	ambient := fill.Ambient.AddScaled(glow.Total.Sub(glow.Directed), 0.25).Max(fill.LeastGrid)
	c.ambient = page.Bytes(l.Tone.Levels(ambient.Scale(scale*float32(l.Tone.GridAmbientScale)), 1))
	c.directed = page.Bytes(l.Tone.Levels(glow.Directed.Scale(scale), 1))
	c.point(glow.Toward)
}

func (c *cell) point(toward rgb.Color) {
	c.lit, c.toward = true, [3]int8{0, 0, 127}
	if length := toward.Vec().Len(); length > 0 && length < math.MaxFloat32 {
		for axis, x := range toward.Vec().Array() {
			c.toward[axis] = int8(x * 127 / length)
		}
	}
}

// blend fills in a point from the corners of the coarser cell around it, if they are lit and agree.
func (l *Lighter) blend(p place, coarse int) bool {
	// The corners may differ from their mean by this share of it, and this many levels.
	const share, unseen = 0.15, 2
	own := &l.cells[l.index(p)]
	if l.lamps[l.index(p)] {
		return false
	}
	var corners [8]int
	corners[0] = l.index(p)
	count, pitch := 1, 1
	for axis, size := range l.layout.Size {
		if back := p[axis] & (coarse - 1); back != 0 && p[axis] != size-1 {
			for i := range count {
				corners[count+i] = corners[i] + min(coarse-back, size-1-p[axis])*pitch
				corners[i] -= back * pitch
			}
			count *= 2
		}
		pitch *= size
	}
	var sum [9]int32
	var values [8][9]int32
	for i, index := range corners[:count] {
		if c := &l.cells[index]; !c.lit || c.moved && l.Coarseness <= 1 {
			return false
		}
		values[i] = l.cells[index].numbers()
		for k, x := range values[i] {
			sum[k] += x
		}
	}
	brightness := max(sum[0]+sum[3], sum[1]+sum[4], sum[2]+sum[5])
	allowed := int32(float64(brightness)*share*l.Coarseness) + unseen*int32(count)
	for i := range count {
		for k, x := range values[i] {
			if off := x*int32(count) - sum[k]; off > allowed || -off > allowed {
				return false
			}
		}
	}
	for k := range 3 {
		own.ambient[k], own.directed[k] = uint8((sum[k]+int32(count/2))/int32(count)), uint8((sum[3+k]+int32(count/2))/int32(count))
	}
	var toward rgb.Color
	for _, index := range corners[:count] {
		c := &l.cells[index]
		toward = toward.AddScaled(rgb.Color{R: float32(c.toward[0]), G: float32(c.toward[1]), B: float32(c.toward[2])}, float32(c.strength()))
	}
	own.moved = false
	own.point(toward)
	return true
}

func (c *cell) strength() int32 { return int32(max(c.directed[0], c.directed[1], c.directed[2])) }

// numbers returns the two colours, and the direction at the length of the directed light.
func (c *cell) numbers() (n [9]int32) {
	for k := range 3 {
		n[k], n[3+k], n[6+k] = int32(c.ambient[k]), int32(c.directed[k]), int32(c.toward[k])*c.strength()/127
	}
	return n
}

// record leaves a black cell at zero, which the engine skips: it is more often a hollow in a wall than a dark room.
func (c *cell) record() bsp.GridCell {
	r := bsp.GridCell{Ambient: c.ambient, Directed: c.directed}
	if c.directed == [3]uint8{} {
		return r
	}
	if c.ambient == [3]uint8{} {
		r.Ambient = [3]uint8{1, 1, 1}
	}
	x, y, z := float32(c.toward[0]), float32(c.toward[1]), float32(c.toward[2])
	r.Polar, r.Azimuth = angle(float32(math.Sqrt(float64(float32(x*x)+float32(y*y)))), z), angle(y, x)
	return r
}

// angle returns the angle of (x, y) in 256ths of a turn. A parabola is near enough for a byte.
func angle(y, x float32) uint8 {
	ax, ay := max(x, -x), max(y, -y)
	if ax == 0 && ay == 0 {
		return 0
	}
	t := min(ax, ay) / max(ax, ay)
	turn := uint8(float32(t*(32+float32(11.12*(1-t)))) + 0.5)
	if ay > ax {
		turn = 64 - turn
	}
	if x < 0 {
		turn = 128 - turn
	}
	if y < 0 {
		turn = -turn
	}
	return turn
}
