package geom

// Vertex is a corner of a drawn surface, in a form that can be blended.
type Vertex struct {
	Position Vec
	Normal   Vec
	ST       [2]float64
	Lightmap [2]float64
	// Color is red, green, blue and alpha, from 0 to 255.
	Color [4]float64
}

// Lerp returns the vertex at fraction t from a to b. Its normal is not rescaled.
func (a Vertex) Lerp(b Vertex, t float64) Vertex {
	a.Position, a.Normal = a.Position.Lerp(b.Position, t), a.Normal.Lerp(b.Normal, t)
	for i := range a.ST {
		a.ST[i] += float64((b.ST[i] - a.ST[i]) * t)
		a.Lightmap[i] += float64((b.Lightmap[i] - a.Lightmap[i]) * t)
	}
	for i := range a.Color {
		a.Color[i] += float64((b.Color[i] - a.Color[i]) * t)
	}
	return a
}

// Grid is a rectangle of vertices, row after row: the control points of a quadratic Bezier patch,
// with odd sides, or points on one. Its front is (along a row) × (to the next row).
type Grid struct {
	Width, Height int
	Vertices      []Vertex
}

// At returns the vertex in column x of row y.
func (g Grid) At(x, y int) *Vertex { return &g.Vertices[y*g.Width+x] }

// Bounds returns the box around the vertices.
func (g Grid) Bounds() Box {
	empty := EmptyBox()
	low, high := empty.Min, empty.Max
	for i := range g.Vertices {
		low, high = low.Min(g.Vertices[i].Position), high.Max(g.Vertices[i].Position)
	}
	return Box{low, high}
}

// Bezier returns the point at t of the quadratic curve with controls a, b and c.
func Bezier(a, b, c Vertex, t float64) Vertex { return a.Lerp(b, t).Lerp(b.Lerp(c, t), t) }

// Tessellate returns points on the patch. Each span of three controls is cut into as many equal
// steps, up to maxSteps, as keep the chords within tolerance of the curve.
func (g Grid) Tessellate(tolerance float64, maxSteps int) Grid {
	return g.subdivideRows(tolerance, maxSteps).Transposed().subdivideRows(tolerance, maxSteps).Transposed()
}

// Transposed swaps rows and columns, which turns the patch over.
func (g Grid) Transposed() Grid {
	out := Grid{g.Height, g.Width, make([]Vertex, len(g.Vertices))}
	for y := range g.Height {
		for x := range g.Width {
			*out.At(y, x) = *g.At(x, y)
		}
	}
	return out
}

func (g Grid) subdivideRows(tolerance float64, maxSteps int) Grid {
	steps := make([]int, g.Width/2)
	out := Grid{Width: 1, Height: g.Height}
	for span := range steps {
		bulge := 0.0
		for y := range g.Height {
			a, b, c := g.At(2*span, y).Position, g.At(2*span+1, y).Position, g.At(2*span+2, y).Position
			bulge = max(bulge, a.Sub(b).Add(c.Sub(b)).Len())
		}
		n := 1
		for n < maxSteps && bulge > float64(tolerance*float64(4*n*n)) {
			n++
		}
		steps[span] = n
		out.Width += n
	}
	out.Vertices = make([]Vertex, 0, out.Width*out.Height)
	for y := range g.Height {
		for span, n := range steps {
			a, b, c := g.At(2*span, y), g.At(2*span+1, y), g.At(2*span+2, y)
			out.Vertices = append(out.Vertices, *a)
			for i := 1; i < n; i++ {
				out.Vertices = append(out.Vertices, Bezier(*a, *b, *c, float64(i)/float64(n)))
			}
		}
		out.Vertices = append(out.Vertices, *g.At(g.Width-1, y))
	}
	return out
}
