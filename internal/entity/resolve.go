package entity

import (
	"cmp"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Map is a map's entities, sorted by the stage that reads them. No stage sees a key.
type Map struct {
	// Entities holds them all as text, for the entity lump.
	Entities []Entity

	// Shapes starts with the world. With World and Seeds, it is what the geometry stage reads.
	Shapes []Shape
	World  World
	// Seeds are the other entities, such as items and lights, which only say what space is inside.
	Seeds []Seed

	FarPlane FarPlane
	Lighting

	// entityOf has the index in Entities of each shape.
	entityOf []int
	// respellGrid says that the world's gridsize key is not written as the engine reads it.
	respellGrid bool
}

// Anchor is the origin of an entity. That of a shape is known only once its origin brush has been found.
type Anchor struct {
	Position geom.Vec
	// Shape is an index of the map's shapes, or 0 if the Position is final.
	Shape int
}

// In returns where the entity stands once the shapes have been placed.
func (a Anchor) In(placed []Placement) geom.Vec {
	if a.Shape > 0 && a.Shape < len(placed) {
		return placed[a.Shape].Origin
	}
	return a.Position
}

// A resolver reads the keys of a list of entities that starts with the world.
type resolver struct {
	entities []Entity
	log      *diag.Log
	// anchors has one entry for each entity, and named the first entity with each targetname.
	anchors []Anchor
	named   map[string]int
}

func newResolver(entities []Entity, log *diag.Log) *resolver {
	r := &resolver{entities: entities, log: log, anchors: make([]Anchor, len(entities)), named: map[string]int{}}
	for i := len(entities) - 1; i >= 0; i-- {
		if name := entities[i].Keys.Value("targetname"); name != "" {
			r.named[strings.ToLower(name)] = i
		}
		if i > 0 {
			r.anchors[i].Position, _ = r.keys(i).Vector(KeyOrigin)
		}
	}
	return r
}

func (r *resolver) keys(i int) KeyReader { return ReadKeys(r.entities[i], r.log) }

// target returns what an entity is aimed at, or nil.
func (r *resolver) target(keys KeyReader) *Anchor {
	if i, found := r.named[keys.name(KeyTarget)]; found {
		return new(r.anchors[i])
	}
	return nil
}

// Resolve reads every key of a map from ReadMap, and warns of the values that it cannot take as written.
func Resolve(source *parse.Map, options settings.Geometry, profile *game.Profile, log *diag.Log) *Map {
	m := &Map{Entities: make([]Entity, len(source.Entities))}
	for i := range source.Entities {
		m.Entities[i] = EntityOf(&source.Entities[i])
	}
	if options.KeepModels {
		m.Entities[0].Keys = m.Entities[0].Keys.With(string(KeyKeepModels), "1")
	}
	numberSwitchedLights(m.Entities, profile, log)
	r := newResolver(m.Entities, log)
	for i, e := range m.Entities {
		hasGeometry := len(source.Entities[i].Brushes)+len(source.Entities[i].Patches) > 0
		switch class := ClassOf(e); {
		case i > 0 && class == "group_info":
		case i == 0 || hasGeometry || isShape(class, r.keys(i), options):
			if hasGeometry {
				r.anchors[i].Shape = len(m.entityOf)
			}
			m.entityOf = append(m.entityOf, i)
		default:
			m.Seeds = append(m.Seeds, NewSeed(e.Source, labelOf(e), r.anchors[i].Position, r.keys(i).Text(KeyOrigin) == ""))
		}
	}
	for _, i := range m.entityOf {
		m.Shapes = append(m.Shapes, r.shape(i, &source.Entities[i], options, profile))
	}
	m.World, m.respellGrid = readWorld(r.keys(0))
	m.FarPlane, m.Lighting = ReadFarPlane(m.Entities[0], log), r.lighting()
	return m
}

// isShape reports whether the geometry stage needs more than the seed of an entity without brushes.
func isShape(class string, keys KeyReader, options settings.Geometry) bool {
	return IsForCompiler(class) || NeedsBrushes(class) || IsPortalSurface(class) || keys.Text(KeyClone) != "" || hasFlare(class, keys, options)
}

// labelOf returns the class as messages give it.
func labelOf(e Entity) string { return cmp.Or(e.Keys.Value("classname"), "nameless entity") }
