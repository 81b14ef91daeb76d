// Package page turns the light at the samples into lightmap pages and vertex colours.
package page

import (
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/memo"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Writer stores light in a file. Set its exported fields, then call Write.
type Writer struct {
	Atlas   *chart.Atlas
	Scene   *shadow.Scene
	Fill    *source.Fill
	Tone    *Tone
	Options *settings.Light
	Pool    par.Pool
	// File has vertices and surfaces of its own, which Write changes.
	File *bsp.File

	canvases []canvas
}

// A canvas is a sheet in levels. Its layers are its light and, for a deluxemap, its directions.
type canvas struct {
	// raw is the layers before they were stitched.
	raw, layers []picture
	// marks says which texels are shown, and which are shared.
	marks    []uint8
	stitches []stitch
	// pieces were pressed from layers with this sum.
	pieces  []piece
	pressed memo.Sum
}

// Write sets the vertex colours and the lightmap coordinates, and returns the pages as rows of RGB.
func (w *Writer) Write(ctx context.Context, field direct.Field) ([][]byte, error) {
	sheets, fresh := w.Atlas.Sheets, w.canvases == nil
	if fresh {
		w.canvases = make([]canvas, len(sheets))
	}
	var spans []stitch
	err := par.ForScratch(ctx, w.Pool, 1+len(sheets), func(f *seamFinder, job int) {
		if f.Writer = w; job == 0 {
			if w.colorPlainSurfaces(field.Color); fresh {
				spans = f.stitchSpans()
			}
			return
		}
		sheet, c := sheets[job-1], &w.canvases[job-1]
		if fresh {
			c.stitches, c.pieces = f.find(sheet), w.cut(sheet)
		}
		if sheet.Cells != nil {
			w.develop(c, sheet, field)
		}
		c.layers = c.raw
	})
	if err != nil {
		return nil, err
	}
	for _, s := range spans {
		w.canvases[s.sheets[0]].stitches = append(w.canvases[s.sheets[0]].stitches, s)
	}
	if err := w.sew(ctx); err != nil {
		return nil, err
	}
	if err := w.Pool.For(ctx, len(sheets), func(i int) { w.pressAll(&w.canvases[i], sheets[i]) }); err != nil {
		return nil, err
	}
	pages := w.print(w.distinctStamps())
	err = w.Pool.For(ctx, len(sheets), func(i int) {
		for _, p := range w.canvases[i].pieces {
			w.address(sheets[i], &p)
		}
	})
	w.copyToSkybox()
	return pages, err
}

func (w *Writer) pressAll(c *canvas, sheet *chart.Sheet) {
	var sum memo.Sum
	for _, layer := range c.layers {
		memo.Add(&sum, layer.texels...)
	}
	for p := range c.pieces {
		if sum != c.pressed || c.pieces[p].stamp == nil {
			w.press(c, sheet, &c.pieces[p])
		}
	}
	c.pressed = sum
}

func (w *Writer) layers() int {
	if w.Options.Deluxe {
		return 2
	}
	return 1
}

func (w *Writer) develop(c *canvas, sheet *chart.Sheet, field direct.Field) {
	first := &w.Atlas.Level.Surfaces[sheet.Surfaces[0]]
	light := paint(sheet, field.Color, w.Fill.AmbientOf(first))
	light.holdBack(sheet.Walls)
	for _, index := range sheet.Surfaces {
		w.colorFromPicture(index, sheet, &light, field.Color)
	}
	gain, floored := float32(w.Options.Brightness*first.Shader.LightmapBrightness), w.Fill.Least != rgb.Color{}
	for i, texel := range light.texels {
		if floored {
			texel = texel.Max(w.Fill.Least)
		}
		light.texels[i] = w.Tone.Levels(texel, gain)
	}
	if c.raw = []picture{light}; field.Toward != nil {
		c.raw = append(c.raw, paint(sheet, field.Toward, rgb.Color{}))
		c.raw[1].directions()
	}
	c.marks = make([]uint8, len(sheet.Cells))
	for cell, sample := range sheet.Cells {
		if sample != chart.None {
			c.marks[cell] = shown
		}
	}
	for _, wall := range sheet.Walls {
		c.marks[wall.From] = shown
	}
	if len(c.pieces) > 1 {
		c.markShared()
	}
}

// distinctStamps makes pieces that look the same share a stamp.
func (w *Writer) distinctStamps() (stamps []*stamp) {
	known := make(map[string]*stamp, len(w.canvases))
	for _, c := range w.canvases {
		for i := range c.pieces {
			p := &c.pieces[i]
			if twin := known[string(p.stamp.bytes)]; twin != nil && twin.width == p.stamp.width {
				p.stamp = twin
			} else {
				known[string(p.stamp.bytes)], stamps = p.stamp, append(stamps, p.stamp)
			}
		}
	}
	return stamps
}

func (w *Writer) print(stamps []*stamp) [][]byte {
	size := w.Options.PageSize
	stamps, count := pack(stamps, size)
	pages := make([][]byte, w.layers()*count)
	for i := range pages {
		pages[i] = make([]byte, 3*size*size)
	}
	for _, s := range stamps {
		for row := range w.layers() * s.height {
			page := pages[s.page*w.layers()+row/s.height]
			copy(page[3*((s.y+row%s.height)*size+s.x):], s.bytes[3*row*s.width:][:3*s.width])
		}
	}
	return pages
}

// address points a piece's surfaces at its stamp.
func (w *Writer) address(sheet *chart.Sheet, p *piece) {
	s := p.stamp
	from, count := [2]int{p.rect.Min.X, p.rect.Min.Y}, [2]int{p.rect.Dx(), p.rect.Dy()}
	to, kept := [2]int{s.x, s.y}, [2]int{s.width, s.height}
	var points []chart.Point
	for _, index := range p.surfaces {
		record := &w.File.Surfaces[index]
		record.Lightmap, record.LightmapRect = int32(s.page*w.layers()), [4]int32{int32(s.x), int32(s.y), int32(s.width), int32(s.height)}
		points = sheet.VertexCoordinates(points[:0], w.Atlas.Level, &w.Atlas.Level.Surfaces[index])
		for v, point := range points {
			for i, x := range [2]float64{point.X, point.Y} {
				share := max(0, min(1, (x-float64(from[i]))/float64(max(1, count[i]-1))))
				texel := float64(to[i]) + 0.5 + float64(share*float64(kept[i]-1))
				w.File.Vertices[int(record.Vertices.First)+v].Lightmap[i] = float32(texel / float64(w.Options.PageSize))
			}
		}
	}
}

// TGA returns a page as an image file.
func TGA(page []byte, size int) []byte {
	const trueColor, bitsPerTexel = 2, 24
	file := append(make([]byte, 0, 18+len(page)), 0, 0, trueColor, 0, 0, 0, 0, 0, 0, 0, 0, 0, byte(size), byte(size>>8), byte(size), byte(size>>8), bitsPerTexel, 0)
	for y := size - 1; y >= 0; y-- {
		for row := page[3*y*size:][:3*size]; len(row) > 0; row = row[3:] {
			file = append(file, row[2], row[1], row[0])
		}
	}
	return file
}
