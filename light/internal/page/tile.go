package page

import (
	"cmp"
	"hash/crc32"
	"image"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// A piece is a rectangle of a chart that some surfaces use, and that is packed as a whole.
type piece struct {
	Surfaces []int32
	Rect     image.Rectangle
	// Tile may have fewer texels than Rect, where the light is smooth.
	Tile *tile
	// Parallel keeps all its texels, so that the tiles of all styles take the same coordinates.
	Parallel bool
	// Gaps, if it is Fitted to a budget, is the most that its tile may have between the texels of a row and of a column.
	Fitted bool
	Gaps   [2]int
}

// A tile is the bytes of a piece as they go on a page.
type tile struct {
	Width, Height int
	// Bytes has the RGB of every texel, then that of the deluxemap if any, then for each texel whether it is used.
	Bytes []byte
	// hash is the checksum of Bytes.
	hash uint32
	// Holes are rectangles of unused texels, in which other tiles may lie.
	Holes []image.Rectangle
	// styles are tiles of the same size that lie in the same place, each on a further image of the page.
	styles []*tile
	page   *page
	x, y   int
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// cut gives each surface of a chart a piece, and joins those that take fewer texels together than apart.
func (p *packer) cut(chart *atlas.Chart) (pieces []piece) {
	const slack = 1e-3
	var own []piece
	var points []atlas.Point
	for _, index := range chart.Surfaces {
		points = chart.VertexCoordinates(points[:0], p.Geometry, &p.Surfaces[index])
		var rect image.Rectangle
		for _, at := range points {
			rect = rect.Union(image.Rect(int(at.X+slack), int(at.Y+slack), int(math.Ceil(at.X-slack))+1, int(math.Ceil(at.Y-slack))+1))
		}
		own = append(own, piece{Surfaces: []int32{index}, Rect: rect.Intersect(image.Rect(0, 0, chart.Width, chart.Height))})
	}
	slices.SortStableFunc(own, func(a, b piece) int { return cmp.Compare(area(b.Rect), area(a.Rect)) })
	for _, part := range own {
		for {
			at := slices.IndexFunc(pieces, func(other piece) bool {
				both := part.Rect.Union(other.Rect)
				return area(both) <= area(part.Rect)+area(other.Rect) && max(both.Dx(), both.Dy()) <= chart.PageSize
			})
			if at < 0 {
				break
			}
			part = piece{Surfaces: append(pieces[at].Surfaces, part.Surfaces...), Rect: part.Rect.Union(pieces[at].Rect)}
			pieces = slices.Delete(pieces, at, at+1)
		}
		pieces = append(pieces, part)
	}
	return pieces
}

// makeTiles turns each piece of a chart into bytes, at the least resolution that shows no difference.
func (p *packer) makeTiles(f *fitter, chart int) {
	for i := 0; p.PerChart[chart].Lightmap.Color != nil && i < len(p.PerChart[chart].Pieces); i++ {
		part := &p.PerChart[chart].Pieces[i]
		m := p.cutOut(f, chart, part)
		if part.Fitted {
			f.shrink(&m, 0, part.Gaps[0])
			f.shrink(&m, 1, part.Gaps[1])
		}
		if !part.Parallel {
			m.downsample(0)
			m.downsample(1)
		}
		bytes := make([]byte, 0, (3*p.images()+1)*len(m.Marks))
		for _, texels := range [2][]rgb.Color{m.Color, m.Direction} {
			for _, texel := range texels {
				bytes = append(bytes, toByte(texel.R), toByte(texel.G), toByte(texel.B))
			}
		}
		for _, mark := range m.Marks {
			bytes = append(bytes, mark&used)
		}
		part.Tile = &tile{Width: m.Width, Height: m.Height, Bytes: bytes, hash: crc32.ChecksumIEEE(bytes)}
		part.Tile.findHoles(m.Marks)
	}
}

// cutOut returns a copy of a piece's part of its chart's lightmap. It lies in the fitter's memory until the next call.
func (p *packer) cutOut(f *fitter, chart int, part *piece) lightmap {
	whole, rect, m := &p.PerChart[chart].Lightmap, part.Rect, &f.cutting
	*m = lightmap{rect.Dx(), rect.Dy(), crop(m.Color, whole.Color, whole.Width, rect), crop(m.Direction, whole.Direction, whole.Width, rect),
		p.markUsed(p.Charts[chart], part)}
	for y := range m.Height {
		row := m.Marks[y*m.Width:]
		for x, mark := range whole.Marks[(rect.Min.Y+y)*whole.Width:][rect.Min.X:rect.Max.X] {
			if row[x] != 0 {
				row[x] |= mark
			}
		}
	}
	return *m
}

// crop copies a rectangle of an image, into some memory if that has room. It returns nil for no image.
func crop(memory, texels []rgb.Color, width int, rect image.Rectangle) []rgb.Color {
	if texels == nil {
		return nil
	}
	out := slices.Grow(memory[:0], area(rect))
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		out = append(out, texels[y*width:][rect.Min.X:rect.Max.X]...)
	}
	return out
}

// markUsed returns a mark for each texel of a piece: used if the renderer reads it, or else 0.
func (p *packer) markUsed(chart *atlas.Chart, part *piece) []uint8 {
	const small = 16
	// The engine cuts a patch into triangles of its own, which may stray from ours.
	if area(part.Rect) <= small || slices.ContainsFunc(part.Surfaces, func(i int32) bool { return p.File.Surfaces[i].Type == bsp.Patch }) {
		return slices.Repeat([]uint8{used}, area(part.Rect))
	}
	marks := make([]uint8, area(part.Rect))
	for _, index := range part.Surfaces {
		chart.Footprint(&p.Surfaces[index].Mesh, func(y, left, right int) {
			if run := image.Rect(left, y, right+1, y+1).Intersect(part.Rect).Sub(part.Rect.Min); !run.Empty() {
				row := marks[run.Min.Y*part.Rect.Dx():][run.Min.X:run.Max.X]
				for x := range row {
					row[x] = used
				}
			}
		})
	}
	return marks
}

// findHoles covers the unused texels with rectangles, the largest first. It overwrites marks.
func (t *tile) findHoles(marks []uint8) {
	const most = 24
	for len(t.Holes) < most && slices.Contains(marks, 0) {
		hole := largestHole(marks, t.Width)
		if area(hole) < max(2, len(marks)/256) {
			return
		}
		t.Holes = append(t.Holes, hole)
		for y := hole.Min.Y; y < hole.Max.Y; y++ {
			for x := hole.Min.X; x < hole.Max.X; x++ {
				marks[y*t.Width+x] = used
			}
		}
	}
}

// largestHole returns the largest rectangle of zero marks. heights counts the zeros above each texel of a row, and the
// stack has the rectangles that end on that row and may still grow to the right.
func largestHole(marks []uint8, width int) (best image.Rectangle) {
	type open struct{ left, height int }
	heights, stack := make([]int, width+1), make([]open, 0, 32)
	for y := range len(marks) / width {
		for x := range heights {
			if x < width && marks[y*width+x] == 0 {
				heights[x]++
			} else {
				heights[x] = 0
			}
			left := x
			for ; len(stack) > 0 && stack[len(stack)-1].height > heights[x]; stack = stack[:len(stack)-1] {
				top := stack[len(stack)-1]
				left = top.left
				if (x-left)*top.height > area(best) {
					best = image.Rect(left, y+1-top.height, x, y+1)
				}
			}
			if heights[x] > 0 && (len(stack) == 0 || stack[len(stack)-1].height < heights[x]) {
				stack = append(stack, open{left, heights[x]})
			}
		}
	}
	return best
}
