// Package parse reads and writes .map files, the source form of a Quake III level.
//
// It knows the classic, Valve 220 and brush-primitive syntaxes, and patchDef2. Numbers stay as they
// were written: the package computes no planes and no texture coordinates.
package parse

import "strings"

// Map is the content of a .map file.
type Map struct {
	// Entities are in file order.
	Entities []Entity
	// Warnings lists the places where Read had to choose a meaning.
	Warnings []Fault
}

// Entity is a list of keys, with the brushes and patches that belong to it.
type Entity struct {
	// Number counts entities from 0, as editors do. Line counts from 1.
	Number, Line int
	// File names the prefab that the entity was taken from. Read leaves it empty.
	File    string `json:",omitzero"`
	Keys    []Key
	Brushes []Brush
	Patches []Patch
}

// Prefab says where a brush or a patch is written that has joined an entity of another file.
type Prefab struct {
	File string `key:"file"`
	// Entity is a Number in that file.
	Entity int
}

// Key is one setting of an entity. Its text keeps the bytes of the file, in whatever encoding.
type Key struct {
	Line        int
	Name, Value string
}

// Key returns the first key of that name that has a value. Names ignore case.
func (e *Entity) Key(name string) (Key, bool) {
	if e == nil {
		return Key{}, false
	}
	for _, key := range e.Keys {
		if len(key.Name) == len(name) && key.Value != "" && strings.EqualFold(key.Name, name) {
			return key, true
		}
	}
	return Key{}, false
}

// Value returns the value that Key finds, or "".
func (e *Entity) Value(name string) string {
	key, _ := e.Key(name)
	return key.Value
}

// Syntax is a way to say how a texture lies on the sides of a brush.
type Syntax uint8

// Each Syntax uses some fields of Texture and leaves the others zero.
const (
	Classic    Syntax = iota // Offset, Rotation and Scale
	Valve220                 // those, and Axes
	Primitives               // Matrix
)

// Brush is a convex solid: the space behind all of its sides.
type Brush struct {
	// From is nil unless the brush was taken from a prefab. Read leaves it nil.
	From *Prefab `json:",omitzero"`
	// Number counts the brushes and patches of an entity together from 0, as editors do.
	Number int
	Line   int `key:"line"`
	Syntax Syntax
	Sides  []Side
}

// Side is one plane of a brush.
type Side struct {
	Line int `key:"line"`
	// Points lie on the plane, clockwise as seen from outside the brush.
	Points [3][3]float64
	// Shader is the name as written, which leaves out "textures/", with backslashes made slashes.
	Shader  string
	Texture Texture
	// Flags are the integers that may end the line: contents, surface flags and a value.
	Flags [3]uint32
}

// detailBit is the only bit of Flags that means something to a Quake III compiler.
const detailBit = 0x08000000

// Detail reports whether the editor marked the side as detail.
func (s *Side) Detail() bool { return s != nil && s.Flags[0]&detailBit != 0 }

// SetDetail marks the side as detail.
func (s *Side) SetDetail() {
	if s != nil {
		s.Flags[0] |= detailBit
	}
}

// Texture holds the numbers that place a texture on a side. Pairs are in the order s, t.
type Texture struct {
	// Offset is in texels.
	Offset [2]float64
	// Rotation is in degrees.
	Rotation float64
	// Scale is in world units per texel.
	Scale [2]float64
	// Axes are the directions of s and t in the world.
	Axes [2][3]float64
	// Matrix takes a position within the plane, and 1, to texture repeats.
	Matrix [2][3]float64
}

// Patch is a curved surface: a grid of quadratic Bezier pieces.
type Patch struct {
	// From is nil unless the patch was taken from a prefab. Read leaves it nil.
	From *Prefab `json:",omitzero"`
	// Number counts the brushes and patches of an entity together from 0, as editors do.
	Number int
	Line   int `key:"line"`
	// Shader is spelt like that of a Side.
	Shader string
	// Width and Height are odd, from 3 to 31.
	Width, Height int
	// Points are in the order of a .bsp: item j of the file's row i is Points[j*Width+i].
	Points []ControlPoint
}

// ControlPoint is one point in the grid of a Patch.
type ControlPoint struct {
	Position [3]float64
	// ST is in texture repeats.
	ST [2]float64
}
