package page

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// styledProbes is the light of one style on one block of the grid.
type styledProbes struct {
	Style  uint8
	Probes []direct.Probe
}

// encodeGrid stores the light of one block of the grid.
func (p *packer) encodeGrid(out *handover.Lighting, block int) {
	kept := p.keepsCells(block)
	for i, cell := range p.GridBlocks[block].Cells {
		if kept {
			out.Grid[cell] = p.Earlier.grid[cell]
		} else {
			out.Grid[cell] = p.gridCell(&p.Layer.Probes[block][i])
		}
	}
	if out.GridStyles == nil {
		return
	}
	styled := p.forStyle()
	for i, cell := range p.GridBlocks[block].Cells {
		var lights []styledProbe
		for _, layer := range p.StyledGrid[block] {
			if styled.showsInGrid(layer.Probes[i]) {
				lights = append(lights, styledProbe{layer.Style, layer.Probes[i]})
			}
		}
		if len(lights) > 0 {
			out.Grid[cell], out.GridStyles[cell] = p.styledCell(p.Layer.Probes[block][i], lights, styled)
		} else if out.Grid[cell] != (bsp.GridCell{}) {
			out.GridStyles[cell].Styles = onlySteady
		}
	}
}

func (p *packer) showsInGrid(probe direct.Probe) bool {
	return p.toneMap(probe.Total.Scale(float32(p.Options.GridScale)), 1).Peak() >= 1
}

type styledProbe struct {
	style uint8
	direct.Probe
}

// styledCell stores the strongest styles at a point beside its steady light, which the others join. A cell has one
// direction, that of all its light together. styled is the packer for the styles.
func (p *packer) styledCell(steady direct.Probe, lights []styledProbe, styled *packer) (bsp.GridCell, bsp.GridStyles) {
	direction := steady.Direction
	for _, light := range lights {
		direction = direction.Add(light.Direction)
	}
	slices.SortStableFunc(lights, func(a, b styledProbe) int { return cmp.Compare(b.Total.Peak(), a.Total.Peak()) })
	steady = p.turned(steady, direction)
	for _, light := range lights[min(len(lights), mostStyles):] {
		steady.Total, steady.Directed = steady.Total.Add(light.Total), steady.Directed.Add(p.turned(light.Probe, direction).Directed)
	}
	lights = lights[:min(len(lights), mostStyles)]
	slices.SortFunc(lights, func(a, b styledProbe) int { return cmp.Compare(a.style, b.style) })
	cell, further := p.gridCell(&steady), bsp.GridStyles{Styles: onlySteady}
	cell.Polar, cell.Azimuth = angles(direction)
	for layer, light := range lights {
		part := styled.gridCell(new(p.turned(light.Probe, direction)))
		further.Styles[1+layer], further.Ambient[layer], further.Directed[layer] = light.style, part.Ambient, part.Directed
	}
	return cell, further
}

// turned returns a probe whose light is taken to come from another direction, so that less of it is directed.
func (p *packer) turned(probe direct.Probe, direction rgb.Color) direct.Probe {
	if ahead, beside := p.Options.GridDirectionality, p.Options.GridAmbientDirectionality; ahead > 0 {
		cosine := probe.Direction.Vec().Unit().Dot(direction.Vec().Unit())
		probe.Directed = probe.Directed.Scale(float32(max(0, beside+float64((ahead-beside)*cosine)) / ahead))
	}
	probe.Direction = direction
	return probe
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
	cell.Polar, cell.Azimuth = angles(probe.Direction)
	return cell
}

// angles returns a direction as a cell holds it.
func angles(direction rgb.Color) (polar, azimuth uint8) {
	if length := direction.Vec().Len(); length > 0 && length < math.MaxFloat32 {
		toward := direction.Vec().Scale(1 / length)
		return angle(float32(toward.With(2, 0).Len()), float32(toward.Z)), angle(float32(toward.Y), float32(toward.X))
	}
	return 0, 0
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
