package csg

import (
	"math"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

func (b *builder) addFogHull() {
	if name := b.input.World.FogHull; name != "" {
		b.scene.FogHull = b.assets.Shader("textures/" + name)
		b.checkShader(b.scene.FogHull, b.entities[0].Place())
	}
}

// fitLightGrid widens the grid's step until the grid is of a size to store.
func (b *builder) fitLightGrid() {
	bounds, step := b.scene.World().GridBounds, b.input.World.GridStep
	points := func() float64 {
		count := 1.0
		for axis := range 3 {
			count *= math.Floor(bounds.Max.At(axis)/step.At(axis)) - math.Ceil(bounds.Min.At(axis)/step.At(axis)) + 1
		}
		return count
	}
	if wanted := points(); wanted > mostGridPoints && !bounds.Empty() {
		for axis := 0; points() > mostGridPoints; axis = (axis + 1) % 3 {
			step = step.AddScaled(geom.Axis(axis), gridWidening)
		}
		b.log.Infof("grid-coarsened", b.entities[0].Place(), "the light grid would have %.0f points and holds %d, so its step is %s; "+
			"a lightgrid brush around the playable space would keep it finer", wanted, mostGridPoints, diag.Point(step.Array()))
	}
	b.scene.Placements.GridStep = step
}

// addGlobalFog fills the world with one fog brush, since most engines know no fog without a brush.
func (b *builder) addGlobalFog() {
	world := b.scene.World()
	name, bounds := b.input.World.Fog, boundsOf(world.Brushes, world.Patches)
	if name == "" || bounds.Empty() {
		return
	}
	fog := b.assets.Shader(name)
	if fog.Fog == nil || fog.Compile.Has(game.Solid) {
		// Some engines read a key of this name for themselves, as a list of numbers.
		if first := name[0]; first != '.' && (first < '0' || first > '9') {
			b.log.Warnf("bad-key-value", world.Owner.Place(), "name a shader with fogparms and surfaceparm fog, starting with textures/",
				"the world's fog %.80q is not a fog shader, so it is ignored", name)
		}
		return
	}
	low, high := bounds.Min, bounds.Max
	top := geom.Winding{geom.V(low.X, low.Y, high.Z), geom.V(low.X, high.Y, high.Z), high, geom.V(high.X, low.Y, high.Z)}
	like := scene.Brush{Owner: world.Owner, Shader: fog, Compile: fog.Compile | game.SeeThrough, FillsWorld: true}
	b.generate(0, like, prism(top, geom.V(0, 0, low.Z-high.Z)))
}
