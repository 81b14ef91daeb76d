// Package terrain turns a height map into a level that compiles and plays as it is.
package terrain

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// Options shape the terrain.
type Options struct {
	// Cell is the distance between two points, and Height how far white lies above black, in units.
	Cell, Height int
	// Step uses only every so many pixels.
	Step int
	// Shader covers the ground and Sky the box around it. Both are spelt as in a .map.
	Shader, Sky string
}

// Defaults returns the options for a terrain that needs no game data but Script.
func Defaults() Options {
	return Options{Cell: 64, Height: 512, Step: 1, Shader: "gobsp_terrain/ground", Sky: "gobsp_terrain/sky"}
}

const (
	// maxPoints gives 131,072 brushes, which is more than any released level has.
	maxPoints = 257 * 257
	maxPixels = 8193 * 8193
	maxHeight = 32768
	// minSide leaves room for a player.
	minSide = 64
)

// Check reports an option that is out of range.
func (o Options) Check() error {
	switch {
	case o.Cell < 1 || o.Cell > geom.MaxCoord:
		return fmt.Errorf("--cell must be from 1 to %d, not %d", geom.MaxCoord, o.Cell)
	case o.Height < 0 || o.Height > maxHeight:
		return fmt.Errorf("--height must be from 0 to %d, not %d", maxHeight, o.Height)
	case o.Step < 1:
		return fmt.Errorf("--step must be at least 1, not %d", o.Step)
	case o.Shader == "" || o.Sky == "":
		return errors.New("--shader and --sky cannot be empty")
	}
	return nil
}

// Terrain is ground that is centred on the origin, with black at height 0 and north at the top of
// its image.
type Terrain struct {
	Columns, Rows int
	options       Options
	// heights runs along X, from the south-west corner.
	heights []float32
}

// Read takes the heights from the brightness of a PNG, at 8 or 16 bits. The options must pass Check.
func Read(data []byte, o Options) (*Terrain, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the height map must be a PNG: %w", err)
	}
	if int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, fmt.Errorf("the image has %d by %d pixels, and at most %d are read; scale it down", size.Width, size.Height, maxPixels)
	}
	t := &Terrain{Columns: (size.Width-1)/o.Step + 1, Rows: (size.Height-1)/o.Step + 1, options: o}
	if err := t.checkSize(); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the height map is damaged: %w", err)
	}
	for row := t.Rows - 1; row >= 0; row-- {
		for column := range t.Columns {
			gray := color.Gray16Model.Convert(picture.At(column*o.Step, row*o.Step)).(color.Gray16)
			height := float64(gray.Y) * float64(o.Height) / math.MaxUint16
			// Drawn corners are rounded to this grid, and must stay on what is walked on.
			t.heights = append(t.heights, float32(math.Round(height/geom.VertexGrid)*geom.VertexGrid))
		}
	}
	return t, nil
}

func (t *Terrain) checkSize() error {
	const widest = 2 * (geom.MaxCoord - 2*wall)
	short, long := (min(t.Columns, t.Rows)-1)*t.options.Cell, (max(t.Columns, t.Rows)-1)*t.options.Cell
	switch {
	case short == 0:
		return fmt.Errorf("the image gives %d by %d points, and ground needs two each way", t.Columns, t.Rows)
	case t.Columns*t.Rows > maxPoints:
		return fmt.Errorf("the image gives %d by %d points, and a level holds about 257 by 257; use fewer with --step", t.Columns, t.Rows)
	case short < minSide:
		return fmt.Errorf("the ground would be %d units across, too little for a player; raise --cell", short)
	case long > widest:
		return fmt.Errorf("the ground would be %d units across, and a level can be %d; lower --cell", long, widest)
	}
	return nil
}

// point returns a corner of a cell. The corners lie on multiples of the cell size where they can.
func (t *Terrain) point(column, row int) geom.Vec {
	cell := t.options.Cell
	return geom.V(float64(column*cell-(t.Columns-1)*cell/2), float64(row*cell-(t.Rows-1)*cell/2), float64(t.heights[row*t.Columns+column]))
}

// Field returns the ground for queries. It is the surface that the brushes of Map have.
func (t *Terrain) Field() (*trace.HeightField, error) {
	corner := t.point(0, 0).Array32()
	return trace.NewHeightField([2]float32(corner[:]), float32(t.options.Cell), t.Columns, t.heights)
}
