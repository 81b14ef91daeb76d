// Package maptest builds small maps in code, and holds the assets that they use.
//
//	m := maptest.Room(-256, -256, 0, 256, 256, 256)
//	m.Add(maptest.Box(0, 0, 0, 64, 64, 64).Detail().Face(maptest.Top, maptest.Lamp))
//	m.Light(0, 0, 200, 300).Key("_color", "1 0 0")
//	m.Entity("func_door", "angle", "-1").Add(maptest.Box(128, -32, 0, 136, 32, 96))
//	path := m.Write(t) // or m.Text(), m.Parsed()
package maptest

import (
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/parse"
)

// Map is a map under construction. Add and Key act on its world.
type Map struct {
	*Holder
	entities []*Holder
}

// Holder is an entity under construction.
type Holder struct{ entity parse.Entity }

// Shape is a Brush, a Patch or a Group of them.
type Shape interface{ addTo(e *parse.Entity) }

// Group is several shapes.
type Group []Shape

func (g Group) addTo(e *parse.Entity) {
	for _, shape := range g {
		shape.addTo(e)
	}
}

// New returns a map with nothing but an empty world.
func New() *Map {
	m := &Map{}
	m.Holder = m.Entity("worldspawn")
	return m
}

// Room returns a map with a Shell around that space, and a spawn point 32 units up and in from
// its lowest corner. It has no light.
func Room(x0, y0, z0, x1, y1, z1 float64, shaders ...string) *Map {
	m := New()
	m.Add(Shell(x0, y0, z0, x1, y1, z1, shaders...))
	m.Spawn(x0+32, y0+32, z0+32)
	return m
}

// Entity adds an entity, with keys and values in turn.
func (m *Map) Entity(class string, keys ...string) *Holder {
	h := (&Holder{}).Key("classname", class).Key(keys...)
	m.entities = append(m.entities, h)
	return h
}

// Point adds an entity with an origin.
func (m *Map) Point(class string, x, y, z float64, keys ...string) *Holder {
	return m.Entity(class, "origin", fmt.Sprint(x, y, z)).Key(keys...)
}

// Spawn adds a spawn point.
func (m *Map) Spawn(x, y, z float64) *Holder { return m.Point("info_player_deathmatch", x, y, z) }

// Light adds a point light.
func (m *Map) Light(x, y, z, intensity float64) *Holder {
	return m.Point("light", x, y, z, "light", fmt.Sprint(intensity))
}

// Text returns the .map file.
func (m *Map) Text() []byte {
	var file parse.Map
	for _, h := range m.entities {
		file.Entities = append(file.Entities, h.entity)
	}
	return parse.Format(&file)
}

// Parsed returns the map as read back from its Text, with lines and numbers.
func (m *Map) Parsed() *parse.Map {
	parsed, err := parse.Read("test.map", m.Text())
	if err != nil {
		panic(err)
	}
	return parsed
}

// Key sets keys and values, given in turn.
func (h *Holder) Key(pairs ...string) *Holder {
	for pair := range slices.Chunk(pairs, 2) {
		h.entity.Keys = slices.DeleteFunc(h.entity.Keys, func(key parse.Key) bool { return key.Name == pair[0] })
		h.entity.Keys = append(h.entity.Keys, parse.Key{Name: pair[0], Value: pair[1]})
	}
	return h
}

// Add gives the entity brushes and patches.
func (h *Holder) Add(shapes ...Shape) *Holder {
	Group(shapes).addTo(&h.entity)
	return h
}
