package page

import "github.com/gobsp/gobsp/light/internal/memo"

// Transfer saves or restores what Write needs to leave a surface as it was.
func (w *Writer) Transfer(t *memo.Tape) {
	colors := make([][4]uint8, len(w.File.Vertices))
	for i := range colors {
		colors[i] = w.File.Vertices[i].Color
	}
	if memo.Slice(t, &colors); t.Reading() {
		for i, color := range colors {
			w.File.Vertices[i].Color = color
		}
	}
	memo.Length(t, &w.canvases)
	for i := range w.canvases {
		w.canvases[i].transfer(t)
	}
}

func (c *canvas) transfer(t *memo.Tape) {
	memo.Value(t, &c.pressed)
	memo.Slice(t, &c.marks)
	memo.Slice(t, &c.stitches)
	memo.Length(t, &c.raw)
	for i := range c.raw {
		memo.Value(t, &c.raw[i].width)
		memo.Value(t, &c.raw[i].height)
		memo.Slice(t, &c.raw[i].texels)
	}
	memo.Length(t, &c.pieces)
	for i := range c.pieces {
		p := &c.pieces[i]
		if t.Reading() {
			p.stamp = new(stamp)
		}
		memo.Slice(t, &p.surfaces)
		memo.Value(t, &p.rect)
		memo.Value(t, &p.stamp.width)
		memo.Value(t, &p.stamp.height)
		memo.Slice(t, &p.stamp.bytes)
		memo.Slice(t, &p.stamp.holes)
	}
}
