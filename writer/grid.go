package writer

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/gobsp/gobsp/bsp"
)

// mostCells is how many different cells the 16-bit indices of RBSP's and FBSP's light grid may name.
const mostCells = 1<<16 - 1

// A styledCell is all the light at one point of the grid.
type styledCell struct {
	bsp.GridCell
	further bsp.GridStyles
}

// A cell has four layers of two colours, and two angles.
const colorBytes, cellBytes = 24, 26

// bytes returns the cell's colours, and then its angles.
func (c *styledCell) bytes() (all [cellBytes]*uint8) {
	further := &c.further
	for i, color := range [...]*[3]uint8{
		&c.Ambient, &further.Ambient[0], &further.Ambient[1], &further.Ambient[2],
		&c.Directed, &further.Directed[0], &further.Directed[1], &further.Directed[2],
	} {
		all[3*i], all[3*i+1], all[3*i+2] = &color[0], &color[1], &color[2]
	}
	all[colorBytes], all[colorBytes+1] = &c.Polar, &c.Azimuth
	return all
}

// shareCells replaces a level's light grid by its different cells, and returns the lump that gives each point's index
// among them. While there are too many, it takes cells that are more and more unlike for the same.
func shareCells(f *bsp.File) ([]byte, error) {
	if len(f.GridStyles) != len(f.LightGrid) {
		return nil, fmt.Errorf("the level has %d GridStyles for %d cells of its light grid", len(f.GridStyles), len(f.LightGrid))
	}
	for coarseness := 0; coarseness < 1024; coarseness += 1 + coarseness/4 {
		if groups, count := groupCells(f, coarseness); count <= mostCells {
			f.LightGrid, f.GridStyles = averageCells(f, groups, count)
			return binary.Append(nil, binary.LittleEndian, groups)
		}
	}
	return nil, fmt.Errorf("the light grid has over %d different sets of styles", mostCells)
}

// groupCells numbers the cells so that those which are alike, and have the same styles, get one number. At a
// coarseness of 0 they must be equal. It gives up once count passes mostCells.
func groupCells(f *bsp.File, coarseness int) (groups []uint16, count int) {
	var colorBand, angleBand [256]uint8
	for v := range colorBand {
		colorBand[v], angleBand[v] = uint8(v), uint8(v/(1+coarseness))
		if coarseness > 0 {
			// The eye tells dark shades apart best, so their bands are narrowest. Those at 64 are coarseness wide.
			colorBand[v] = uint8(16 * math.Sqrt(float64(v)) / float64(coarseness))
		}
	}
	groups, numbers := make([]uint16, len(f.LightGrid)), map[styledCell]uint16{}
	var key styledCell
	keyBytes := key.bytes()
	for i := range groups {
		key = styledCell{f.LightGrid[i], f.GridStyles[i]}
		for _, b := range keyBytes[:colorBytes] {
			*b = colorBand[*b]
		}
		key.Polar, key.Azimuth = angleBand[key.Polar], angleBand[key.Azimuth]
		number, known := numbers[key]
		if !known {
			if len(numbers) == mostCells {
				return nil, mostCells + 1
			}
			number = uint16(len(numbers))
			numbers[key] = number
		}
		groups[i] = number
	}
	return groups, len(numbers)
}

func averageCells(f *bsp.File, groups []uint16, count int) ([]bsp.GridCell, []bsp.GridStyles) {
	type total struct {
		sums   [cellBytes]int64
		cells  int64
		styles [4]uint8
	}
	totals := make([]total, count)
	var cell styledCell
	bytes := cell.bytes()
	for i, group := range groups {
		cell = styledCell{f.LightGrid[i], f.GridStyles[i]}
		t := &totals[group]
		t.cells, t.styles = t.cells+1, cell.further.Styles
		for j, b := range bytes {
			t.sums[j] += int64(*b)
		}
	}
	cells, styles := make([]bsp.GridCell, count), make([]bsp.GridStyles, count)
	for i := range totals {
		t := &totals[i]
		for j, b := range bytes {
			*b = uint8((t.sums[j] + t.cells/2) / t.cells)
		}
		cell.further.Styles = t.styles
		cells[i], styles[i] = cell.GridCell, cell.further
	}
	return cells, styles
}
