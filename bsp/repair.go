package bsp

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Repair is something wrong with a file that an engine loads all the same.
type Repair struct {
	// Lump names the part at fault, as [Lumps] does.
	Lump, Problem string
	// Quake3Loads says that ioquake3 and Dæmon load the file in spite of the problem. DarkPlacesLoads says the same of DarkPlaces.
	Quake3Loads, DarkPlacesLoads bool
	// Lossy says that the repair left out a surface or a brush.
	Lossy bool
}

// A repairer brings a freshly decoded file into the form that Validate asks for, wherever some
// engine shows how. It keeps the first repair of each kind, so that their number stays small.
type repairer struct {
	*File
	repairs []Repair
}

func (r *repairer) note(kind Repair, format string, args ...any) {
	if !slices.ContainsFunc(r.repairs, func(known Repair) bool {
		known.Problem = ""
		return known == kind
	}) {
		kind.Problem = fmt.Sprintf(format, args...)
		r.repairs = append(r.repairs, kind)
	}
}

func (f *File) repair(lumps []Lump, gridIndices []byte) []Repair {
	r := &repairer{File: f}
	for _, l := range lumps {
		if l.Length%l.RecordSize != 0 {
			r.note(Repair{Lump: l.Name, Quake3Loads: true}, "%d bytes are not a whole number of %d-byte records", l.Length, l.RecordSize)
		}
	}
	for i := range f.Shaders {
		r.name("shaders", i, &f.Shaders[i].Name)
	}
	for i := range f.Leafs {
		r.leaf(i, &f.Leafs[i])
	}
	for i := range f.Models {
		emptyRange(r, "models", i, f.Surfaces, &f.Models[i].Surfaces)
		emptyRange(r, "models", i, f.Brushes, &f.Models[i].Brushes)
	}
	for i := range f.Fogs {
		r.fog(i, &f.Fogs[i])
	}
	for i := range f.Brushes {
		r.brush(i, &f.Brushes[i])
	}
	for i := range f.Surfaces {
		r.surface(i, &f.Surfaces[i])
	}
	for i := range f.Advertisements {
		r.name("advertisements", i, &f.Advertisements[i].Model)
	}
	r.vertices()
	if f.Format.HasStyles() {
		r.spreadGrid(gridIndices)
	}
	return r.repairs
}

// spreadGrid gives each point of the light grid its own cell, where the file has points share them.
func (r *repairer) spreadGrid(indices []byte) {
	cells, styles := r.LightGrid, r.GridStyles
	r.LightGrid, r.GridStyles = slices.Grow([]GridCell(nil), len(indices)/2), slices.Grow([]GridStyles(nil), len(indices)/2)
	for pair := range slices.Chunk(indices, 2) {
		cell, style := GridCell{}, GridStyles{Styles: [4]uint8{NoStyle, NoStyle, NoStyle, NoStyle}}
		if i := int(binary.LittleEndian.Uint16(pair)); i < len(cells) {
			cell, style = cells[i], styles[i]
		} else {
			r.note(Repair{Lump: "lightarray"}, "record %d names cell %d of the light grid, and there are %d", len(r.LightGrid), i, len(cells))
		}
		r.LightGrid, r.GridStyles = append(r.LightGrid, cell), append(r.GridStyles, style)
	}
}

func (r *repairer) name(lump string, record int, name *string) {
	if len(*name) >= nameSize {
		r.note(Repair{Lump: lump, Quake3Loads: true, DarkPlacesLoads: true}, "the name in record %d does not end within %d bytes", record, nameSize)
		*name = (*name)[:nameSize-1]
	}
}

func emptyRange[T any](r *repairer, lump string, record int, all []T, run *Range) {
	if run.Count == 0 && !holds(all, *run) {
		r.note(Repair{Lump: lump, Quake3Loads: true}, "record %d has an empty range that starts outside its lump, at %d", record, run.First)
		run.First = 0
	}
}

func (r *repairer) leaf(record int, l *Leaf) {
	emptyRange(r, "leafs", record, r.LeafSurfaces, &l.Surfaces)
	emptyRange(r, "leafs", record, r.LeafBrushes, &l.Brushes)
	// DarkPlaces makes no use of areas.
	if l.Area < -1 || int(l.Area) >= len(r.Leafs) {
		r.note(Repair{Lump: "leafs", DarkPlacesLoads: true}, "record %d is in area %d, with only %d leafs in all", record, l.Area, len(r.Leafs))
		l.Area = -1
	}
}

