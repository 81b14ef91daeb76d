package cut

import (
	"math/rand/v2"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// A mass stands for the players around a point.
type mass struct {
	at     geom.Vec
	weight float64
}

// playerMasses spreads points from the items and spawn points through the space that no wall or clip
// brush bars. Those near a floor weigh the most.
func playerMasses(s *scene.Scene, tree *space.Tree) (masses []mass) {
	walls, random := newObstacles(s), rand.New(rand.NewPCG(0, 2))
	add := func(at geom.Vec) {
		if tree.Leafs[tree.LeafAt(at)].Open {
			height := walls.freeWay(at, geom.V(0, 0, -4*jumpHeight)) * 4
			masses = append(masses, mass{at, 1 / (1 + float64(height*height))})
		}
	}
	for _, seed := range s.Seeds {
		at := seed.Position.Add(geom.V(0, 0, 16))
		if seed.IsForPlayers() && walls.freeWay(at, geom.V(0, 0, 1)) > 0 {
			add(at)
		}
	}
	for try := 0; len(masses) > 0 && try < playerPoints; try++ {
		// Earlier points are taken more often, which keeps the spread near to where the mapper put things.
		from := masses[random.IntN(random.IntN(len(masses))+1)].at
		way := geom.V(float64(random.Float64())-0.5, float64(random.Float64())-0.5, (float64(random.Float64())-0.5)/2).Unit().Scale(stride)
		add(from.AddScaled(way, float64(walls.freeWay(from, way)*(0.5+float64(0.4*random.Float64())))))
	}
	return masses
}

// obstacles are the brushes that stop a player.
type obstacles struct {
	brushes []*scene.Brush
	index   *geom.BoxTree
	near    []int32
}

func newObstacles(s *scene.Scene) *obstacles {
	o, clip := &obstacles{}, s.Game.Parms["playerclip"].Set.Contents
	for i := range s.World().Brushes {
		if b := &s.World().Brushes[i]; b.Shader.Compile.Has(game.Solid) || b.Shader.Contents&clip != 0 {
			o.brushes = append(o.brushes, b)
		}
	}
	o.index = geom.NewBoxTree(len(o.brushes), func(i int) geom.Box { return o.brushes[i].Bounds })
	return o
}

// freeWay returns the share of a move that a point makes before it meets a brush.
func (o *obstacles) freeWay(from, move geom.Vec) float64 {
	free := 1.0
	o.near = o.index.Search(o.near[:0], geom.EmptyBox().Add(from).Add(from.Add(move)))
	for _, i := range o.near {
		enter, leave := 0.0, free
		for _, side := range o.brushes[i].Hull {
			switch distance, rate := side.Plane.Distance(from), side.Plane.Normal.Dot(move); {
			case rate < 0:
				enter = max(enter, -distance/rate)
			case rate > 0:
				leave = min(leave, -distance/rate)
			case distance > 0:
				leave = 0
			}
		}
		if enter < leave {
			free = enter
		}
	}
	return free
}
