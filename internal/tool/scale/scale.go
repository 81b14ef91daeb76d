// Package scale makes a finished level larger or smaller.
package scale

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// Options says how to scale.
type Options struct {
	// Factors has a positive number for each axis.
	Factors geom.Vec
	// KeepTextureSize makes the textures of faces repeat more often, where they would else stretch.
	KeepTextureSize bool
	// SpawnHeight is how far above a spawn point lies the point that is scaled for it.
	SpawnHeight float64
}

// Level scales a valid file in place. After an error the file is of no use.
func Level(f *bsp.File, o Options) error {
	k := o.Factors
	if positive := min(k.X, k.Y, k.Z) > 0; !positive {
		return fmt.Errorf("each factor must be above 0, and these are %s", words(k))
	}
	entities, err := f.Entities()
	if err != nil {
		return err
	}
	grid, err := f.Grid()
	if err != nil {
		return err
	}
	for i := range f.Models {
		m := &f.Models[i]
		m.Min, m.Max = times(m.Min, k), times(m.Max, k)
		reach := geom.FromArray(m.Min).Abs().Max(geom.FromArray(m.Max).Abs())
		if far := max(reach.X, reach.Y, reach.Z); far > geom.MaxCoord {
			return fmt.Errorf("the level would reach %.0f units from the origin, past the limit of %d; use a smaller factor", far, geom.MaxCoord)
		}
	}
	scaleTree(f, k)
	if o.KeepTextureSize {
		extendTextures(f, k)
	}
	scaleSurfaces(f, k)
	for i := range entities {
		entities[i] = scaleEntity(entities[i], o)
	}
	step := times(grid.Step, k)
	keepGrid(&f.Models[0], grid, step)
	if len(entities) > 0 {
		entities[0] = entities[0].With("gridsize", words(geom.FromArray(step)))
	}
	f.EntityText = bsp.FormatEntities(entities)
	return f.Validate()
}

func times(p [3]float32, k geom.Vec) [3]float32 { return geom.FromArray(p).Mul(k).Array32() }

// across returns what is at right angles to a surface once it is scaled. The result is not of unit length.
func across(normal [3]float32, k geom.Vec) geom.Vec {
	return geom.V(float64(normal[0])/k.X, float64(normal[1])/k.Y, float64(normal[2])/k.Z)
}

func scaleTree(f *bsp.File, k geom.Vec) {
	for i := range f.Planes {
		p := &f.Planes[i]
		// Dividing by the change in length, and not by the new length, leaves a normal's bits alone under equal factors.
		normal := across(p.Normal, k)
		if change := normal.Len() / geom.FromArray(p.Normal).Len(); change > 0 {
			p.Normal, p.Dist = normal.Scale(1/change).Array32(), float32(float64(p.Dist)/change)
		}
	}
	outward := func(low, high *[3]int32) {
		for axis := range 3 {
			low[axis] = int32(max(math.Floor(float64(low[axis])*k.At(axis)), math.MinInt32))
			high[axis] = int32(min(math.Ceil(float64(high[axis])*k.At(axis)), math.MaxInt32))
		}
	}
	for i := range f.Nodes {
		outward(&f.Nodes[i].Min, &f.Nodes[i].Max)
	}
	for i := range f.Leafs {
		outward(&f.Leafs[i].Min, &f.Leafs[i].Max)
	}
}

func scaleSurfaces(f *bsp.File, k geom.Vec) {
	for i := range f.Vertices {
		v := &f.Vertices[i]
		v.Position, v.Normal = times(v.Position, k), across(v.Normal, k).Unit().Array32()
	}
	for i := range f.Surfaces {
		s := &f.Surfaces[i]
		// The engine culls a face by the plane that has this normal.
		s.Origin, s.Vectors[2] = times(s.Origin, k), across(s.Vectors[2], k).Unit().Array32()
		if s.Type != bsp.Flare { // a flare has its colour there
			s.Vectors[0], s.Vectors[1] = times(s.Vectors[0], k), times(s.Vectors[1], k)
		}
	}
	for i := range f.Advertisements {
		ad := &f.Advertisements[i]
		ad.Normal = across(ad.Normal, k).Unit().Array32()
		for j, corner := range ad.Corners {
			ad.Corners[j] = times(corner, k)
		}
	}
}

