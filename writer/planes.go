package writer

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// planeTable numbers the file's planes. They do not depend on the surfaces, so it is filled while those are made.
type planeTable struct {
	records []bsp.Plane
	// numbers goes from the bits of a record to its number. Floats would make a slower key.
	numbers map[[4]uint32]int32
	// ofNodes has the plane of each node, and ofSides that of each side of each brush, model after model.
	ofNodes, ofSides []int32
}

func newPlaneTable(s *scene.Scene, tree *space.Tree) *planeTable {
	t := &planeTable{numbers: make(map[[4]uint32]int32, len(s.Planes)), ofNodes: make([]int32, len(tree.Nodes))}
	t.records = make([]bsp.Plane, 0, 2*len(s.Planes))
	for i := range tree.Nodes {
		t.ofNodes[i] = t.number(tree.Nodes[i].Plane)
	}
	// known holds the number of each of the scene's planes plus one, which spares the map most look-ups.
	known := make([]int32, len(s.Planes))
	for i := range s.Models {
		for j := range s.Models[i].Brushes {
			brush := &s.Models[i].Brushes[j]
			for _, plane := range brush.Hull {
				if plane.Side < 0 {
					t.ofSides = append(t.ofSides, t.number(plane.Plane))
					continue
				}
				id := brush.Sides[plane.Side].Plane
				if known[id] == 0 {
					known[id] = t.number(plane.Plane) + 1
				}
				t.ofSides = append(t.ofSides, known[id]-1)
			}
		}
	}
	return t
}

// number adds a plane if it is new. Planes are stored in opposed pairs, and the first of a pair faces up its main axis.
func (t *planeTable) number(p geom.Plane) int32 {
	flipped := int32(0)
	if p.Normal.At(p.Normal.MajorAxis()) < 0 {
		p, flipped = p.Flip(), 1
	}
	record := planeRecord(p)
	bits := func(x float32) uint32 { return math.Float32bits(x + 0) }
	key := [4]uint32{bits(record.Normal[0]), bits(record.Normal[1]), bits(record.Normal[2]), bits(record.Dist)}
	number, known := t.numbers[key]
	if !known {
		number = int32(len(t.records))
		t.numbers[key], t.records = number, append(t.records, record, planeRecord(p.Flip()))
	}
	return number + flipped
}

// planeRecord rounds a plane. The engine takes a normal with a component of exactly 1 as axial, so
// one that only rounds to that gets the next number below.
func planeRecord(p geom.Plane) bsp.Plane {
	record := bsp.Plane{Normal: p.Normal.Add(geom.Vec{}).Array32(), Dist: float32(p.Dist) + 0}
	if _, axial := p.Axial(); !axial {
		for i, x := range record.Normal {
			if x == 1 || x == -1 {
				record.Normal[i] = math.Nextafter32(x, 0)
			}
		}
	}
	return record
}
