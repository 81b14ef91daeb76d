package cluster

import (
	"math/rand/v2"
	"testing"
)

// rooms returns a row of square rooms of areas, each joined to the next by one door.
func rooms(count, side int32) [][]int32 {
	neighbours := make([][]int32, count*side*side+1)
	join := func(a, b int32) { neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a) }
	for a := int32(1); int(a) < len(neighbours); a++ {
		x, y := (a-1)%side, (a-1)/side%side
		if x > 0 || y == 0 && a > 1 {
			join(a, a-1)
		}
		if y > 0 {
			join(a, a-side)
		}
	}
	return neighbours
}

func TestCutsFallInDoorways(t *testing.T) {
	neighbours := rooms(8, 30)
	homes, count := Assign(neighbours, make([]bool, len(neighbours)))
	portals := 0
	for _, home := range homes {
		portals += int(min(home[1], 1))
	}
	if count != 8 || portals != 7 {
		t.Errorf("%d clusters and %d portals", count, portals)
	}
}

func TestAnyProposalGivesClustersThatTheEngineCanRoute(t *testing.T) {
	neighbours, random := rooms(4, 6), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		proposed, share := make([]bool, len(neighbours)), random.Float64()
		for i := range proposed {
			proposed[i] = random.Float64() < share
		}
		homes, _ := Assign(neighbours, proposed)
		for a, list := range neighbours {
			for _, b := range list {
				x, y := homes[a], homes[b]
				if x[0] == 0 || x != y && (x[1] != 0 && y[1] != 0 || x[1] == 0 && x[0] != y[0] && x[0] != y[1]) {
					t.Fatalf("neighbours are in %v and %v", x, y)
				}
			}
		}
	}
}
