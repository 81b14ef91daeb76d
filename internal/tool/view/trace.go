package view

import (
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// doors says whether doors stop a move.
type doors bool

const doorsOpen, doorsShut doors = false, true

// collision is the end of a move, and the entity that stopped it.
type collision struct {
	trace.Result
	class string
	trace.Placement
}

// collide moves a shape against the world and the solid brush entities, which stand where the map puts them.
func (l *Snapshot) collide(q trace.Query, d doors) collision {
	nearest := collision{Result: l.World.Trace(q), class: "worldspawn"}
	for _, e := range l.Entities {
		class := e.Value("classname")
		if !strings.HasPrefix(class, "func_") || d == doorsOpen && strings.HasPrefix(class, "func_door") {
			continue
		}
		if model, _ := l.ModelOf(e); model > 0 {
			at := trace.Placement{Model: model, Origin: query.Origin(e).Array32()}
			if r := l.World.TraceModel(q, at); r.Fraction < nearest.Fraction {
				nearest = collision{r, class, at}
			}
		}
	}
	return nearest
}

type traceQuestion struct{ From, To [3]float32 }

type traced struct {
	End [3]float32 `json:"end"`
	// Fraction is the share of the line that is clear.
	Fraction   float32 `json:"fraction"`
	StartSolid bool    `json:"startSolid"`
	// Beyond is how far past the end of the line a patch collides, where the line itself hits nothing.
	Beyond float64 `json:"beyond"`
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
	Class   string     `json:"class"`
	Source  *origin    `json:"source"`
}

// patchSlack is twice the distance that may lie between a drawn patch and where the engine collides with it.
const patchSlack = 32

// trace moves a point through the solid brushes and patches.
func (l *Snapshot) trace(q traceQuestion) traced {
	from, to := geom.FromArray(q.From), geom.FromArray(q.To)
	direction := to.Sub(from).Unit()
	c := l.collide(trace.Query{From: q.From, To: q.To}, doorsShut)
	t := traced{End: c.End, Fraction: c.Fraction, StartSolid: c.StartSolid, LeafFaces: []polygon{}, Side: -1}
	if c.Fraction == 1 {
		further := l.collide(trace.Query{From: q.From, To: to.AddScaled(direction, patchSlack).Array32()}, doorsShut)
		if further.Surface >= 0 {
			c, t.Beyond = further, geom.FromArray(further.End).Sub(to).Len()
		}
	}
	t.Brush, t.Surface, t.Normal, t.Class = c.Brush, c.Surface, c.Plane.Normal, c.class
	t.Leafs = slices.Collect(l.World.LeafsAlong(q.From, t.End))
	l.eachCell(func(child int32, bounds []geom.Plane) {
		if slices.Contains(t.Leafs, int(-1-child)) {
			t.LeafFaces = append(t.LeafFaces, facesOf(bounds, geom.Vec{})...)
		}
	})
	if c.Surface >= 0 {
		t.Shader = l.Shaders[l.File.Surfaces[c.Surface].Shader].Name
		t.Source = l.writtenNear(from, direction, geom.FromArray(c.End).Sub(from).Len(), t.Shader)
	} else if c.Brush >= 0 {
		l.describeBrushHit(&t, c)
	}
	return t
}

func (l *Snapshot) describeBrushHit(t *traced, c collision) {
	brush := l.Brushes[c.Brush]
	t.Shader = l.Shaders[brush.Shader].Name
	for i, side := range query.Part(l.Sides, brush.Sides) {
		if l.Planes[side.Plane] == c.Plane {
			t.Side, t.Shader = i, l.Shaders[side.Shader].Name
			t.Face = polygonOf(faceWithin(l.Plane(side.Plane), l.BrushPlanes(brush)), geom.FromArray(c.Origin))
		}
	}
	t.Source = brushOrigin(l.writtenBrush(c.Model, brush), t.Side)
}

// writtenNear returns where the map has the triangle in a shader that is nearest to a distance along a ray, or nil.
func (l *Snapshot) writtenNear(from, direction geom.Vec, distance float64, shader string) (source *origin) {
	least := math.Inf(1)
	for _, h := range l.written().along(from, direction) {
		if miss := math.Abs(h.distance - distance); miss < least && h.label.shader == shader {
			least, source = miss, &h.label
		}
	}
	return source
}
