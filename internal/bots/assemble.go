package bots

import (
	"math"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/cluster"
	"github.com/gobsp/gobsp/internal/bots/link"
	"github.com/gobsp/gobsp/internal/bots/space"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// An assembler turns a graph into the records of a file.
type assembler struct {
	*aas.File
	graph  *link.Graph
	planes map[aas.Plane]int32
}

func assemble(g *link.Graph) *aas.File {
	a := assembler{&aas.File{Links: make([]aas.Link, 1), Nodes: make([]aas.Node, 1)}, g, map[aas.Plane]int32{}}
	for i, presence := range []aas.Presence{aas.Standing, aas.Crouched} {
		box := g.World.Box(presence == aas.Crouched)
		a.Boxes = append(a.Boxes, aas.Box{Presence: presence, Flags: int32(i), Min: box.Min.Array32(), Max: box.Max.Array32()})
	}
	if root := a.addNode(g.Root); root <= 0 {
		a.Nodes = append(a.Nodes, aas.Node{Plane: a.addPlane(geom.Plane{Normal: geom.Axis(2)}), Children: [2]int32{root, root}})
	}
	a.addAreas()
	a.markWaypoints()
	a.addClusters()
	return a.File
}

// addNode adds a branch of the tree, without the nodes that have one area on both sides.
func (a *assembler) addNode(at space.Ref) int32 {
	if at <= 0 {
		return -a.graph.OfLeaf[-at]
	}
	node, number := &a.graph.Nodes[at], len(a.Nodes)
	a.Nodes = append(a.Nodes, aas.Node{})
	front, back := a.addNode(node.Children[0]), a.addNode(node.Children[1])
	if front == back {
		a.Nodes = a.Nodes[:number]
		return front
	}
	// A node has the first plane of a pair, so that the engine may take an axial one by its type alone.
	plane := node.Plane
	if plane.Normal.At(plane.Normal.MajorAxis()) < 0 {
		plane, front, back = plane.Flip(), back, front
	}
	a.Nodes[number] = aas.Node{Plane: a.addPlane(plane), Children: [2]int32{front, back}}
	return int32(number)
}

func (a *assembler) addPlane(p geom.Plane) int32 {
	record := func(p geom.Plane) aas.Plane {
		axis, axial := p.Axial()
		if !axial {
			axis = 3 + p.Normal.MajorAxis()
		}
		return aas.Plane{Normal: p.Normal.Array32(), Dist: float32(p.Dist), Type: int32(axis)}
	}
	front := record(p)
	number, known := a.planes[front]
	if !known {
		number = int32(len(a.Planes))
		a.planes[front], a.Planes = number, append(a.Planes, front, record(p.Flip()))
	}
	return number
}

func (a *assembler) addAreas() {
	a.Areas, a.Settings = make([]aas.Area, len(a.graph.Areas)), make([]aas.Settings, len(a.graph.Areas))
	for i := 1; i < len(a.Areas); i++ {
		from := &a.graph.Areas[i]
		a.Areas[i] = aas.Area{Number: int32(i), Min: from.Bounds.Min.Array32(), Max: from.Bounds.Max.Array32(), Center: from.Center.Array32()}
		s := aas.Settings{Contents: a.contents(from.Fill), Presence: aas.Crouched, FirstLink: int32(len(a.Links)), LinkCount: int32(len(a.graph.Out[i]))}
		if !from.Fill.Has(world.Low) {
			s.Presence |= aas.Standing
		}
		if from.Floor > 0 {
			s.Flags |= aas.Grounded
		}
		if from.Fill.Has(world.Liquid) {
			s.Flags |= aas.Liquid
		}
		a.Settings[i] = s
		for _, l := range a.graph.Out[i] {
			a.Links = append(a.Links, linkRecord(l))
		}
	}
}

func (a *assembler) contents(fill world.Fill) (contents aas.Contents) {
	add := func(bits aas.Contents, present bool) {
		if present {
			contents |= bits
		}
	}
	add(aas.Water, fill.Has(world.Liquid) && !fill.Has(world.Harmful))
	add(aas.Slime, fill.Has(world.Slime))
	add(aas.Lava, fill.Has(world.Lava))
	add(aas.DoNotEnter, fill.Has(world.DoNotEnter))
	add(aas.Mover|aas.Contents(fill.Door)<<aas.ModelShift, fill.Door != 0)
	if fill.Trigger != 0 {
		pad := a.graph.World.Triggers[fill.Trigger-1].IsPad()
		add(aas.JumpPad, pad && !a.graph.Trips[fill.Trigger-1].Chosen)
		add(aas.Teleporter, !pad)
	}
	return contents
}

func linkRecord(l link.Link) aas.Link {
	record := aas.Link{To: l.To, Start: l.Start.Array32(), End: l.End.Array32(), Travel: l.Travel, Time: uint16(min(math.Ceil(l.Time), math.MaxInt16))}
	switch p := l.Platform; {
	case p == nil:
	case p.Lift:
		record.Face, record.Edge = int32(p.Index), int32(-p.Stops[0].Z)
	default:
		// The flags of a func_bobbing are 1 for the X axis, 2 for Y, and 0 for Z.
		record.Face = int32((p.Axis+1)%3<<16 | p.Index)
		record.Edge = int32(stopOf(p, l.Stop))<<16 | int32(stopOf(p, 1-l.Stop))&0xffff
	}
	return record
}

// stopOf returns where the middle of a platform is along its axis at a stop.
func stopOf(p *world.Platform, stop int) float64 {
	return math.Round(p.Bounds.Center().Add(p.Stops[stop]).At(p.Axis))
}

// markWaypoints marks the widest floor in each block. Team bots choose among these for other routes to a flag.
func (a *assembler) markWaypoints() {
	const blockSize, leastFloor = 768, 96 * 96
	widest := map[[3]int32]int{}
	for i, from := range a.graph.Areas {
		block := area.Block(from.Center, blockSize)
		if old := widest[block]; from.Fill == (world.Fill{}) && len(a.graph.Out[i]) > 1 && from.Floor > max(a.graph.Areas[old].Floor, leastFloor) {
			a.Settings[old].Contents &^= aas.ViewPortal
			a.Settings[i].Contents |= aas.ViewPortal
			widest[block] = i
		}
	}
}

func (a *assembler) addClusters() {
	neighbours, proposed := make([][]int32, len(a.Areas)), make([]bool, len(a.Areas))
	for i, links := range a.graph.Out {
		proposed[i] = a.graph.Areas[i].Fill.Has(world.Portal) && len(links) > 0
		for _, l := range links {
			neighbours[l.From], neighbours[l.To] = append(neighbours[l.From], l.To), append(neighbours[l.To], l.From)
		}
	}
	homes, count := cluster.Assign(neighbours, proposed)
	a.Portals, a.Clusters = make([]aas.Portal, 1), make([]aas.Cluster, count+1)
	portals := make([][]int32, count+1)
	for i, home := range homes {
		a.Settings[i].Cluster = home[0]
		if number := int32(len(a.Portals)); home[1] != 0 {
			a.Settings[i].Cluster, a.Settings[i].Contents = -number, a.Settings[i].Contents|aas.ClusterPortal
			a.Portals = append(a.Portals, aas.Portal{Area: int32(i), Clusters: home})
			portals[home[0]], portals[home[1]] = append(portals[home[0]], number), append(portals[home[1]], number)
		}
	}
	for _, linked := range []bool{true, false} {
		for i, home := range homes {
			if s := &a.Settings[i]; home[0] != 0 && s.LinkCount > 0 == linked {
				a.enrol(s, home)
			}
		}
	}
	for i, list := range portals[1:] {
		a.Clusters[i+1].FirstPortal, a.Clusters[i+1].PortalCount = int32(len(a.PortalIndex)), int32(len(list))
		a.PortalIndex = append(a.PortalIndex, list...)
	}
}

// enrol gives an area the next number in each of its clusters.
func (a *assembler) enrol(s *aas.Settings, home cluster.Home) {
	for side, number := range home {
		if number == 0 {
			return
		}
		c := &a.Clusters[number]
		if s.Cluster < 0 {
			a.Portals[-s.Cluster].Numbers[side] = c.Areas
		} else {
			s.Number = c.Areas
		}
		c.Areas, c.Linked = c.Areas+1, c.Linked+min(s.LinkCount, 1)
	}
}