// extendTextures gives each corner of a face the texture coordinates that the face's projection has where the
// corner is going. The largest triangle at a corner tells that projection best.
func extendTextures(f *bsp.File, k geom.Vec) {
	largest := make([]float64, len(f.Vertices))
	extended := make([][2]float32, len(f.Vertices))
	for i := range f.Surfaces {
		s := &f.Surfaces[i]
		if s.Type != bsp.Planar {
			continue
		}
		vertices, indices := query.Mesh(f, s)
		for first := 0; first+2 < len(indices); first += 3 {
			corners := indices[first : first+3]
			t := query.Triangle{&vertices[corners[0]], &vertices[corners[1]], &vertices[corners[2]]}
			size := t[1].Position.Sub(t[0].Position).Cross(t[2].Position.Sub(t[0].Position)).Len()
			for _, corner := range corners {
				if index := s.Vertices.First + corner; size > largest[index] {
					largest[index], extended[index] = size, projected(t, vertices[corner].Position.Mul(k))
				}
			}
		}
	}
	for i, size := range largest {
		if size > 0 {
			f.Vertices[i].ST = extended[i]
		}
	}
}

// projected returns the texture coordinates at a point's foot on the plane of a triangle.
func projected(t query.Triangle, point geom.Vec) (st [2]float32) {
	u, v := t.Weights(point)
	for i, base := range t[0].ST {
		st[i] = float32(base + float64(u*(t[1].ST[i]-base)) + float64(v*(t[2].ST[i]-base)))
	}
	return st
}

// keepGrid undoes any rounding that has carried the world's bounds across a plane of the light grid. Engines
// lay the grid out from those bounds, and discard it if the number of cells changes.
func keepGrid(world *bsp.Model, old bsp.Grid, step [3]float32) {
	const tries = 8 // a rounding error is a few units in the last place
	settle := func(bound *float32, step float32, round func(float64) float64, want float64) {
		for range tries {
			got := round(float64(*bound / step))
			if got == want {
				return
			}
			*bound = math.Nextafter32(*bound, float32(math.Copysign(math.MaxFloat32, want-got)))
		}
	}
	for axis := range 3 {
		first := math.Round(float64(old.Origin[axis] / old.Step[axis]))
		settle(&world.Min[axis], step[axis], math.Ceil, first)
		settle(&world.Max[axis], step[axis], math.Floor, first+float64(old.Size[axis]-1))
	}
}

// scaleEntity scales the keys that q3map2 does: a position, a door's lip and a platform's height.
func scaleEntity(e bsp.Entity, o Options) bsp.Entity {
	if origin, count := query.Numbers(e.Value("origin")); count > 0 {
		var lift geom.Vec
		if strings.HasPrefix(strings.ToLower(e.Value("classname")), "info_player_") {
			lift.Z = o.SpawnHeight
		}
		e = e.With("origin", words(origin.Add(lift).Mul(o.Factors).Sub(lift)))
	}
	if lip, count := query.Numbers(e.Value("lip")); count > 0 {
		e = e.With("lip", word(lip.X*o.Factors.At(travelAxis(e))))
	}
	if height, count := query.Numbers(e.Value("height")); count > 0 {
		e = e.With("height", word(height.X*o.Factors.Z))
	}
	return e
}

// travelAxis returns the axis nearest to the way that a door moves. The angles -1 and -2 mean up and down.
func travelAxis(e bsp.Entity) int {
	angle, _ := query.Numbers(e.Value("angle"))
	if angle.X == -1 || angle.X == -2 {
		return 2
	}
	if sin, cos := geom.SinCosDegrees(angle.X); math.Abs(sin) < math.Abs(cos) {
		return 0
	}
	return 1
}

func word(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }

func words(v geom.Vec) string { return word(v.X) + " " + word(v.Y) + " " + word(v.Z) }
