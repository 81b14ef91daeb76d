package grid

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/page"
)

// expose splits a point's light: what a surface that faces the light would get is directed, and a
// quarter of the rest is ambient. A black cell stays zero, which the engine skips: it is more often
// a hollow in a wall than a dark room.
func (l *Lighter) expose(glow *direct.Glow) (cell bsp.GridCell) {
	fill, scale := l.Gatherer.Fill, float32(l.Tone.GridScale)
	ambient := fill.Ambient.AddScaled(glow.Total.Sub(glow.Directed), 0.25).Max(fill.LeastGrid)
	cell.Ambient = page.Bytes(l.Tone.Levels(ambient.Scale(scale*float32(l.Tone.GridAmbientScale)), 1))
	cell.Directed = page.Bytes(l.Tone.Levels(glow.Directed.Scale(scale), 1))
	if cell.Directed == [3]uint8{} {
		return cell
	}
	if cell.Ambient == [3]uint8{} {
		cell.Ambient = [3]uint8{1, 1, 1}
	}
	if length := glow.Toward.Vec().Len(); length > 0 && length < math.MaxFloat32 {
		toward := glow.Toward.Vec().Scale(1 / length)
		cell.Polar, cell.Azimuth = angle(float32(toward.With(2, 0).Len()), float32(toward.Z)), angle(float32(toward.Y), float32(toward.X))
	}
	return cell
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
