package game

import "github.com/gobsp/gobsp/bsp"

// Compile is a set of properties that steer the compiler and are not written to the file.
type Compile uint32

// The compile properties. A surfaceparm sets or clears them.
const (
	// Solid is on unless a parm clears it. It does not decide sealing: SeeThrough does.
	Solid Compile = 1 << iota
	// SeeThrough brushes neither seal nor hide, and are detail unless Structural.
	SeeThrough
	Structural
	Detail
	// Hint faces are the preferred splitters, and Skip faces never split.
	Hint
	Skip
	NoDraw
	Sky
	Origin
	AreaPortal
	AntiPortal
	LightGrid
	Liquid
	Fog
	VertexLit
	// AlphaShadow and LightFilter surfaces shade light by their image's alpha or colour.
	AlphaShadow
	LightFilter
	NoMarks
)

// Has reports whether any of the given properties is set.
func (c Compile) Has(properties Compile) bool { return c&properties != 0 }

// Flags are the three sets that a surfaceparm can change.
type Flags struct {
	Contents bsp.Contents
	Surface  bsp.SurfaceFlags
	Compile  Compile
}

// Plain returns the flags of a shader without any surfaceparm.
func Plain() Flags { return Flags{Contents: bsp.ContentsSolid, Compile: Solid} }

// Unmarked returns the flags that such a shader has in one game.
func (p *Profile) Unmarked() Flags {
	return Plain().Apply(Parm{Set: Flags{Contents: p.EveryContents, Surface: p.EverySurface}})
}

// Parm is the effect of one surfaceparm.
type Parm struct{ Set, Clear Flags }

// Apply returns the flags after a parm: first cleared, then set.
func (f Flags) Apply(p Parm) Flags {
	return Flags{
		Contents: f.Contents&^p.Clear.Contents | p.Set.Contents,
		Surface:  f.Surface&^p.Clear.Surface | p.Set.Surface,
		Compile:  f.Compile&^p.Clear.Compile | p.Set.Compile,
	}
}

// MixedRule says which face gives a brush its contents when its faces differ. Under every rule the
// compile properties are the union over all faces, and each side keeps its own shader.
type MixedRule uint8

const (
	// MixedByRank takes the first Liquid face, else the first Fog face, else the first with
	// playerclip contents, else the first that is not Solid, else the first face.
	MixedByRank MixedRule = iota
	// MixedFirstFace takes the first face.
	MixedFirstFace
)

// Or returns the rule that a word names, "rank" or "first". For any other word it returns r.
func (r MixedRule) Or(word string) MixedRule {
	switch word {
	case "rank":
		return MixedByRank
	case "first":
		return MixedFirstFace
	}
	return r
}

// ContentsFace returns the index of the face whose shader gives a brush its contents.
func (r MixedRule) ContentsFace(faces []Flags, format bsp.Format) int {
	best := 0
	if r == MixedFirstFace {
		return best
	}
	for i, face := range faces {
		if face.rank(format) > faces[best].rank(format) {
			best = i
		}
	}
	return best
}

func (f Flags) rank(format bsp.Format) int {
	switch {
	case f.Compile.Has(Liquid):
		return 4
	case f.Compile.Has(Fog):
		return 3
	case f.Contents&format.Contents(bsp.ContentsPlayerClip) != 0:
		return 2
	case !f.Compile.Has(Solid):
		return 1
	}
	return 0
}
