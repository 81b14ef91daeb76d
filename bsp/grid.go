package bsp

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Grid places the cells of [File.LightGrid] in the world. A file does not store this: engines
// derive it from the world's bounds and its "gridsize" key.
type Grid struct {
	// Cell (x, y, z) lies at Origin + (x, y, z)*Step.
	Origin, Step [3]float32
	// Size is the number of cells along each axis.
	Size [3]int
}

// Len returns the number of cells. Engines discard a light grid of any other length.
func (g Grid) Len() int { return g.Size[0] * g.Size[1] * g.Size[2] }

// Position returns where cell i of the lump lies. A grid with no cells gives its Origin.
func (g Grid) Position(i int) [3]float32 {
	if g.Len() == 0 {
		return g.Origin
	}
	cell := [3]int{i % g.Size[0], i / g.Size[0] % g.Size[1], i / g.Size[0] / g.Size[1]}
	var p [3]float32
	for axis := range p {
		p[axis] = g.Origin[axis] + float32(float32(cell[axis])*g.Step[axis])
	}
	return p
}

// Grid returns the layout that an engine gives the light grid.
func (f *File) Grid() (Grid, error) {
	entities, err := f.Entities()
	if err != nil {
		return Grid{}, err
	}
	step := [3]float32{64, 64, 128}
	if len(entities) > 0 {
		// Like the engine, keep the default for each number that is missing.
		words := strings.Fields(entities[0].Value("gridsize"))
		for axis, word := range words[:min(len(words), len(step))] {
			v, err := strconv.ParseFloat(word, 32)
			if err != nil {
				break
			}
			step[axis] = float32(v)
		}
	}
	return f.gridWithStep(step)
}

// gridWithStep returns the layout that the light grid would have if "gridsize" were step.
func (f *File) gridWithStep(step [3]float32) (Grid, error) {
	if f == nil || len(f.Models) == 0 {
		return Grid{}, damaged("models", "there is no world to lay a light grid over")
	}
	const maxSide = 1 << 20 // keeps Len within 64 bits
	g := Grid{Step: step}
	for axis, s := range step {
		first := math.Ceil(float64(f.Models[0].Min[axis] / s))
		last := math.Floor(float64(f.Models[0].Max[axis] / s))
		if !(s > 0 && finite(s) && last-first < maxSide) {
			return Grid{}, fmt.Errorf("a gridsize of %g %g %g gives no usable light grid", step[0], step[1], step[2])
		}
		g.Origin[axis], g.Size[axis] = s*float32(first), int(max(last-first+1, 0))
	}
	return g, nil
}
