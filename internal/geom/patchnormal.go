package geom

import "slices"

// WithNormals returns a patch's controls, each with the normal of the surface at its place in the
// grid. A patch that closes on itself is smooth across the join.
func (g Grid) WithNormals() Grid {
	turned := g.Transposed()
	alongRows, alongColumns := g.rowTangents(), turned.rowTangents()
	out := Grid{g.Width, g.Height, slices.Clone(g.Vertices)}
	for y := range g.Height {
		for x := range g.Width {
			out.At(x, y).Normal = alongRows[y*g.Width+x].Cross(alongColumns[x*g.Height+y]).Unit()
		}
	}
	// Where the two tangents run together, the nearest control that has a normal lends it.
	for i := range out.Vertices {
		for j := 1; j < len(out.Vertices) && out.Vertices[i].Normal == (Vec{}); j++ {
			out.Vertices[i].Normal = out.Vertices[(i+j)%len(out.Vertices)].Normal
		}
	}
	return out
}

// rowTangents returns the direction of each row at each control.
func (g Grid) rowTangents() []Vec {
	tangents := make([]Vec, len(g.Vertices))
	row := make([]Vec, g.Width)
	for y := range g.Height {
		for x := range row {
			row[x] = g.At(x, y).Position
			if y%2 == 1 {
				row[x] = row[x].Lerp(g.At(x, y-1).Position.Lerp(g.At(x, y+1).Position, 0.5), 0.5)
			}
		}
		for x := range row {
			tangents[y*g.Width+x] = tangentAt(row, x)
		}
	}
	// A row that is drawn together to a point, as at the tip of a cone, takes the next row's.
	for i, tangent := range tangents {
		if tangent == (Vec{}) && i >= g.Width {
			tangents[i] = tangents[i-g.Width]
		}
	}
	for i := len(tangents) - g.Width - 1; i >= 0; i-- {
		if tangents[i] == (Vec{}) {
			tangents[i] = tangents[i+g.Width]
		}
	}
	return tangents
}

func tangentAt(row []Vec, x int) Vec {
	last := len(row) - 1
	if chord := row[min(x+1, last)].Sub(row[max(x-1, 0)]); x%2 == 1 && chord.Len() > OnPlane {
		return chord.Unit()
	}
	closed := row[0].Sub(row[last]).Len() <= OnPlane
	toward := func(step int) Vec {
		for n := 1; n <= last; n++ {
			i := x + n*step
			if closed {
				i = (i + last) % last
			} else if i < 0 || i > last {
				break
			}
			if d := row[i].Sub(row[x]); d.Len() > OnPlane {
				return d.Unit()
			}
		}
		return Vec{}
	}
	return toward(1).Sub(toward(-1)).Unit()
}

// Triangles returns the indices of clockwise triangles over a grid of points, without those that
// have no area.
func (g Grid) Triangles() []int32 {
	var indices []int32
	add := func(a, b, c int) {
		if (Winding{g.Vertices[a].Position, g.Vertices[b].Position, g.Vertices[c].Position}).Area() > Rounding {
			indices = append(indices, int32(a), int32(b), int32(c))
		}
	}
	for y := range g.Height - 1 {
		for x := range g.Width - 1 {
			i := y*g.Width + x
			add(i, i+g.Width, i+1)
			add(i+1, i+g.Width, i+g.Width+1)
		}
	}
	return indices
}
