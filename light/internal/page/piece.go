package page

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/light/internal/chart"
)

// A piece is a rectangle of a sheet that some surfaces use, and that is packed as a whole.
type piece struct {
	surfaces []int32
	rect     image.Rectangle
	// stamp may have fewer texels than rect, where the light is smooth.
	stamp *stamp
}

// A stamp is a piece as it goes on a page.
type stamp struct {
	width, height int
	// bytes has all of its light, then all of its directions, then its marks.
	bytes []byte
	// holes are rectangles that the stamp does not use.
	holes      []image.Rectangle
	page, x, y int
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// cut gives each surface of a sheet a rectangle, and joins those that are smaller together than apart.
func (w *Writer) cut(sheet *chart.Sheet) (pieces []piece) {
	const slack = 1e-3
	var own []piece
	var points []chart.Point
	for _, index := range sheet.Surfaces {
		points = sheet.VertexCoordinates(points[:0], w.Atlas.Level, &w.Atlas.Level.Surfaces[index])
		var rect image.Rectangle
		for _, p := range points {
			rect = rect.Union(image.Rect(int(p.X+slack), int(p.Y+slack), int(math.Ceil(p.X-slack))+1, int(math.Ceil(p.Y-slack))+1))
		}
		own = append(own, piece{surfaces: []int32{index}, rect: rect.Intersect(image.Rect(0, 0, sheet.Width, sheet.Height))})
	}
	slices.SortStableFunc(own, func(a, b piece) int { return cmp.Compare(area(b.rect), area(a.rect)) })
	for _, p := range own {
		for {
			at := slices.IndexFunc(pieces, func(other piece) bool {
				both := p.rect.Union(other.rect)
				return area(both) <= area(p.rect)+area(other.rect) && max(both.Dx(), both.Dy()) <= w.Options.PageSize
			})
			if at < 0 {
				break
			}
			p = piece{surfaces: append(pieces[at].surfaces, p.surfaces...), rect: p.rect.Union(pieces[at].rect)}
			pieces = slices.Delete(pieces, at, at+1)
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// press turns a piece into bytes, at the least resolution that shows no difference.
func (w *Writer) press(c *canvas, sheet *chart.Sheet, p *piece) {
	out := c.cutOut(p.rect, w.markUsed(sheet, p))
	out.thin(0)
	out.thin(1)
	bytes := make([]byte, 0, (3*len(out.layers)+1)*len(out.marks))
	for _, layer := range out.layers {
		for _, texel := range layer.texels {
			b := Bytes(texel)
			bytes = append(bytes, b[0], b[1], b[2])
		}
	}
	for _, mark := range out.marks {
		bytes = append(bytes, mark&used)
	}
	p.stamp = &stamp{width: out.layers[0].width, height: out.layers[0].height, bytes: bytes}
	p.stamp.findHoles(out.marks)
}

func (w *Writer) markUsed(sheet *chart.Sheet, p *piece) []uint8 {
	const small = 16
	// The engine cuts a patch into triangles of its own, which may stray from ours.
	if area(p.rect) <= small || slices.ContainsFunc(p.surfaces, func(i int32) bool { return w.File.Surfaces[i].Type == bsp.Patch }) {
		return slices.Repeat([]uint8{used}, area(p.rect))
	}
	marks := make([]uint8, area(p.rect))
	for _, index := range p.surfaces {
		sheet.Footprint(&w.Atlas.Level.Surfaces[index].Mesh, func(y, left, right int) {
			if run := image.Rect(left, y, right+1, y+1).Intersect(p.rect).Sub(p.rect.Min); !run.Empty() {
				row := marks[run.Min.Y*p.rect.Dx():][run.Min.X:run.Max.X]
				for x := range row {
					row[x] = used
				}
			}
		})
	}
	return marks
}

// findHoles covers the unused texels with rectangles, the largest first. It overwrites marks.
func (s *stamp) findHoles(marks []uint8) {
	const most = 24
	for len(s.holes) < most && slices.Contains(marks, 0) {
		hole := largestHole(marks, s.width)
		if area(hole) < max(2, len(marks)/256) {
			return
		}
		s.holes = append(s.holes, hole)
		for y := hole.Min.Y; y < hole.Max.Y; y++ {
			for x := hole.Min.X; x < hole.Max.X; x++ {
				marks[y*s.width+x] = used
			}
		}
	}
}

// largestHole keeps, row by row, a stack of the rectangles that are still open to the right.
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
				if left = top.left; (x-left)*top.height > area(best) {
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
