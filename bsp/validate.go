package bsp

import (
	"cmp"
	"math"
	"slices"
)

// Validate checks that the file is safe to walk: the required lumps are present, every index and
// range points at records that exist, the tree has no cycle, and positions and planes are finite.
// The error is a [*FormatError].
//
// Two indices are left to the caller, because released levels get them wrong and engines cope:
// a surface's Fog and its Lightmap. Treat one that is out of range as none. The same goes for the
// pages of SurfaceStyles, and for SideSurfaces. A fog's Brush may be -1.
func (f *File) Validate() error {
	if f == nil {
		f = &File{}
	}
	for _, check := range []func() error{
		f.validateFormat, f.validatePresence, f.validateNames, f.validatePlanes, f.validateTree, f.validateVisibility,
		f.validateLeafs, f.validateModels, f.validateSides, f.validateBrushes, f.validateSurfaces,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func has[T any](all []T, i int32) bool { return i >= 0 && int(i) < len(all) }

func holds[T any](all []T, r Range) bool {
	return r.First >= 0 && r.Count >= 0 && int64(r.First)+int64(r.Count) <= int64(len(all))
}

func finite(values ...float32) bool {
	for _, v := range values {
		if !(v >= -math.MaxFloat32 && v <= math.MaxFloat32) {
			return false
		}
	}
	return true
}

func badIndex(lump string, record int, target string, index int32, count int) *FormatError {
	return damaged(lump, "record %d names %s %d, and there are %d", record, target, index, count)
}

func badRange(lump string, record int, target string, r Range, count int) *FormatError {
	return damaged(lump, "record %d names %d %s from %d on, and there are %d", record, r.Count, target, r.First, count)
}

func (f *File) validatePresence() error {
	counts := []int{len(f.Shaders), len(f.Planes), len(f.Nodes), len(f.Leafs), len(f.Models)}
	if i := slices.Index(counts, 0); i >= 0 {
		return damaged([]string{"shaders", "planes", "nodes", "leafs", "models"}[i], "the lump is empty, and no engine loads a level without it")
	}
	return nil
}

func (f *File) validateNames() error {
	const problem = "the name in record %d does not end within %d bytes"
	if i := slices.IndexFunc(f.Shaders, func(s Shader) bool { return len(s.Name) >= nameSize }); i >= 0 {
		return damaged("shaders", problem, i, nameSize)
	}
	if i := slices.IndexFunc(f.Fogs, func(fog Fog) bool { return len(fog.Shader) >= nameSize }); i >= 0 {
		return damaged("fogs", problem, i, nameSize)
	}
	if i := slices.IndexFunc(f.Advertisements, func(a Advertisement) bool { return len(a.Model) >= nameSize }); i >= 0 {
		return damaged("advertisements", problem, i, nameSize)
	}
	return nil
}

func (f *File) validatePlanes() error {
	for i, p := range f.Planes {
		if !finite(p.Normal[0], p.Normal[1], p.Normal[2], p.Dist) {
			return damaged("planes", "record %d is not finite", i)
		}
	}
	return nil
}

// validateTree allows a node one parent and the root none, so that no walk from the root loops.
func (f *File) validateTree() error {
	claimed := make([]bool, max(1, len(f.Nodes)))
	claimed[0] = true
	for i, n := range f.Nodes {
		if !has(f.Planes, n.Plane) {
			return badIndex("nodes", i, "plane", n.Plane, len(f.Planes))
		}
		for _, child := range n.Children {
			switch {
			case child < 0 && !has(f.Leafs, -1-child):
				return badIndex("nodes", i, "leaf", -1-child, len(f.Leafs))
			case child < 0:
			case !has(f.Nodes, child):
				return badIndex("nodes", i, "node", child, len(f.Nodes))
			case claimed[child]:
				return damaged("nodes", "record %d leads to node %d, which is already in the tree", i, child)
			default:
				claimed[child] = true
			}
		}
	}
	return nil
}

func (f *File) validateVisibility() error {
	v := f.Visibility
	clusters, rowBytes := int64(v.Clusters), int64(v.RowBytes)
	if clusters < 0 || rowBytes*8 < clusters || clusters*rowBytes > int64(len(v.Bits)) {
		return damaged("visibility", "%d clusters in rows of %d bytes do not fit the lump's %d bytes",
			clusters, rowBytes, len(v.Bits))
	}
	return nil
}

func (f *File) validateLeafs() error {
	clusters := int(f.Visibility.Clusters)
	if clusters == 0 {
		clusters = len(f.Leafs)
	}
	for i, l := range f.Leafs {
		switch {
		case l.Cluster < -1 || int(l.Cluster) >= clusters:
			return badIndex("leafs", i, "cluster", l.Cluster, clusters)
		case l.Area < -1 || int(l.Area) >= len(f.Leafs):
			return damaged("leafs", "record %d is in area %d, with only %d leafs in all", i, l.Area, len(f.Leafs))
		case !holds(f.LeafSurfaces, l.Surfaces):
			return badRange("leafs", i, "leafsurfaces", l.Surfaces, len(f.LeafSurfaces))
		case !holds(f.LeafBrushes, l.Brushes):
			return badRange("leafs", i, "leafbrushes", l.Brushes, len(f.LeafBrushes))
		}
	}
	return cmp.Or(validateList("leafsurfaces", f.LeafSurfaces, "surface", f.Surfaces), validateList("leafbrushes", f.LeafBrushes, "brush", f.Brushes))
}

func validateList[T any](lump string, list []int32, target string, all []T) error {
	if i := slices.IndexFunc(list, func(index int32) bool { return !has(all, index) }); i >= 0 {
		return badIndex(lump, i, target, list[i], len(all))
	}
	return nil
}

func (f *File) validateModels() error {
	for i, m := range f.Models {
		switch {
		case !finite(m.Min[:]...) || !finite(m.Max[:]...):
			return damaged("models", "the bounds of record %d are not finite", i)
		case !holds(f.Surfaces, m.Surfaces):
			return badRange("models", i, "surfaces", m.Surfaces, len(f.Surfaces))
		case !holds(f.Brushes, m.Brushes):
			return badRange("models", i, "brushes", m.Brushes, len(f.Brushes))
		}
	}
	return nil
}

func (f *File) validateSides() error {
	for i, b := range f.Brushes {
		if !holds(f.Sides, b.Sides) {
			return badRange("brushes", i, "sides", b.Sides, len(f.Sides))
		}
	}
	for i, s := range f.Sides {
		switch {
		case !has(f.Planes, s.Plane):
			return badIndex("sides", i, "plane", s.Plane, len(f.Planes))
		case !has(f.Shaders, s.Shader):
			return badIndex("sides", i, "shader", s.Shader, len(f.Shaders))
		}
	}
	return nil
}

func (f *File) validateBrushes() error {
	for i, b := range f.Brushes {
		switch {
		case b.Sides.Count < 6:
			return damaged("brushes", "record %d has %d sides, and engines read its bounds from the first six", i, b.Sides.Count)
		case !has(f.Shaders, b.Shader):
			return badIndex("brushes", i, "shader", b.Shader, len(f.Shaders))
		}
	}
	for i, fog := range f.Fogs {
		if fog.Brush == -1 {
			continue
		}
		if !has(f.Brushes, fog.Brush) {
			return badIndex("fogs", i, "brush", fog.Brush, len(f.Brushes))
		}
		if sides := f.Brushes[fog.Brush].Sides.Count; fog.VisibleSide < -1 || fog.VisibleSide >= sides {
			return badIndex("fogs", i, "side", fog.VisibleSide, int(sides))
		}
	}
	return nil
}

func (f *File) validateSurfaces() error {
	for i := range f.Vertices {
		if !finite(f.Vertices[i].Position[:]...) {
			return damaged("vertices", "the position of record %d is not finite", i)
		}
	}
	for i := range f.Surfaces {
		if err := f.validateSurface(i, &f.Surfaces[i]); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) validateSurface(i int, s *Surface) *FormatError {
	switch {
	case s.Type < Planar || s.Type > Foliage || s.Type == Foliage && f.Format == IBSP46:
		return damaged("surfaces", "record %d has the unknown type %d", i, s.Type)
	case !has(f.Shaders, s.Shader):
		return badIndex("surfaces", i, "shader", s.Shader, len(f.Shaders))
	case !holds(f.Vertices, s.Vertices):
		return badRange("surfaces", i, "vertices", s.Vertices, len(f.Vertices))
	case !holds(f.Indices, s.Indices):
		return badRange("surfaces", i, "indices", s.Indices, len(f.Indices))
	case s.Indices.Count%3 != 0:
		return damaged("surfaces", "record %d has %d indices, which make no whole triangles", i, s.Indices.Count)
	case s.Type == Patch && !wholePatch(s):
		return damaged("surfaces", "record %d is a patch of %d by %d with %d points; each side must be odd and at least 3",
			i, s.PatchWidth, s.PatchHeight, s.Vertices.Count)
	case s.Type == Foliage && !wholeFoliage(s):
		return damaged("surfaces", "record %d is foliage of %d copies of %d vertices and %d indices, which its %d points cannot hold or no engine draw",
			i, s.PatchWidth, s.PatchHeight, s.Indices.Count, s.Vertices.Count)
	}
	corners := s.Vertices.Count
	if s.Type == Foliage {
		corners = s.PatchHeight
	}
	for _, index := range f.Indices[s.Indices.First:s.Indices.End()] {
		if index < 0 || index >= corners {
			return badIndex("surfaces", i, "its vertex", index, int(corners))
		}
	}
	return nil
}

func wholePatch(s *Surface) bool {
	w, h := int64(s.PatchWidth), int64(s.PatchHeight)
	return w >= 3 && h >= 3 && w%2 == 1 && h%2 == 1 && w*h == int64(s.Vertices.Count)
}

// wholeFoliage also bounds what the copies come to, so that a small file cannot ask for endless triangles.
func wholeFoliage(s *Surface) bool {
	const mostCorners = 1 << 26
	copies, vertices := int64(s.PatchWidth), int64(s.PatchHeight)
	return copies >= 0 && vertices >= 0 && copies+vertices <= int64(s.Vertices.Count) &&
		copies*max(4*vertices, int64(s.Indices.Count)) <= mostCorners
}

// validateFormat checks the fields that only some formats have.
func (f *File) validateFormat() error {
	if !f.Format.known() {
		return damaged("header", "the format is %v", f.Format)
	}
	layout := f.Format.layout()
	styled, large := layout.Styles, layout.PageSize != LightmapSize
	for _, extra := range []struct {
		lump, field  string
		held         bool
		count, wants int
	}{
		{"advertisements", "Advertisements", layout.Advertisements, len(f.Advertisements), len(f.Advertisements)},
		{"lightmaps", "Lightmaps", !large, len(f.Lightmaps), len(f.Lightmaps)},
		{"lightmaps", "LargeLightmaps", large, len(f.LargeLightmaps), len(f.LargeLightmaps)},
		{"surfaces", "SurfaceStyles", styled, len(f.SurfaceStyles), len(f.Surfaces)},
		{"vertices", "VertexStyles", styled, len(f.VertexStyles), len(f.Vertices)},
		{"lightgrid", "GridStyles", styled, len(f.GridStyles), len(f.LightGrid)},
		{"sides", "SideSurfaces", styled, len(f.SideSurfaces), len(f.Sides)},
	} {
		switch {
		case extra.count == 0:
		case !extra.held:
			return damaged(extra.lump, "%v holds no %s", f.Format, extra.field)
		case extra.count != extra.wants:
			return damaged(extra.lump, "there are %d %s for %d records", extra.count, extra.field, extra.wants)
		}
	}
	return nil
}
