package page

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// A piece is a rectangle of a sheet that some surfaces use, and that is packed as a whole.
type piece struct {
	surfaces []int32
	rect     image.Rectangle
	// stamp may have fewer texels than rect, where the light is smooth.
	stamp *stamp
}

// A stamp is the bytes of a piece: all of its light, then all of its directions.
type stamp struct {
	width, height int
	bytes         string
	page, x, y    int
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
			rect = rect.Union(image.Rect(int(p[0]+slack), int(p[1]+slack), int(math.Ceil(p[0]-slack))+1, int(math.Ceil(p[1]-slack))+1))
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

// tolerance is how many levels any texel may be moved to save space, along each axis.
const tolerance = 0.5

// press turns a rectangle of a canvas into bytes, at the least resolution that shows no difference.
func (c *canvas) press(rect image.Rectangle) *stamp {
	layers := make([]picture, len(c.layers))
	for i := range layers {
		layers[i] = c.layers[i].crop(rect)
	}
	for axis := range 2 {
		layers = thin(layers, axis)
	}
	bytes := make([]byte, 0, 3*len(layers)*len(layers[0].texels))
	for _, layer := range layers {
		for _, texel := range layer.texels {
			b := Bytes(texel)
			bytes = append(bytes, b[:]...)
		}
	}
	return &stamp{width: layers[0].width, height: layers[0].height, bytes: string(bytes)}
}

func (p *picture) crop(rect image.Rectangle) picture {
	out := picture{rect.Dx(), rect.Dy(), make([]rgb.Color, 0, area(rect))}
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		out.texels = append(out.texels, p.texels[y*p.width+rect.Min.X:][:rect.Dx()]...)
	}
	return out
}

// thin tries a single line, then a quarter and a half of the lines along an axis.
func thin(layers []picture, axis int) []picture {
	gaps := [2]int{layers[0].width, layers[0].height}[axis] - 1
	for _, fewer := range [...]int{0, (gaps + 3) / 4, (gaps + 1) / 2} {
		if fewer < gaps && !slices.ContainsFunc(layers, func(p picture) bool { return !p.survives(axis, fewer) }) {
			for i := range layers {
				layers[i] = layers[i].resample(axis, fewer)
			}
			break
		}
	}
	return layers
}

// A line is a row or a column of a picture.
type line struct {
	texels       []rgb.Color
	stride, gaps int
}

func (p *picture) line(axis, index int) line {
	if axis == 0 {
		return line{p.texels[index*p.width:], 1, p.width - 1}
	}
	return line{p.texels[index:], p.width, p.height - 1}
}

// at returns texel i of the line as it would be with another number of gaps.
func (l line) at(i, gaps int) rgb.Color {
	if gaps == 0 {
		i, gaps = 1, 2
	}
	whole, part := i*l.gaps/gaps, i*l.gaps%gaps
	c := l.texels[whole*l.stride]
	if part > 0 {
		c = c.AddScaled(l.texels[(whole+1)*l.stride].Sub(c), float32(part)/float32(gaps))
	}
	return c
}

func (p *picture) survives(axis, gaps int) bool {
	fewer := line{make([]rgb.Color, gaps+1), 1, gaps}
	for index := range [2]int{p.height, p.width}[axis] {
		full := p.line(axis, index)
		for i := range fewer.texels {
			fewer.texels[i] = full.at(i, gaps)
		}
		for i := range full.gaps + 1 {
			if fewer.at(i, full.gaps).Sub(full.texels[i*full.stride]).Magnitude() > tolerance {
				return false
			}
		}
	}
	return true
}

func (p *picture) resample(axis, gaps int) picture {
	size := [2]int{p.width, p.height}
	size[axis] = gaps + 1
	out := picture{size[0], size[1], make([]rgb.Color, size[0]*size[1])}
	for index := range size[1-axis] {
		from, to := p.line(axis, index), out.line(axis, index)
		for i := range gaps + 1 {
			to.texels[i*to.stride] = from.at(i, gaps)
		}
	}
	return out
}
