package diff

import (
	"fmt"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// Collision lists the brushes and patches that only one build has, and tries moves in both.
type Collision struct {
	Removed []Solid `json:"removed"`
	Added   []Solid `json:"added"`
	// Of so many Traces, Changed end more than a unit apart. Example is where one does.
	Traces  int         `json:"traces"`
	Changed int         `json:"traces_changed"`
	Example *[3]float32 `json:"example,omitempty"`
}

func (c Collision) same() bool { return len(c.Removed)+len(c.Added)+c.Changed == 0 }

// Solid is a brush or a patch, placed within its model.
type Solid struct {
	Kind     string       `json:"kind"`
	Model    int          `json:"model"`
	Shader   string       `json:"shader"`
	Contents bsp.Contents `json:"contents"`
	Center   [3]float32   `json:"center"`
	// key is the same for two that collide alike, whatever they look like.
	key string
	// filling names the contents.
	filling string
}

func compareCollision(a, b *build, points [][3]float32) Collision {
	c := Collision{Removed: []Solid{}, Added: []Solid{}}
	removed, added := unmatched(a.solids(), b.solids(), func(s Solid) string { return s.key })
	c.Removed, c.Added = append(c.Removed, removed...), append(c.Added, added...)
	const movesFromEach = 10
	for i, from := range points {
		for n := 1; n <= movesFromEach; n++ {
			move := func(in *build) trace.Result {
				q := trace.Query{From: from, To: points[(i+n)%len(points)], Mask: query.Mask(in.Format, trace.MaskShot)}
				if n%2 == 0 {
					q = in.PlayerMove(q.From, q.To)
				}
				return in.World.Trace(q)
			}
			c.try(move(a), move(b))
		}
	}
	return c
}

func (c *Collision) try(before, after trace.Result) {
	c.Traces++
	if geom.FromArray(before.End).Sub(geom.FromArray(after.End)).Len() <= 1 {
		return
	}
	c.Changed++
	if c.Example == nil {
		c.Example = &before.End
		if after.Fraction < before.Fraction {
			c.Example = &after.End
		}
	}
}

func (b *build) solids() []Solid {
	var all []Solid
	words := game.Quake3().Naming(b.Format).Words()
	add := func(kind string, model int, shader bsp.Shader, bounds geom.Box, shape any) {
		if contents := shader.Contents & query.GameContents(b.Format); b.contents(contents) != 0 {
			key := fmt.Sprint(b.owners[model].key, uint32(b.contents(contents)), shape)
			all = append(all, Solid{kind, model, shader.Name, contents, bounds.Center().Array32(), key, words.Contents(contents)})
		}
	}
	for model, m := range b.Models {
		for _, brush := range b.Brushes[m.Brushes.First:m.Brushes.End()] {
			add("brush", model, b.Shaders[brush.Shader], b.BrushBounds(brush), b.brushShape(brush))
		}
		for _, s := range b.Surfaces[m.Surfaces.First:m.Surfaces.End()] {
			if s.Type == bsp.Patch {
				add("patch", model, b.Shaders[s.Shader], query.Controls(b.File, &s).Bounds(), b.patchShape(s))
			}
		}
	}
	return all
}

// rounded quantises a number, so that differences in rounding between compilers do not count.
func rounded(x float32, steps float64) int64 { return int64(math.Round(float64(x) * steps)) }

// shared returns the part of some bits that both builds can store, in Quake III's numbering. The functions
// translate from that numbering to those of the two.
func shared[Bits ~uint32](stored Bits, own, other func(Bits) Bits) (bits Bits) {
	for bit := Bits(1); bit != 0; bit <<= 1 {
		if stored&own(bit) != 0 && other(bit) != 0 {
			bits |= bit
		}
	}
	return bits
}

// contents returns a brush's contents in a form that compares with those of the other build.
func (b *build) contents(stored bsp.Contents) bsp.Contents {
	if b.Format == b.otherFormat {
		return stored
	}
	return shared(stored, b.Format.Contents, b.otherFormat.Contents)
}

// flags does so for the surface flags that change a move, a shot or the sound of either.
func (b *build) flags(stored bsp.SurfaceFlags) bsp.SurfaceFlags {
	const felt = bsp.SurfaceSlick | bsp.SurfaceLadder | bsp.SurfaceNoDamage | bsp.SurfaceNoImpact |
		bsp.SurfaceMetalSteps | bsp.SurfaceNoSteps | bsp.SurfaceFlesh | bsp.SurfaceDust
	switch {
	case b.Format != b.otherFormat:
		return shared(stored, b.Format.SurfaceFlags, b.otherFormat.SurfaceFlags) & felt
	case b.Format == bsp.IBSP46:
		return stored & felt
	}
	// The other games number materials of their own.
	return stored &^ b.Format.SurfaceFlags(bsp.SurfaceSky|bsp.SurfaceNoMarks|bsp.SurfaceNoDraw|bsp.SurfaceHint|bsp.SurfaceSkip|
		bsp.SurfaceNoLightmap|bsp.SurfacePointLight|bsp.SurfaceNonSolid|bsp.SurfaceLightFilter|bsp.SurfaceAlphaShadow|bsp.SurfaceNoDLight)
}

func (b *build) brushShape(brush bsp.Brush) [][5]int64 {
	sides := b.Sides[brush.Sides.First:brush.Sides.End()]
	shape := make([][5]int64, len(sides))
	for i, side := range sides {
		p := b.Planes[side.Plane]
		shape[i] = [5]int64{
			rounded(p.Normal[0], 1024), rounded(p.Normal[1], 1024), rounded(p.Normal[2], 1024), rounded(p.Dist, 8),
			int64(b.flags(b.Shaders[side.Shader].Flags)),
		}
	}
	slices.SortFunc(shape, func(p, q [5]int64) int { return slices.Compare(p[:], q[:]) })
	return shape
}

func (b *build) patchShape(s bsp.Surface) []int64 {
	shape := []int64{int64(s.PatchWidth), int64(b.flags(b.Shaders[s.Shader].Flags))}
	for _, v := range b.Vertices[s.Vertices.First:s.Vertices.End()] {
		shape = append(shape, rounded(v.Position[0], 8), rounded(v.Position[1], 8), rounded(v.Position[2], 8))
	}
	return shape
}
