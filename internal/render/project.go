package render

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// nearDistance is where the engine cuts off what is too close to the eye.
const nearDistance = 4

// lens relates samples to directions. Sample (x, y) looks along corner + x × across + y × down,
// which goes one unit forward.
type lens struct {
	eye, forward, corner, across, down geom.Vec
	columns, rows                      int
}

func newLens(v View) lens {
	forward, right, up := v.Camera.Axes()
	sin, cos := geom.SinCosDegrees(v.FOV / 2)
	width := 2 * sin / cos
	height := width / cmp.Or(v.Aspect, float64(v.Width)/float64(v.Height))
	l := lens{eye: geom.FromArray(v.Camera.Position), forward: forward, columns: v.Width * grain, rows: v.Height * grain}
	l.across, l.down = right.Scale(width/float64(l.columns)), up.Scale(-height/float64(l.rows))
	l.corner = forward.AddScaled(l.across, -float64(l.columns-1)/2).AddScaled(l.down, -float64(l.rows-1)/2)
	return l
}

func (l *lens) direction(x, y float64) geom.Vec {
	return l.corner.AddScaled(l.across, x).AddScaled(l.down, y)
}

// ramp is a value that changes evenly over the picture.
type ramp struct{ start, perColumn, perRow float64 }

func (r ramp) at(x, y float64) float64 { return r.start + float64(r.perRow*y) + float64(r.perColumn*x) }

// rampOf returns the dot product of each sample's direction with v.
func (l *lens) rampOf(v geom.Vec) ramp { return ramp{l.corner.Dot(v), l.across.Dot(v), l.down.Dot(v)} }

// face is a triangle as one view sees it.
type face struct {
	corners  [3]*bsp.Vertex
	material *drawable.Material
	// first is where the triangle starts in the scene's indices.
	first int32
	// shares are the weights of the corners, times nearness. All are positive inside the triangle.
	shares [3]ramp
	// nearness is 1 over the distance forward.
	nearness ramp
	// spread, times the cube of the distance, is the area that a pixel covers in the space of two weights.
	spread float64
	// The face lies within these rows and columns.
	top, bottom, left, right int
}

// project reports false for a triangle that is outside the picture or faces the wrong way.
func (l *lens) project(corners [3]*bsp.Vertex, material *drawable.Material) (face, bool) {
	var p [3]geom.Vec
	for i, corner := range corners {
		p[i] = geom.FromArray(corner.Position).Sub(l.eye)
	}
	normal := p[2].Sub(p[0]).Cross(p[1].Sub(p[0]))
	volume := normal.Dot(p[0])
	if seen := volume < 0 && material.Front || volume > 0 && material.Back; !seen {
		return face{}, false
	}
	f := face{corners: corners, material: material}
	if !l.bound(&f, p[:]) {
		return face{}, false
	}
	f.nearness = l.rampOf(normal.Scale(1 / volume))
	f.spread = grain * grain * l.across.Len() * l.down.Len() / volume
	for i := range p {
		from, to := p[(i+1)%3], p[(i+2)%3]
		f.shares[i] = l.rampOf(to.Sub(from).Cross(from).Scale(1 / volume))
	}
	return f, true
}

// bound finds the rows and columns of the part of a triangle that is in front of the eye.
func (l *lens) bound(f *face, triangle geom.Winding) (inPicture bool) {
	var room [4]geom.Vec
	box := geom.EmptyBox()
	for _, p := range triangle.AppendBehind(room[:0], geom.Plane{Normal: l.forward.Neg(), Dist: -nearDistance}, 0) {
		offset := p.Scale(1 / p.Dot(l.forward)).Sub(l.corner)
		box = box.Add(geom.V(offset.Dot(l.across)/l.across.Dot(l.across), offset.Dot(l.down)/l.down.Dot(l.down), 0))
	}
	box = box.Grow(edgeSlack)
	f.left, f.right = within(math.Ceil(box.Min.X), l.columns), within(math.Floor(box.Max.X)+1, l.columns)
	f.top, f.bottom = within(math.Ceil(box.Min.Y), l.rows), within(math.Floor(box.Max.Y)+1, l.rows)
	return f.left < f.right && f.top < f.bottom
}

// edgeSlack moves every edge by a share of a sample that no level lines up with. Otherwise rounding would
// decide the samples that lie exactly on one, and some would be drawn twice or not at all.
const edgeSlack = 1.0 / 1031

// within returns a whole number, held between 0 and most. NaN gives 0.
func within(x float64, most int) int {
	if x > 0 {
		return int(min(x, float64(most)))
	}
	return 0
}

// span returns the columns that a face covers in a row.
func (f *face) span(row int) (left, right int) {
	left, right = f.left, f.right
	for _, share := range &f.shares {
		start := share.at(edgeSlack/3, float64(row)+edgeSlack)
		switch {
		case share.perColumn > 0:
			left = max(left, within(math.Ceil(-start/share.perColumn), f.right))
		case share.perColumn < 0:
			right = min(right, within(math.Ceil(-start/share.perColumn), f.right))
		case start < 0:
			return 0, 0
		}
	}
	return left, right
}
