package trace_test

import (
	"fmt"
	"log"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
)

// A player drops through a pool to the floor of a room.
func Example() {
	level, err := bsp.Open("../bsp/testdata/room.bsp")
	if err != nil {
		log.Fatal(err)
	}
	world := trace.New(level)

	fall := trace.Query{
		From: [3]float32{64, 64, 150}, To: [3]float32{64, 64, -106},
		Min: [3]float32{-15, -15, -24}, Max: [3]float32{15, 15, 32},
		Mask: trace.MaskPlayer,
	}
	hit := world.Trace(fall)
	fmt.Println("lands at", hit.End, "on a plane that faces", hit.Plane.Normal)
	fmt.Println("stands in", world.PointContents(hit.End))
	fmt.Println("may see the start:", world.InPVS(hit.End, fall.From))
	// Output:
	// lands at [64 64 24.125] on a plane that faces [0 0 1]
	// stands in water,trans
	// may see the start: true
}

func ExampleHeightField() {
	heights := []float32{
		0, 64, 0,
		0, 64, 0,
	}
	hill, err := trace.NewHeightField([2]float32{0, 0}, 100, 3, heights)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hill.HeightAt(25, 50))
	fmt.Println(hill.Segment([3]float32{0, 50, 32}, [3]float32{200, 50, 32}))
	// Output:
	// 16 true
	// 0.25 true
}
