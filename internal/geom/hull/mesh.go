package hull

import "github.com/gobsp/gobsp/bsp"

// What the engine's collision can hold for one patch.
const (
	MaxFacets   = 1024
	MaxPlanes   = 4096
	MaxMeshSide = 129
)

const (
	// maxSag is how far, in map units, collision lets a chord stray from its curve.
	maxSag = 16
	// near is the distance, in map units, within which collision takes two places for one.
	near = 0.1
)

// Mesh is the coarse net of points on a patch that the engine collides with.
type Mesh struct {
	// rows[i][j] is point j of the line that came from row i of the controls.
	rows [][]Vec
	// A closed patch, such as a cylinder, has its last row or column on its first.
	rowsClose, columnsClose bool
	// Overflows says that a side needed more than MaxMeshSide points, and was left coarser.
	Overflows bool
}

// NewMesh subdivides the patch s of a valid file.
func NewMesh(f *bsp.File, s *bsp.Surface) Mesh {
	controls := f.Vertices[s.Vertices.First:s.Vertices.End()]
	columns := newLines(int(s.PatchWidth), int(s.PatchHeight))
	for i := range controls {
		columns[i%len(columns)][i/len(columns)] = V(controls[i].Position)
	}
	m := Mesh{columnsClose: linesMeet(columns[0], columns[len(columns)-1])}
	rows := transposed(m.flatten(columns))
	m.rowsClose = linesMeet(rows[0], rows[len(rows)-1])
	m.rows = m.flatten(rows)
	return m
}

// Cells returns the number of quadrilaterals. Each makes at most two facets.
func (m Mesh) Cells() int { return (len(m.rows) - 1) * (len(m.rows[0]) - 1) }

// Side returns the number of points along the longer side, or one over the limit if it Overflows.
func (m Mesh) Side() int {
	if m.Overflows {
		return MaxMeshSide + 1
	}
	return max(len(m.rows), len(m.rows[0]))
}

// SurelyFits reports whether the mesh is so small that its facets cannot exceed any limit.
func (m Mesh) SurelyFits() bool { return !m.Overflows && m.MostPlanes() <= MaxPlanes }

// MostPlanes returns a bound on the planes of the facets.
func (m Mesh) MostPlanes() int { return 2 * m.Cells() * maxFacetSides }

func (m Mesh) bounds() Box {
	b := EmptyBox()
	for _, row := range m.rows {
		b = b.Union(BoxOf(row...))
	}
	return b
}

func newLines(count, length int) [][]Vec {
	points := make([]Vec, count*length)
	lines := make([][]Vec, count)
	for i := range lines {
		lines[i] = points[i*length:][:length]
	}
	return lines
}

func transposed(lines [][]Vec) [][]Vec {
	out := newLines(len(lines[0]), len(lines))
	for i, line := range lines {
		for j, p := range line {
			out[j][i] = p
		}
	}
	return out
}

func linesMeet(a, b []Vec) bool {
	for i := range a {
		if d := a[i].Sub(b[i]).Abs(); d.X > near || d.Y > near || d.Z > near {
			return false
		}
	}
	return true
}

// flatten turns lines of controls into lines on the curves that run across them, without repeats.
func (m *Mesh) flatten(controls [][]Vec) [][]Vec {
	lines := [][]Vec{controls[0]}
	for i := 0; i+2 < len(controls); i += 2 {
		lines = m.appendSpan(lines, controls[i], controls[i+1], controls[i+2], len(controls)-i-3)
	}
	distinct := lines[:1]
	for _, line := range lines[1:] {
		if !linesMeet(distinct[len(distinct)-1], line) {
			distinct = append(distinct, line)
		}
	}
	return distinct
}

// appendSpan halves the span a, b, c until it is flat. The pending lines that follow it count
// against the limit too, since the engine keeps them in the same table.
func (m *Mesh) appendSpan(lines [][]Vec, a, b, c []Vec, pending int) [][]Vec {
	if !sags(a, b, c) {
		return append(lines, c)
	}
	if len(lines)+4+pending > MaxMeshSide {
		m.Overflows = true
		return append(lines, c)
	}
	halves := newLines(3, len(a))
	left, middle, right := halves[0], halves[1], halves[2]
	for i := range a {
		left[i], right[i] = a[i].Mid(b[i]), b[i].Mid(c[i])
		middle[i] = left[i].Mid(right[i])
	}
	return m.appendSpan(m.appendSpan(lines, a, left, middle, pending+2), middle, right, c, pending)
}

func sags(a, b, c []Vec) bool {
	for i := range a {
		onCurve := a[i].Mid(b[i]).Mid(b[i].Mid(c[i]))
		if onCurve.Sub(a[i].Mid(c[i])).Len() >= maxSag {
			return true
		}
	}
	return false
}
