package csg

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

func (b *builder) readWorldKeys() {
	keys := b.keys(0)
	b.scene.IgnoreLeaks = keys.On(entity.KeyIgnoreLeaks)
	b.scene.BlockSize = blockSizeOf(keys)
	if name := keys.Text(entity.KeyFogHull); name != "" {
		b.scene.FogHull = b.assets.Shader("textures/" + name)
		b.checkShader(b.scene.FogHull, keys.Place())
	}
	if bounds := b.scene.World().GridBounds; !bounds.Empty() {
		b.fitLightGrid(bounds)
	}
}

// blockSizeOf lets the first number stand for all axes unless there are three, as q3map2 does.
func blockSizeOf(keys entity.KeyReader) (blocks geom.Vec) {
	const usual, smallest = 1024, 16
	numbers := keys.Leading(entity.KeyBlockSize, 3)
	if len(numbers) == 0 {
		return geom.V(usual, usual, usual)
	}
	changed := len(numbers) == 2 && numbers[0] != numbers[1]
	if len(numbers) < 3 {
		numbers = slices.Repeat(numbers[:1], 3)
	}
	for axis, asked := range numbers {
		if asked >= 1 {
			blocks = blocks.With(axis, max(math.Trunc(asked), smallest))
		}
		changed = changed || asked > 0 && blocks.At(axis) != asked
	}
	if changed {
		keys.WarnOfValue(entity.KeyBlockSize, spell(blocks), "give one whole number or three, each 0 or at least 16")
	}
	return blocks
}

// fitLightGrid widens the grid's step until the grid is of a size to store, and writes the step in
// a form that the engine reads as the compiler does.
func (b *builder) fitLightGrid(bounds geom.Box) {
	const mostPoints, smallestStep, widening = 1 << 20, 8, 16
	keys := b.keys(0)
	asked, given := keys.Vector(entity.KeyGridSize)
	if !given {
		asked = geom.V(64, 64, 128)
	}
	step := geom.V(math.Floor(asked.X), math.Floor(asked.Y), math.Floor(asked.Z)).Max(geom.V(smallestStep, smallestStep, smallestStep))
	if step != asked {
		keys.WarnOfValue(entity.KeyGridSize, spell(step), "give whole numbers of at least 8")
	}
	points := func() float64 {
		count := 1.0
		for axis := range 3 {
			count *= math.Floor(bounds.Max.At(axis)/step.At(axis)) - math.Ceil(bounds.Min.At(axis)/step.At(axis)) + 1
		}
		return count
	}
	if wanted := points(); wanted > mostPoints {
		for axis := 0; points() > mostPoints; axis = (axis + 1) % 3 {
			step = step.AddScaled(geom.Axis(axis), widening)
		}
		b.log.Infof("grid-coarsened", keys.Place(), "the light grid would have %.0f points and holds %d, so its step is %s; "+
			"a lightgrid brush around the playable space would keep it finer", wanted, mostPoints, diag.Point(step.Array()))
	}
	if step != asked || !given && keys.Text(entity.KeyGridSize) != "" {
		b.setKey(0, "gridsize", spell(step))
	}
}

// addGlobalFog fills the world with one fog brush, since the engine knows no fog without a brush.
func (b *builder) addGlobalFog() {
	keys, world := b.keys(0), b.scene.World()
	name, bounds := keys.Text(entity.KeyFog), boundsOf(world.Brushes, world.Patches)
	if name == "" || bounds.Empty() {
		return
	}
	fog := b.assets.Shader(name)
	if fog.Fog == nil || fog.Compile.Has(game.Solid) {
		// Some engines read a key of this name for themselves, as a list of numbers.
		if first := name[0]; first != '.' && (first < '0' || first > '9') {
			b.log.Warnf("bad-key-value", keys.Place(), "name a shader with fogparms and surfaceparm fog, starting with textures/",
				"the world's fog %.80q is not a fog shader, so it is ignored", name)
		}
		return
	}
	low, high := bounds.Min, bounds.Max
	top := geom.Winding{geom.V(low.X, low.Y, high.Z), geom.V(low.X, high.Y, high.Z), high, geom.V(high.X, low.Y, high.Z)}
	like := scene.Brush{Owner: world.Owner, Shader: fog, Compile: fog.Compile | game.SeeThrough}
	b.generate(0, like, prism(top, geom.V(0, 0, low.Z-high.Z)))
}
