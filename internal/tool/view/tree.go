package view

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// eachCell visits every node, and every leaf as -1 - its index, with the planes that it lies behind.
func (l *Snapshot) eachCell(visit func(child int32, bounds []geom.Plane)) {
	const margin = 8
	world := query.Box(l.Models[0].Min, l.Models[0].Max).Grow(margin).Planes()
	var descend func(child int32, bounds []geom.Plane)
	descend = func(child int32, bounds []geom.Plane) {
		visit(child, bounds)
		if child >= 0 {
			node := l.Nodes[child]
			descend(node.Children[0], append(bounds, l.Plane(node.Plane).Flip()))
			descend(node.Children[1], append(bounds, l.Plane(node.Plane)))
		}
	}
	descend(0, world[:])
}

// eachPiece cuts a winding up among the open leaves below a child.
func (l *Snapshot) eachPiece(child int32, w geom.Winding, visit func(leaf int32, piece geom.Winding)) {
	split := func(w geom.Winding, p geom.Plane) (front, back geom.Winding) { return w.Split(p, shapeEpsilon) }
	query.Clip(l.Compiled, child, w, split, func(leaf int32, piece geom.Winding) {
		if l.Leafs[leaf].Cluster >= 0 {
			visit(leaf, piece)
		}
	})
}

type portal struct {
	Leafs   [2]int32 `json:"leafs"`
	Polygon polygon  `json:"polygon"`
}

// portals returns the openings between leaves. The file does not hold them, but its tree implies them.
func (l *Snapshot) portals(struct{}) []portal {
	portals := []portal{}
	l.eachCell(func(child int32, bounds []geom.Plane) {
		if child < 0 {
			return
		}
		node := l.Nodes[child]
		l.eachPiece(node.Children[0], faceWithin(l.Plane(node.Plane), bounds), func(front int32, w geom.Winding) {
			l.eachPiece(node.Children[1], w, func(back int32, w geom.Winding) {
				portals = append(portals, portal{[2]int32{front, back}, polygonOf(w, geom.Vec{})})
			})
		})
	})
	return portals
}

type traceQuestion struct{ From, To [3]float32 }

type traced struct {
	End        [3]float32 `json:"end"`
	Fraction   float32    `json:"fraction"`
	StartSolid bool       `json:"startSolid"`
	// Leafs are those crossed before the end, in order, and LeafFaces their shapes.
	Leafs     []int     `json:"leafs"`
	LeafFaces []polygon `json:"leafFaces"`
	// Brush and Side, or else Surface, say what was hit. The others are -1.
	Brush   int        `json:"brush"`
	Side    int        `json:"side"`
	Surface int        `json:"surface"`
	Normal  [3]float32 `json:"normal"`
	Shader  string     `json:"shader"`
	Face    polygon    `json:"face"`
}

// trace moves a point through the world's solid brushes and patches.
func (l *Snapshot) trace(q traceQuestion) traced {
	r := l.World.Trace(trace.Query{From: q.From, To: q.To})
	t := traced{
		End: r.End, Fraction: r.Fraction, StartSolid: r.StartSolid, Leafs: slices.Collect(l.World.LeafsAlong(q.From, r.End)),
		LeafFaces: []polygon{}, Brush: r.Brush, Side: -1, Surface: r.Surface, Normal: r.Plane.Normal,
	}
	l.eachCell(func(child int32, bounds []geom.Plane) {
		if slices.Contains(t.Leafs, int(-1-child)) {
			t.LeafFaces = append(t.LeafFaces, facesOf(bounds, geom.Vec{})...)
		}
	})
	if r.Surface >= 0 {
		t.Shader = l.File.Shaders[l.File.Surfaces[r.Surface].Shader].Name
	}
	if r.Brush < 0 {
		return t
	}
	for i, side := range query.Part(l.Sides, l.Brushes[r.Brush].Sides) {
		if l.Planes[side.Plane] == r.Plane {
			t.Side, t.Shader = i, l.File.Shaders[side.Shader].Name
			t.Face = polygonOf(faceWithin(l.Plane(side.Plane), l.BrushPlanes(l.Brushes[r.Brush])), geom.Vec{})
		}
	}
	return t
}
