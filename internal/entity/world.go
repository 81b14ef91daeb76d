package entity

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// World is what the world's keys tell the geometry stage.
type World struct {
	IgnoreLeaks bool
	// BlockSize is the spacing of the tree's cuts along each axis, or 0 for none.
	BlockSize geom.Vec
	// GridStep is the finest that the light grid may be.
	GridStep geom.Vec
	// Fog and FogHull are names of shaders, or empty.
	Fog, FogHull string
}

// readWorld also reports whether the engine would read the gridsize key differently.
func readWorld(keys KeyReader) (w World, respellGrid bool) {
	const smallestStep = 8
	w = World{IgnoreLeaks: keys.On(KeyIgnoreLeaks), BlockSize: blockSizeOf(keys), Fog: keys.Text(KeyFog), FogHull: keys.Text(KeyFogHull)}
	asked, given := keys.Vector(KeyGridSize)
	if !given {
		asked = geom.V(64, 64, 128)
	}
	w.GridStep = geom.V(math.Floor(asked.X), math.Floor(asked.Y), math.Floor(asked.Z)).Max(geom.V(smallestStep, smallestStep, smallestStep))
	if w.GridStep != asked {
		keys.WarnOfValue(KeyGridSize, Spell(w.GridStep), "give whole numbers of at least 8")
	}
	return w, w.GridStep != asked || !given && keys.Text(KeyGridSize) != ""
}

// blockSizeOf lets the first number stand for all axes unless there are three, as q3map2 does.
func blockSizeOf(keys KeyReader) (blocks geom.Vec) {
	const usual, smallest = 1024, 16
	numbers := keys.Leading(KeyBlockSize, 3)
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
		keys.WarnOfValue(KeyBlockSize, Spell(blocks), "give one whole number or three, each 0 or at least 16")
	}
	return blocks
}

// FarPlane makes vis hide portals from each other by distance. The zero value hides none.
type FarPlane struct {
	Distance float64
	// Mode is the letter after the number, which says how to measure, or 0.
	Mode byte
}

// ReadFarPlane reads the world's far plane.
func ReadFarPlane(world Entity, log *diag.Log) (far FarPlane) {
	name, value := ReadKeys(world, log).find(KeyFarPlane)
	text := strings.ToLower(strings.TrimSpace(value))
	if text == "" {
		return FarPlane{}
	}
	if last := len(text) - 1; strings.ContainsRune("ore", rune(text[last])) {
		far.Mode, text = text[last], strings.TrimSpace(text[:last])
	}
	var err error
	if far.Distance, err = strconv.ParseFloat(text, 64); err != nil || !(far.Distance >= 0) || math.IsInf(far.Distance, 0) {
		log.Warnf("bad-far-plane", world.Place(), "give a distance such as 4096, which may end in o, r or e",
			"%s is %q, so vis uses no far plane", name, value)
		return FarPlane{}
	}
	return far
}
