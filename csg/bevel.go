package csg

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// hull returns a brush's planes in the engine's order. The engine sweeps a box by moving each plane
// outward, which is exact only with the bevels: the six axial planes, and those through a slanted
// edge that run along an axis.
func (s *shaper) hull(brush *scene.Brush, planes []geom.Plane, inherited bsp.SurfaceFlags) []scene.HullPlane {
	s.planes = s.planes[:0]
	for axis := range 3 {
		s.addAxial(brush, planes, geom.Axis(axis).Neg(), 0-brush.Bounds.Min.At(axis), inherited)
		s.addAxial(brush, planes, geom.Axis(axis), brush.Bounds.Max.At(axis), inherited)
	}
	for i := range brush.Sides {
		plane := planes[brush.Sides[i].Plane]
		if _, axial := plane.Axial(); !axial {
			s.planes = append(s.planes, scene.HullPlane{Plane: plane, Side: int32(i)})
		}
	}
	for _, plane := range s.planes[6:] {
		side := &brush.Sides[plane.Side]
		for i, corner := range side.Winding {
			s.addEdgeBevels(brush, corner, side.Winding[(i+1)%len(side.Winding)], side.Shader.Surface&inherited)
		}
	}
	return slices.Clone(s.planes)
}

func (s *shaper) addAxial(brush *scene.Brush, planes []geom.Plane, normal geom.Vec, reach float64, inherited bsp.SurfaceFlags) {
	for i := range brush.Sides {
		if plane := planes[brush.Sides[i].Plane]; plane.Normal == normal {
			s.planes = append(s.planes, scene.HullPlane{Plane: plane, Side: int32(i)})
			return
		}
	}
	bevel := scene.HullPlane{Plane: snapPlane(geom.Plane{Normal: normal, Dist: reach}, nil), Side: -1}
	touches := func(p geom.Vec) bool { return math.Abs(bevel.Plane.Distance(p)) < geom.OnPlane }
	for i := range brush.Sides {
		side := &brush.Sides[i]
		if flags := side.Shader.Surface & inherited; flags != 0 && slices.ContainsFunc(side.Winding, touches) {
			bevel.Flags |= flags
		}
	}
	s.planes = append(s.planes, bevel)
}

func (s *shaper) addEdgeBevels(brush *scene.Brush, from, to geom.Vec, flags bsp.SurfaceFlags) {
	edge := to.Sub(from)
	if edge.Len() < shortestEdge {
		return
	}
	edge = geom.SnapNormal(edge.Unit())
	for axis := range 3 {
		plane := geom.Plane{Normal: geom.SnapNormal(edge.Cross(geom.Axis(axis)).Unit())}
		if _, axial := plane.Axial(); axial {
			continue
		}
		plane.Dist = plane.Normal.Dot(from)
		switch sideOfBrush(brush, plane) {
		case geom.Back:
			s.addBevel(brush, plane, flags)
		case geom.Front:
			s.addBevel(brush, plane.Flip(), flags)
		}
	}
}

// sideOfBrush says where a brush lies against a plane. Most planes that are tried cut it, which shows at once.
func sideOfBrush(brush *scene.Brush, plane geom.Plane) (side geom.Side) {
	for i := 0; i < len(brush.Sides) && side != geom.Across; i++ {
		side |= brush.Sides[i].Winding.SideOf(plane, geom.OnPlane)
	}
	return side
}

func (s *shaper) addBevel(brush *scene.Brush, plane geom.Plane, flags bsp.SurfaceFlags) {
	for i := range s.planes {
		if known := &s.planes[i]; samePlane(known.Plane, plane) {
			known.Flags |= flags
			return
		}
	}
	// A face that lies in the plane does the bevel's work, unless it is only there for being narrow.
	for _, known := range s.planes {
		if known.Side >= 0 && known.Plane.Normal.Dot(plane.Normal) > parallelFace && brush.Sides[known.Side].Winding.SideOf(plane, geom.OnPlane) == geom.On {
			return
		}
	}
	s.planes = append(s.planes, scene.HullPlane{Plane: plane, Side: -1, Flags: flags})
}

// snapBevels moves the bevels among a hull's axial planes inward to a multiple of step, unless that is 0.
func snapBevels(axial []scene.HullPlane, step float64) {
	for i := range axial {
		if p := &axial[i]; step > 0 && p.Side < 0 {
			p.Plane.Dist = math.Floor(p.Plane.Dist/step) * step
		}
	}
}
