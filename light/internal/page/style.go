package page

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
)

// mostStyles is how many styles a surface or a cell of the grid has room for, besides the steady light.
const mostStyles = 3

var (
	noStyles   = [4]uint8{bsp.NoStyle, bsp.NoStyle, bsp.NoStyle, bsp.NoStyle}
	onlySteady = handover.OneLayer(0).ColorStyles
)

// A styledLight is the light of one style on one surface.
type styledLight struct {
	Style uint8
	// Peak is its brightest level, and Total the sum of its levels on all texels or vertices.
	Peak, Total float32
	Colors      [][4]uint8
	// Tile shows the surface's piece. It is nil for a surface that its vertices light.
	Tile *tile
}

func (l *styledLight) measure(level float32) { l.Peak, l.Total = max(l.Peak, level), l.Total+level }

// AddStyle makes the tiles and the vertex colours of a layer that is not the steady one, wherever it shows. It takes
// over a state, and returns it with those.
func AddStyle(ctx context.Context, pool par.Pool, in Input, state State) (State, error) {
	all := &packer{in, state}
	if err := all.start(ctx, pool); err != nil {
		return State{}, err
	}
	if all.Styled == nil {
		all.Styled, all.StyledGrid = make([][]styledLight, len(in.Surfaces)), make([][]styledProbes, len(in.GridBlocks))
	}
	p := all.forStyle()
	p.narrowToLight()
	lights := make([]styledLight, len(in.Surfaces))
	err := p.makeAllTiles(ctx, pool, func(chart int, m *lightmap) { p.measureChart(chart, m, lights) })
	for i, light := range lights {
		s := &in.Surfaces[i]
		light.Style, light.Colors = in.Layer.Style, query.Part(p.VertexColors, s.Record.Vertices)
		if in.ChartOf[i] == nil || !p.keepsLightmap(s) {
			light.Peak, light.Total, light.Tile = 0, 0, nil
			for _, color := range light.Colors {
				light.measure(float32(slices.Max(color[:3])))
			}
		}
		if light.Peak >= 1 && !s.Sky() {
			light.Colors = slices.Clone(light.Colors)
			all.Styled[i] = append(all.Styled[i], light)
		}
	}
	for block, probes := range in.Layer.Probes {
		if slices.ContainsFunc(probes, p.showsInGrid) {
			all.StyledGrid[block] = append(all.StyledGrid[block], styledProbes{in.Layer.Style, probes})
		}
	}
	return all.State, err
}

// forStyle returns a packer without all that would light a place which a style does not reach.
func (p *packer) forStyle() *packer {
	styled := &packer{Input: p.Input, State: State{PerChart: p.PerChart, groups: p.groups}}
	styled.Fill, styled.Options = &source.Fill{Most: p.Fill.Most}, new(*p.Options)
	styled.Options.Contrast, styled.Options.FlatVertexLight = 0, 0
	if !p.File.Format.HasStyles() {
		styled.Options.Deluxe, styled.Layer.Direction = false, nil
	}
	return styled
}

// narrowToLight gives a packer tiles and colours of its own to fill, and takes their samples from the dark charts.
func (p *packer) narrowToLight() {
	p.Placement, p.PerChart, p.VertexColors = new(*p.Placement), slices.Clone(p.PerChart), make([][4]uint8, len(p.File.Vertices))
	p.Rasters = slices.Clone(p.Rasters)
	for _, group := range p.groups {
		lit := slices.ContainsFunc(group, p.showsOn)
		for _, chart := range group {
			if !lit {
				p.Rasters[chart].SampleAt = nil
				continue
			}
			pieces := slices.Clone(p.PerChart[chart].Pieces)
			for i := range pieces {
				pieces[i].Parallel = !p.File.Format.HasStyles()
			}
			p.PerChart[chart].Pieces = pieces
		}
	}
}

// showsOn reports whether the layer's light may come to a level anywhere on a chart.
func (p *packer) showsOn(chart int32) bool {
	raster, most := &p.Rasters[chart], rgb.Color{}
	for _, color := range p.Layer.Color[raster.First:raster.End] {
		most = most.Max(color)
	}
	gain := p.Options.Brightness * p.Surfaces[raster.Surfaces[0]].Shader.LightmapBrightness
	return p.toneMap(most, float32(gain)).Peak() >= 1
}

