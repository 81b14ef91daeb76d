package view

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// targets is some triangles, each with a label.
type targets[Label any] struct {
	triangles []ray.Triangle
	labels    []Label
	tree      *ray.Tree
}

func (t *targets[Label]) add(a, b, c geom.Vec, label Label) {
	t.triangles = append(t.triangles, ray.Triangle{Corners: [3][3]float32{a.Array32(), b.Array32(), c.Array32()}, Mask: ray.All})
	t.labels = append(t.labels, label)
}

func (t *targets[Label]) built() targets[Label] {
	t.tree, _ = ray.Build(context.Background(), par.Pool{Threads: 1}, t.triangles) // only a context can fail it
	return *t
}

type hit[Label any] struct {
	label    Label
	distance float64
	// normal is that of the triangle's front.
	normal geom.Vec
}

// along returns all hits of a ray, nearest first.
func (t targets[Label]) along(from, direction geom.Vec) (hits []hit[Label]) {
	var batch ray.Batch
	batch.Aim(0, from, direction, 8*geom.MaxCoord)
	t.tree.Each(&batch, 1, ray.All, func(triangle int32, _ ray.Set, at *[ray.Size]float32) ray.Set {
		corners := t.triangles[triangle].Corners
		plane, _ := geom.PlaneThrough(geom.FromArray(corners[0]), geom.FromArray(corners[1]), geom.FromArray(corners[2]))
		hits = append(hits, hit[Label]{t.labels[triangle], float64(at[0]), plane.Normal})
		return 0
	})
	slices.SortStableFunc(hits, func(a, b hit[Label]) int { return cmp.Compare(a.distance, b.distance) })
	return hits
}

func (l *Snapshot) drawnTargets() targets[int32] {
	var t targets[int32]
	for i, s := range l.Surfaces {
		for first := s.Indices.First; first < s.Indices.End(); first += 3 {
			v := l.Triangle(first)
			t.add(geom.FromArray(v[0].Position), geom.FromArray(v[1].Position), geom.FromArray(v[2].Position), int32(i))
		}
	}
	return t.built()
}

type pickQuestion struct {
	From, Direction [3]float32
	// OpaqueOnly is for the views that leave out what is see-through.
	OpaqueOnly bool
	// Volumes is for the view that shows the brushes which the game never draws.
	Volumes bool
}

type picked struct {
	// Surface is -1 for a volume, which has Faces instead.
	Surface int32      `json:"surface"`
	Faces   []polygon  `json:"faces"`
	Point   [3]float64 `json:"point"`
	// Normal faces the eye.
	Normal [3]float64 `json:"normal"`
	Shader string     `json:"shader"`
	Kind   string     `json:"kind"`
	// Lightmap is negative for a surface without one, and for one whose shader names it. Lightmapped tells those apart.
	Lightmapped bool    `json:"lightmapped"`
	Lightmap    int32   `json:"lightmap"`
	Class       string  `json:"class"`
	Source      *origin `json:"source"`
}

// pick returns the first thing that a view shows along a ray, or nil.
func (l *Snapshot) pick(q pickQuestion) *picked {
	from, direction := geom.FromArray(q.From), geom.FromArray(q.Direction).Unit()
	surface := l.pickSurface(from, direction, q.OpaqueOnly)
	if !q.Volumes {
		return surface
	}
	reach := math.Inf(1)
	if surface != nil {
		// A volume that is flush with a wall is drawn over it.
		reach = geom.FromArray(surface.Point).Sub(from).Len() + geom.OnPlane
	}
	return cmp.Or(l.pickVolume(from, direction, reach), surface)
}

func (l *Snapshot) pickSurface(from, direction geom.Vec, opaqueOnly bool) *picked {
	for _, h := range l.drawn().along(from, direction) {
		material := &l.Materials[l.Surfaces[h.label].Material]
		front := h.normal.Dot(direction) < 0
		if front && !material.Front || !front && !material.Back || opaqueOnly && !material.Opaque() {
			continue
		}
		if !front {
			h.normal = h.normal.Neg()
		}
		return l.describe(h, material, from, direction)
	}
	return nil
}

func (l *Snapshot) describe(h hit[int32], material *drawable.Material, from, direction geom.Vec) *picked {
	s := &l.File.Surfaces[h.label]
	p := &picked{
		Surface: h.label, Point: from.AddScaled(direction, h.distance).Array(), Normal: h.normal.Array(), Shader: material.Name,
		Kind: map[bsp.SurfaceType]string{bsp.Planar: "face", bsp.Patch: "patch", bsp.TriangleSoup: "mesh"}[s.Type], Lightmap: s.Lightmap,
		Lightmapped: material.Lightmapped,
	}
	if entity := int(l.Surfaces[h.label].Entity); entity < len(l.Entities) {
		p.Class = l.Entities[entity].Value("classname")
	}
	// A curve may be cut more finely in the level than here, so the source's triangle need only be near.
	// Where several are, as at two brushes that touch, one that faces the same way in the same shader wins.
	best := 8.0
	for _, candidate := range l.written().along(from, direction) {
		miss := float64(math.Abs(candidate.distance-h.distance) * math.Abs(h.normal.Dot(direction)))
		if candidate.label.shader != material.Name {
			miss += 4
		}
		if candidate.normal.Dot(h.normal) < 0 {
			miss += 2
		}
		if miss < best {
			best, p.Source = miss, &candidate.label
		}
	}
	return p
}
