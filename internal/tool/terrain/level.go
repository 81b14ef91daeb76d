package terrain

import (
	_ "embed"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// Script defines the default shaders. It belongs at ScriptName in the game's folder of scripts.
//
//go:embed terrain.shader
var Script string

// ScriptName is the name of the file that holds Script.
const ScriptName = "gobsp_terrain.shader"

const (
	// wall is the thickness of the sky box and of the lowest ground, and headroom the space above
	// the highest.
	wall, headroom = 32, 512
	caulk          = "common/caulk"
)

// Map returns the level: detail brushes for the ground, a sealed sky box, a sun and a spawn point.
func (t *Terrain) Map() (*parse.Map, error) {
	spawn, err := t.spawnPoint()
	if err != nil {
		return nil, err
	}
	inside := geom.Box{
		Min: t.point(0, 0).With(2, -wall),
		Max: t.point(t.Columns-1, t.Rows-1).With(2, math.Ceil(float64(slices.Max(t.heights)))+headroom),
	}
	world := entity("classname", "worldspawn", "ambient", "14", "_color", "0.75 0.85 1")
	world.Brushes = append(t.skyBox(inside), t.ground()...)
	for i := range world.Brushes {
		world.Brushes[i].Number = i
	}
	aim := geom.Vec{Z: inside.Max.Z - headroom/2}
	return &parse.Map{Entities: []parse.Entity{
		world,
		entity("classname", "info_player_deathmatch", "origin", diag.Point(spawn.Array())),
		entity("classname", "light", "origin", diag.Point(aim.Add(geom.V(-16, -24, 24)).Array()),
			"_sun", "1", "light", "70", "_color", "1 0.95 0.85", "target", "sun"),
		entity("classname", "info_null", "origin", diag.Point(aim.Array()), "targetname", "sun"),
	}}, nil
}

func entity(pairs ...string) parse.Entity {
	var e parse.Entity
	for pair := range slices.Chunk(pairs, 2) {
		e.Keys = append(e.Keys, parse.Key{Name: pair[0], Value: pair[1]})
	}
	return e
}

// spawnPoint returns a place in the middle where a player stands clear of the ground.
func (t *Terrain) spawnPoint() (geom.Vec, error) {
	const reach, legs = 16, 24
	field, err := t.Field()
	if err != nil {
		return geom.Vec{}, err
	}
	var highest float32
	for x := -reach; x <= reach; x++ {
		for y := -reach; y <= reach; y++ {
			height, _ := field.HeightAt(float32(x), float32(y))
			highest = max(highest, height)
		}
	}
	return geom.Vec{Z: math.Ceil(float64(highest)) + legs}, nil
}

func (t *Terrain) ground() []parse.Brush {
	var brushes []parse.Brush
	add := func(top ...geom.Vec) {
		b := prism(top, -wall, t.options.Shader, caulk)
		for i := range b.Sides {
			b.Sides[i].SetDetail()
		}
		brushes = append(brushes, b)
	}
	for row := range t.Rows - 1 {
		for column := range t.Columns - 1 {
			sw, nw, ne, se := t.point(column, row), t.point(column, row+1), t.point(column+1, row+1), t.point(column+1, row)
			if sw.Z+ne.Z == nw.Z+se.Z {
				add(sw, nw, ne, se)
			} else {
				add(sw, nw, ne)
				add(sw, ne, se)
			}
		}
	}
	return brushes
}

func (t *Terrain) skyBox(inside geom.Box) []parse.Brush {
	var brushes []parse.Brush
	outside := inside.Grow(wall)
	for axis := range 3 {
		for _, span := range [2][2]geom.Vec{{outside.Min, inside.Min}, {inside.Max, outside.Max}} {
			low, high := inside.Min.With(axis, span[0].At(axis)), inside.Max.With(axis, span[1].At(axis))
			shader := t.options.Sky
			if low.Z < inside.Min.Z {
				shader = caulk
			}
			sw := low.With(2, high.Z)
			brushes = append(brushes, prism([]geom.Vec{sw, sw.With(1, high.Y), high, sw.With(0, high.X)}, low.Z, shader, shader))
		}
	}
	return brushes
}

// prism returns the upright brush under a flat top, whose corners run clockwise from above.
func prism(top []geom.Vec, floor float64, topShader, otherShader string) parse.Brush {
	var b parse.Brush
	add := func(shader string, p, q, r geom.Vec) {
		b.Sides = append(b.Sides, parse.Side{
			Points: [3][3]float64{p.Array(), q.Array(), r.Array()}, Shader: shader,
			Texture: parse.Texture{Scale: [2]float64{1, 1}},
		})
	}
	foot := func(p geom.Vec) geom.Vec { return p.With(2, floor) }
	add(topShader, top[0], top[1], top[2])
	add(otherShader, foot(top[2]), foot(top[1]), foot(top[0]))
	for i, corner := range top {
		add(otherShader, corner, foot(corner), foot(top[(i+1)%len(top)]))
	}
	return b
}
