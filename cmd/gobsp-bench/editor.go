package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/trace"
)

// An editor makes random edits to a map, the same in every run.
type editor struct {
	source *parse.Map
	level  *bsp.File
	world  *trace.World
	random *rand.Rand
	// lightEdits counts those so far.
	lightEdits int
}

// brushSide is the size, in units, of an added brush, and how far an edit lies from a surface.
const brushSide = 32

// newEditor takes a map's text and the level that it compiles to.
func newEditor(text []byte, level *bsp.File) (*editor, error) {
	source, err := parse.Read("", text)
	return &editor{source: source, level: level, world: trace.New(level), random: rand.New(rand.NewPCG(3, 3))}, err
}

// spot returns a point in open space before a lightmapped surface, and that surface's shader.
func (e *editor) spot() (at [3]float64, shader string, err error) {
	surfaces := e.level.Models[0].Surfaces
	for try := 0; try < 10_000 && surfaces.Count > 0; try++ {
		surface := &e.level.Surfaces[surfaces.First+e.random.Int32N(surfaces.Count)]
		if surface.Lightmap < 0 || surface.Vertices.Count == 0 {
			continue
		}
		vertex := &e.level.Vertices[surface.Vertices.First+e.random.Int32N(surface.Vertices.Count)]
		var point [3]float32
		for axis := range at {
			at[axis] = float64(int(vertex.Position[axis]+float32(brushSide*vertex.Normal[axis])) + e.random.IntN(2*brushSide) - brushSide)
			point[axis] = float32(at[axis])
		}
		record := e.level.Shaders[surface.Shader]
		name, isTexture := strings.CutPrefix(record.Name, "textures/")
		isOpen := e.level.Leafs[e.world.LeafAt(point)].Cluster >= 0 && e.world.PointContents(point) == 0
		if isOpen && isTexture && record.Contents == bsp.ContentsSolid {
			return at, name, nil
		}
	}
	return at, "", errors.New("no open space was found to edit")
}

// editLight adds a light of 300, or every second time moves one of the map's lights.
func (e *editor) editLight() error {
	at, _, err := e.spot()
	origin := parse.Key{Name: "origin", Value: fmt.Sprint(at[0], at[1], at[2])}
	e.lightEdits++
	if e.lightEdits%2 == 1 {
		keys := []parse.Key{{Name: "classname", Value: "light"}, origin, {Name: "light", Value: "300"}}
		e.source.Entities = append(e.source.Entities, parse.Entity{Keys: keys})
		return err
	}
	var lights []*parse.Entity
	for i := range e.source.Entities {
		if entity := &e.source.Entities[i]; entity.Value("classname") == "light" && entity.Value("target") == "" {
			lights = append(lights, entity)
		}
	}
	light := lights[e.random.IntN(len(lights))]
	light.Keys = append(slices.DeleteFunc(light.Keys, func(key parse.Key) bool { return key.Name == origin.Name }), origin)
	return err
}

// addBrush adds a cube of detail to the world.
func (e *editor) addBrush() error {
	const half = brushSide / 2
	at, shader, err := e.spot()
	cube := maptest.New()
	cube.Add(maptest.Box(at[0]-half, at[1]-half, at[2]-half, at[0]+half, at[1]+half, at[2]+half, shader).Detail())
	world, brush := &e.source.Entities[0], cube.Parsed().Entities[0].Brushes[0]
	brush.Number = len(world.Brushes) + len(world.Patches)
	world.Brushes = append(world.Brushes, brush)
	return err
}

// stage writes the map beside a path, and returns what moves it into place, as an editor saves.
func (e *editor) stage(path string) (save func() error, err error) {
	staged := path + ".new"
	return func() error { return os.Rename(staged, path) }, os.WriteFile(staged, parse.Format(e.source), 0o666)
}
