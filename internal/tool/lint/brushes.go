package lint

import (
	"fmt"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// checkDuplicates lets a shape be used twice for different ends, such as a clip brush around a grate.
func checkDuplicates(c *checker) {
	first := map[string]diag.Place{}
	visit := func(shape, kind string, at diag.Place) {
		if earlier, seen := first[shape]; seen {
			c.warnf("duplicate-brush", at, "delete one of the two", "a %s is a copy of another in the same place", kind)
			c.note(earlier, "the other one")
		} else {
			first[shape] = at
		}
	}
	c.eachBrush(func(model int, b *scene.Brush) {
		visit(fmt.Sprint(model, " ", shapeOf(b)), "brush", b.Place())
	})
	for m, model := range c.Models {
		for i := range model.Patches {
			p := &model.Patches[i]
			points := make([]geom.Vec, len(p.Controls.Vertices))
			for j, v := range p.Controls.Vertices {
				points[j] = v.Position
			}
			visit(fmt.Sprint(m, p.Shader.Name, p.Controls.Width, points), "patch", p.Place())
		}
	}
}

func checkSizes(c *checker) {
	c.eachBrush(func(_ int, b *scene.Brush) {
		volume := 0.0
		for _, side := range b.Sides {
			volume += side.Winding.AreaVector().Dot(side.Winding[0].Sub(b.Bounds.Min)) / 3
		}
		if volume < 1 {
			c.warnf("tiny-brush", b.Place(), "delete it, if clipping or subtracting left it behind", "a brush holds less than one cubic unit")
		}
	})
}

func checkGrid(c *checker) {
	// A corner that is meant to be on the grid can miss it by the rounding of a plane.
	const slack = 0.01
	offGrid := func(p geom.Vec) bool {
		return max(math.Abs(math.Remainder(p.X, geom.VertexGrid)), math.Abs(math.Remainder(p.Y, geom.VertexGrid)),
			math.Abs(math.Remainder(p.Z, geom.VertexGrid))) > slack
	}
	c.eachBrush(func(model int, b *scene.Brush) {
		for i := 0; i < len(b.Sides) && model == 0 && b.Seals(); i++ {
			if k := slices.IndexFunc(b.Sides[i].Winding, offGrid); k >= 0 {
				c.advise("off-grid", b.Place().At(b.Sides[i].Winding[k].Array()), "snap it to the grid, or make it detail",
					"a structural brush has a corner off the finest grid, where hairline leaks begin")
				return
			}
		}
	})
}

// checkContents passes over the usual mixtures, such as water or a grate with undrawn sides.
func checkContents(c *checker) {
	format := c.Game.Format
	liquids := format.Contents(bsp.ContentsWater | bsp.ContentsSlime | bsp.ContentsLava)
	isWall := func(side scene.Side) bool {
		return side.Shader.Compile.Has(game.Solid) && !side.Shader.Compile.Has(game.NoDraw|game.SeeThrough)
	}
	c.eachBrush(func(_ int, b *scene.Brush) {
		contents := b.Shader.Contents
		isOtherLiquid := func(side scene.Side) bool { return side.Shader.Contents&liquids&^contents != 0 }
		switch {
		case c.isUnknown(b.Shader):
		case contents&liquids == 0 && slices.ContainsFunc(b.Sides, isOtherLiquid):
			c.warnf("mixed-contents", b.Place(), "give every side the liquid, or an undrawn form of it",
				"a brush has a liquid side but is no liquid, since it takes its contents from a side in %s", b.Shader.Name)
		case slices.ContainsFunc(b.Sides, isOtherLiquid):
			c.warnf("mixed-contents", b.Place(), "give it one liquid", "a brush has two liquids, and only %s counts", b.Shader.Name)
		case contents&(liquids|format.Contents(bsp.ContentsSolid|bsp.ContentsFog)) == 0 && slices.ContainsFunc(b.Sides, isWall):
			c.warnf("mixed-contents", b.Place(), "give that side a solid shader, such as "+c.Game.Tool("caulk"),
				"a brush looks solid but is not, since it takes its contents from a side in %s", b.Shader.Name)
			// Trim is often built so on purpose.
			if b.Shader.Compile.Has(game.NoDraw) && contents&format.Contents(bsp.ContentsPlayerClip) == 0 {
				c.found[len(c.found)-1].Severity = diag.Info
			}
		}
	})
}
