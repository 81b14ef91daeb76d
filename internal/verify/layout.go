package verify

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// checkLayout finds misaligned and overlapping lumps. Engines load such files, so these are only flaws.
func checkLayout(c *checker) {
	lumps := slices.DeleteFunc(slices.Clone(c.lumps), func(l bsp.Lump) bool { return l.Length == 0 })
	slices.SortStableFunc(lumps, func(a, b bsp.Lump) int { return cmp.Compare(a.Offset, b.Offset) })
	for i, l := range lumps {
		if l.Offset%4 != 0 {
			c.failAs(flaw, "bsp-layout", nowhere(), "the %s start at %d, which is not a multiple of 4", l.Name, l.Offset)
		}
		if i > 0 && lumps[i-1].Offset+lumps[i-1].Length > l.Offset {
			c.failAs(flaw, "bsp-layout", nowhere(), "the %s overlap the %s", lumps[i-1].Name, l.Name)
		}
	}
}

func (l *subject) lump(name string) bsp.Lump {
	return l.lumps[slices.IndexFunc(l.lumps, func(lump bsp.Lump) bool { return lump.Name == name })]
}

// checkFloats covers the numbers that bsp.Read lets pass.
func checkFloats(c *checker) {
	for i := range c.Vertices {
		if v := &c.Vertices[i]; !finite(v.ST[:]) || !finite(v.Normal[:]) {
			c.fail("bsp-not-finite", at(geom.FromArray(v.Position)), "the normal or texture coordinate of vertex %d is not a number", i)
		}
	}
	for i := range c.Surfaces {
		if s := &c.Surfaces[i]; !finite(s.Vectors[2][:]) || s.Type == bsp.Flare && !finite(s.Origin[:]) {
			c.fail("bsp-not-finite", nowhere(), "the normal or origin of surface %d is not a number", i)
		}
	}
}

func finite(values []float32) bool {
	return !slices.ContainsFunc(values, func(v float32) bool { return !(math.Abs(float64(v)) <= math.MaxFloat32) })
}

func isUnit(v geom.Vec) bool { return math.Abs(v.Len()-1) <= geom.UnitLength }

func samePlane(a, b geom.Plane) bool {
	return a.Normal.Sub(b.Normal).Len() <= geom.UnitLength && math.Abs(a.Dist-b.Dist) <= geom.OnPlane
}

func checkPlanes(c *checker) {
	for i := range int32(len(c.Planes)) {
		p := c.Plane(i)
		where := at(p.Normal.Scale(p.Dist))
		_, axial := p.Axial()
		switch {
		case !isUnit(p.Normal):
			c.fail("bsp-plane-normal", where, "the normal of plane %d has length %.4g, not 1", i, p.Normal.Len())
		case !axial && slices.Contains(c.Planes[i].Normal[:], 1):
			c.fail("bsp-plane-form", where, "plane %d is tilted by so little that the engine takes it for axial", i)
		case int(i^1) >= len(c.Planes) || !samePlane(c.Plane(i^1), p.Flip()):
			c.fail("bsp-plane-form", where, "plane %d is not the reverse of plane %d", i^1, i)
		}
	}
}