// measureChart sets the light of each surface of a chart from the texels that it shows.
func (p *packer) measureChart(chart int, m *lightmap, lights []styledLight) {
	for _, piece := range p.PerChart[chart].Pieces {
		for _, surface := range piece.Surfaces {
			light := &lights[surface]
			light.Tile = piece.Tile
			p.Charts[chart].Footprint(&p.Surfaces[surface].Mesh, func(y, left, right int) {
				run := image.Rect(left, y, right+1, y+1).Intersect(piece.Rect)
				for texel := y*m.Width + run.Min.X; texel < y*m.Width+run.Max.X; texel++ {
					if m.Marks[texel]&shown != 0 {
						light.measure(m.Color[texel].Peak())
					}
				}
			})
		}
	}
}

// keepsLightmap reports whether a surface that has a chart is drawn with it.
func (p *packer) keepsLightmap(s *level.Surface) bool {
	return !p.Options.VertexSoups || s.Record.Type != bsp.Planar
}

func (p *packer) stylesOn(surface int32) []styledLight {
	if p.Styled == nil {
		return nil
	}
	return p.Styled[surface]
}

// chooseStyles leaves each surface the strongest styles that it has room for, and warns of the others.
func (p *packer) chooseStyles() {
	var lost losses
	for i, lights := range p.Styled {
		if len(lights) == 0 {
			continue
		}
		room, cause := p.roomForStyles(&p.Surfaces[i], lights[0].Tile != nil)
		room = min(room, len(lights))
		slices.SortStableFunc(lights, func(a, b styledLight) int { return cmp.Compare(b.Total, a.Total) })
		for _, light := range lights[room:] {
			lost.add(&p.Surfaces[i], light, cause)
		}
		p.Styled[i] = lights[:room]
		slices.SortFunc(p.Styled[i], func(a, b styledLight) int { return cmp.Compare(a.Style, b.Style) })
	}
	lost.report(p.Log)
	for chart := 0; p.Styled != nil && !p.File.Format.HasStyles() && chart < len(p.PerChart); chart++ {
		for i, piece := range p.PerChart[chart].Pieces {
			p.PerChart[chart].Pieces[i].Parallel = slices.ContainsFunc(piece.Surfaces, func(s int32) bool { return len(p.Styled[s]) > 0 })
		}
	}
}

// setVertexStyles fills in the further layers of RBSP and FBSP, but for their lightmaps' places.
func (p *packer) setVertexStyles(out *handover.Lighting) {
	out.SurfaceStyles, out.VertexStyles = make([]bsp.SurfaceStyles, len(out.Surfaces)), make([]bsp.VertexStyles, len(out.Vertices))
	for i, lights := range p.Styled {
		styles, first := onlySteady, int(out.Surfaces[i].Vertices.First)
		for layer, light := range lights {
			styles[1+layer] = light.Style
			for v, color := range light.Colors {
				color[3] = out.Vertices[first+v].Color[3]
				out.VertexStyles[first+v].Color[layer] = color
			}
		}
		out.SurfaceStyles[i] = bsp.SurfaceStyles{LightmapStyles: styles, ColorStyles: styles, Lightmap: [3]int32{bsp.VertexLit, bsp.VertexLit, bsp.VertexLit}}
	}
}

// setStyleCoordinates points a surface's further layers at their tiles, given its piece and its vertices on the chart.
func (p *packer) setStyleCoordinates(out *handover.Lighting, surface int32, rect image.Rectangle, points []atlas.Point) {
	styles, vertices := &out.SurfaceStyles[surface], query.Part(out.VertexStyles, out.Surfaces[surface].Vertices)
	for layer, light := range p.Styled[surface] {
		if t := light.Tile; t != nil {
			styles.Lightmap[layer], styles.X[layer], styles.Y[layer] = t.page.number, int32(t.x), int32(t.y)
			for v, at := range points {
				vertices[v].Lightmap[layer] = t.onPage(rect, at)
			}
		}
	}
}
