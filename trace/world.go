// Package trace answers questions about a Quake III level as the engine does: what is at a point,
// where a moving line, box or capsule stops, and what can be seen from where.
//
// Every query is safe from many goroutines and allocates nothing, except that a patch builds its
// collision facets the first time that a trace comes near it.
package trace

import (
	"math"
	"sync"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom/hull"
)

// World is a level, arranged for queries. A nil or zero World is empty space.
type World struct {
	file    *bsp.File
	nodes   []node
	leafs   []group
	models  []group
	brushes []brush
	sides   []hull.Side
	patches []patch
	// nothing stands in for a model that the file lacks.
	nothing group
	// marks lends VisibleSurfaces a bit for each surface.
	marks sync.Pool
}

// slanted is the axis of a plane that does not face along +X, +Y or +Z.
const slanted = 3

type node struct {
	hull.Plane
	axis     int32
	children [2]int32
	// reach bounds all that the leafs below list.
	reach hull.Box
}

// A group is what a leaf or a model collides with, as indices of World.brushes and World.patches.
type group struct{ brushes, patches []int32 }

type brush struct {
	bounds   hull.Box
	contents bsp.Contents
	sides    bsp.Range
}

type patch struct {
	// bounds holds the control points, and so the facets.
	bounds   hull.Box
	contents bsp.Contents
	surface  int32
	build    sync.Once
	shape    hull.Patch
}

// New arranges a level for queries. The file must pass [bsp.File.Validate], as one from [bsp.Read]
// does, and must not change while the World is in use. A nil or zero file gives empty space, with
// one leaf that is in no cluster.
func New(f *bsp.File) *World {
	if f == nil || len(f.Nodes) == 0 {
		f = &bsp.File{
			Planes: []bsp.Plane{{Normal: [3]float32{0, 0, 1}, Dist: -math.MaxFloat32}},
			Nodes:  []bsp.Node{{Children: [2]int32{-1, -1}}},
			Leafs:  []bsp.Leaf{{Cluster: -1, Area: -1}},
		}
	}
	w := &World{file: f}
	w.marks.New = func() any { return new(make([]uint64, (len(f.Surfaces)+63)/64)) }
	w.loadBrushes()
	w.loadGroups(w.loadPatches())
	w.nodes = make([]node, len(f.Nodes))
	w.loadNode(0)
	return w
}

// orEmpty lets the exported methods take a World that New did not make.
func (w *World) orEmpty() *World {
	if w == nil || w.file == nil {
		return New(nil)
	}
	return w
}

func (w *World) plane(index int32) hull.Plane {
	p := &w.file.Planes[index]
	return hull.Plane{Normal: hull.V(p.Normal), Dist: p.Dist}
}

func (w *World) loadBrushes() {
	f := w.file
	w.sides = make([]hull.Side, len(f.Sides))
	for i, s := range f.Sides {
		w.sides[i] = hull.NewSide(w.plane(s.Plane))
	}
	w.brushes = make([]brush, len(f.Brushes))
	for i, b := range f.Brushes {
		s := w.sides[b.Sides.First:][:6]
		w.brushes[i] = brush{contents: f.Shaders[b.Shader].Contents, sides: b.Sides, bounds: hull.Box{
			Min: hull.Vec{X: -s[0].Dist, Y: -s[2].Dist, Z: -s[4].Dist},
			Max: hull.Vec{X: s[1].Dist, Y: s[3].Dist, Z: s[5].Dist},
		}}
	}
}

// loadPatches returns, for each surface and for the end, the number of patches before it.
func (w *World) loadPatches() (before []int32) {
	f := w.file
	before = make([]int32, len(f.Surfaces)+1)
	for i := range f.Surfaces {
		before[i+1] = before[i]
		if f.Surfaces[i].Type == bsp.Patch {
			before[i+1]++
		}
	}
	w.patches = make([]patch, before[len(f.Surfaces)])
	for i := range f.Surfaces {
		s := &f.Surfaces[i]
		if s.Type != bsp.Patch {
			continue
		}
		bounds := hull.EmptyBox()
		for v := s.Vertices.First; v < s.Vertices.End(); v++ {
			bounds = bounds.Union(hull.BoxOf(hull.V(f.Vertices[v].Position)))
		}
		p := &w.patches[before[i]]
		p.bounds, p.contents, p.surface = bounds.Pad(1), f.Shaders[s.Shader].Contents, int32(i)
	}
	return before
}

func (w *World) loadGroups(patchesBefore []int32) {
	f := w.file
	var listed []int32
	listedBefore := make([]int32, len(f.LeafSurfaces)+1)
	for i, surface := range f.LeafSurfaces {
		if patchesBefore[surface+1] > patchesBefore[surface] {
			listed = append(listed, patchesBefore[surface])
		}
		listedBefore[i+1] = int32(len(listed))
	}
	w.leafs = make([]group, len(f.Leafs))
	for i := range f.Leafs {
		b, s := f.Leafs[i].Brushes, f.Leafs[i].Surfaces
		w.leafs[i] = group{f.LeafBrushes[b.First:b.End()], listed[listedBefore[s.First]:listedBefore[s.End()]]}
	}
	counting := make([]int32, max(len(w.brushes), len(w.patches)))
	for i := range counting {
		counting[i] = int32(i)
	}
	w.models = make([]group, len(f.Models))
	for i, m := range f.Models {
		b, s := m.Brushes, m.Surfaces
		w.models[i] = group{counting[b.First:b.End()], counting[patchesBefore[s.First]:patchesBefore[s.End()]]}
	}
}

// loadNode loads a subtree and returns its reach.
func (w *World) loadNode(index int32) hull.Box {
	if index < 0 {
		reach, leaf := hull.EmptyBox(), &w.leafs[-1-index]
		for _, b := range leaf.brushes {
			reach = reach.Union(w.brushes[b].bounds)
		}
		for _, p := range leaf.patches {
			reach = reach.Union(w.patches[p].bounds)
		}
		return reach
	}
	from := &w.file.Nodes[index]
	n := node{Plane: w.plane(from.Plane), children: from.Children}
	for n.axis < slanted && n.Normal.Array()[n.axis] != 1 {
		n.axis++
	}
	if n.axis != slanted {
		// The engine reads nothing else of such a normal.
		var normal [3]float32
		normal[n.axis] = 1
		n.Normal = hull.V(normal)
	}
	n.reach = w.loadNode(n.children[0]).Union(w.loadNode(n.children[1]))
	w.nodes[index] = n
	return n.reach
}

func (w *World) facets(p *patch) *hull.Patch {
	p.build.Do(func() { p.shape = hull.NewMesh(w.file, &w.file.Surfaces[p.surface]).Patch() })
	return &p.shape
}
