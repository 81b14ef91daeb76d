package page

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// encodeGrid stores the light of one block of the grid.
func (p *packer) encodeGrid(block int) {
	for i, cell := range p.GridBlocks[block].Cells {
		p.Grid[cell] = p.gridCell(&p.Layer.Probes[block][i])
	}
}

// gridCell splits a point's light: what a surface that faces the light would get is directed, and a share of the rest
// is ambient. The engine skips a cell whose ambient light is zero, so a lit one gets at least 1. A black cell is left
// to be skipped, as it is more often a hollow in a wall than a dark room.
func (p *packer) gridCell(probe *direct.Probe) (cell bsp.GridCell) {
	scale := float32(p.Options.GridScale)
	ambient := p.Fill.Ambient.AddScaled(probe.Total.Sub(probe.Directed), tuning.GridAmbient).Max(p.Fill.LeastGrid)
	cell.Ambient = toBytes(p.toneMap(ambient.Scale(scale*float32(p.Options.GridAmbientScale)), 1))
	cell.Directed = toBytes(p.toneMap(probe.Directed.Scale(scale), 1))
	if cell.Directed == [3]uint8{} {
		return cell
	}
	cell.Ambient = cmp.Or(cell.Ambient, [3]uint8{1, 1, 1})
	if length := probe.Direction.Vec().Len(); length > 0 && length < math.MaxFloat32 {
		toward := probe.Direction.Vec().Scale(1 / length)
		cell.Polar, cell.Azimuth = angle(float32(toward.With(2, 0).Len()), float32(toward.Z)), angle(float32(toward.Y), float32(toward.X))
	}
	return cell
}

// angle returns the angle of (x, y) in 256ths of a turn. For a byte, a parabola is near enough to the arc tangent.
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