// fog follows DarkPlaces, which makes no use of a fog's brush or side.
func (r *repairer) fog(record int, fog *Fog) {
	r.name("fogs", record, &fog.Shader)
	kind := Repair{Lump: "fogs", DarkPlacesLoads: true}
	switch {
	case fog.Brush == -1:
		fog.VisibleSide = -1
	case !has(r.Brushes, fog.Brush):
		r.note(kind, "record %d names brush %d, and there are %d", record, fog.Brush, len(r.Brushes))
		fog.Brush, fog.VisibleSide = -1, -1
	case fog.VisibleSide < -1 || fog.VisibleSide >= r.Brushes[fog.Brush].Sides.Count:
		r.note(kind, "record %d names side %d, and there are %d", record, fog.VisibleSide, r.Brushes[fog.Brush].Sides.Count)
		fog.VisibleSide = -1
	}
}

// brush puts six axial sides, far outside the world, before those of a brush that has fewer.
// DarkPlaces needs none, as it works out a brush's bounds itself.
func (r *repairer) brush(record int, b *Brush) {
	if b.Sides.Count >= 6 || !holds(r.Sides, b.Sides) {
		return
	}
	own, reach := r.Sides[b.Sides.First:b.Sides.End()], float32(1<<17)
	kind := Repair{Lump: "brushes", DarkPlacesLoads: true, Lossy: len(own) < 4}
	if kind.Lossy {
		// So few sides enclose nothing, and neither does a box that is inside out.
		reach = -reach
	}
	r.note(kind, "record %d has %d sides, and Quake III reads its bounds from the first six", record, len(own))
	b.Sides = Range{First: int32(len(r.Sides)), Count: int32(6 + len(own))}
	for i := range 6 {
		p := Plane{Dist: reach}
		p.Normal[i/2] = float32(i%2*2 - 1)
		r.Sides = append(r.Sides, Side{Plane: int32(len(r.Planes)), Shader: b.Shader})
		r.Planes = append(r.Planes, p)
	}
	r.Sides = append(r.Sides, own...)
	if r.Format.HasStyles() {
		r.SideSurfaces = append(r.SideSurfaces, make([]int32, b.Sides.Count)...)
	}
}

func (r *repairer) surface(record int, s *Surface) {
	// Quake III reads nothing through these ranges, and DarkPlaces passes over such a surface.
	unread := Repair{Lump: "surfaces", Quake3Loads: true, DarkPlacesLoads: true}
	if (s.Type == Flare || s.Vertices.Count == 0) && !holds(r.Vertices, s.Vertices) {
		r.note(unread, "record %d names vertices that it does not use, and that do not exist", record)
		s.Vertices = Range{}
		if s.Type == Flare {
			s.Indices = Range{}
		}
	}
	if (s.Type == Flare || s.Type == Patch || s.Indices.Count == 0) && !holds(r.Indices, s.Indices) {
		r.note(unread, "record %d names indices that it does not use, and that do not exist", record)
		s.Indices = Range{}
	}
	if fault := r.validateSurface(record, s); fault != nil {
		r.note(Repair{Lump: fault.Lump, DarkPlacesLoads: true, Lossy: true}, "%s", fault.Problem)
		*s = emptySurface()
	}
}

func emptySurface() Surface { return Surface{Type: TriangleSoup, Fog: -1, Lightmap: VertexLit} }

// vertices leaves out the surfaces that have a corner at no place. No engine checks for those.
func (r *repairer) vertices() {
	kind := Repair{Lump: "vertices", Quake3Loads: true, DarkPlacesLoads: true}
	var lost []int32
	for i := range r.Vertices {
		if v := &r.Vertices[i]; !finite(v.Position[:]...) {
			v.Position, lost = [3]float32{}, append(lost, int32(i))
		}
	}
	if lost == nil {
		return
	}
	first := lost[0]
	for i := range r.Surfaces {
		s := &r.Surfaces[i]
		if next, _ := slices.BinarySearch(lost, s.Vertices.First); next < len(lost) && lost[next] < s.Vertices.End() {
			*s, first, kind.Lossy = emptySurface(), lost[next], true
		}
	}
	r.note(kind, "the position of record %d is not finite", first)
}
