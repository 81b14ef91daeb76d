package trace_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// ridge returns a plain of 64 by 64 cells of 10 units, with a wall one point thick along x = 130.
func ridge(t testing.TB) *trace.HeightField {
	const side = 65
	heights := make([]float32, side*side)
	for row := range side {
		heights[row*side+13] = 100
	}
	field, err := trace.NewHeightField([2]float32{}, 10, side, heights)
	if err != nil {
		t.Fatal(err)
	}
	return field
}

func TestHeightFieldFindsAThinRidgeBetweenCoarseSteps(t *testing.T) {
	t.Parallel()
	field := ridge(t)
	if fraction, hit := field.Segment(vec{0, 305, 99}, vec{640, 305, 99}); !hit || math.Abs(float64(fraction)*640-129.9) > 0.001 {
		t.Errorf("just below the top: %v, %v", fraction, hit)
	}
	if _, hit := field.Segment(vec{-50, 0, 100.01}, vec{700, 640, 100.01}); hit {
		t.Error("a line just above the top was stopped")
	}
	if height, ok := field.HeightAt(127.5, 33); !ok || height != 75 {
		t.Errorf("the slope is at %v, %v", height, ok)
	}
	if _, ok := field.HeightAt(640.5, 33); ok {
		t.Error("there is ground beyond the edge")
	}
	for _, odd := range []float32{float32(math.NaN()), float32(math.Inf(1)), 1e38} {
		if _, hit := field.Segment(vec{-odd, 5, 500}, vec{odd, 5, 500}); hit {
			t.Errorf("a line from %v was stopped", odd)
		}
	}
}

// firstTriangle tries a line against every triangle of a field.
func firstTriangle(point func(x, y int) geom.Vec, columns, rows int, from, to geom.Vec) float64 {
	first := 1.0
	for cell := range (columns - 1) * (rows - 1) {
		x, y := cell%(columns-1), cell/(columns-1)
		for _, w := range []geom.Winding{{point(x, y), point(x, y+1), point(x+1, y+1)}, {point(x, y), point(x+1, y+1), point(x+1, y)}} {
			plane, _ := geom.PlaneThrough(w[0], w[1], w[2])
			d1, d2 := plane.Distance(from), plane.Distance(to)
			inside := d1 > 0 && d2 <= 0
			for edge := 0; edge < 3 && inside; edge++ {
				inside = w.EdgePlane(edge, plane.Normal).Distance(from.Lerp(to, d1/(d1-d2))) <= 1e-9
			}
			if inside {
				first = min(first, d1/(d1-d2))
			}
		}
	}
	return first
}

func TestHeightFieldAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	const columns, rows, cell = 27, 19, 16
	random := rand.New(rand.NewPCG(6, 6))
	heights := make([]float32, columns*rows)
	for i := range heights {
		heights[i] = 20 * random.Float32()
		if random.IntN(60) == 0 {
			heights[i] = 300
		}
	}
	field, err := trace.NewHeightField([2]float32{-208, -144}, cell, columns, heights)
	if err != nil {
		t.Fatal(err)
	}
	point := func(x, y int) geom.Vec {
		return geom.V(float64(x*cell-208), float64(y*cell-144), float64(heights[y*columns+x]))
	}
	hits := 0
	for i := range 3000 {
		from, to := randomPoint(random, 144), randomPoint(random, 300)
		switch i % 4 {
		case 0: // along a line of the grid
			from[i/4%2] = float32(random.IntN(10) * cell)
			to[i/4%2] = from[i/4%2]
		case 1: // through its points
			from[0], from[1], to[1] = 0, 0, to[0]
		}
		ground, _ := field.HeightAt(from[0], from[1])
		from[2] = ground + 1 + 100*random.Float32()
		got, hit := field.Segment(from, to)
		want := firstTriangle(point, columns, rows, geom.FromArray(from), geom.FromArray(to))
		if math.Abs(float64(got)-want) > 1e-5 || hit != (want < 1) {
			t.Fatalf("from %v to %v: got %v, want %v", from, to, got, want)
		}
		if hit {
			hits++
		}
	}
	if hits < 500 || hits > 2500 {
		t.Errorf("%d lines hit, so the test is lopsided", hits)
	}
}

func TestHeightFieldRefusesBadGrids(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		cell    float32
		columns int
		heights []float32
	}{
		"one row":    {1, 2, []float32{0, 0}},
		"ragged":     {1, 2, []float32{0, 0, 0, 0, 0}},
		"no columns": {1, 0, nil},
		"no size":    {0, 2, []float32{0, 0, 0, 0}},
		"NaN":        {1, 2, []float32{0, 0, 0, float32(math.NaN())}},
	} {
		if _, err := trace.NewHeightField([2]float32{}, c.cell, c.columns, c.heights); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
