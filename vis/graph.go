package vis

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// opening is the shape of a portal, which its two directions share.
type opening struct {
	winding geom.Winding
	// plane faces the way that the opening's even portal leads.
	plane  geom.Plane
	bounds geom.Box
	center geom.Vec
	radius float64
	sky    bool
}

// portal is one direction through an opening. Opening i has portals 2i and 2i+1.
type portal = int32

// graph is the clusters and the portals between them.
type graph struct {
	clusters int
	openings []opening
	// into is the cluster that each portal leads to.
	into []int32
	// exits lists the portals that leave each cluster.
	exits [][]portal
}

func newGraph(in *handover.Portals) *graph {
	g := &graph{
		clusters: in.Clusters,
		openings: make([]opening, 0, len(in.Portals)),
		into:     make([]int32, 0, 2*len(in.Portals)),
		exits:    make([][]portal, in.Clusters),
	}
	for _, p := range in.Portals {
		normal := p.Winding.AreaVector().Unit().Neg()
		if normal == (geom.Vec{}) || p.Front == p.Back {
			continue
		}
		o := opening{winding: p.Winding, bounds: p.Winding.Bounds(), center: p.Winding.Center(), sky: p.Sky}
		o.plane = geom.Plane{Normal: normal, Dist: normal.Dot(o.center)}
		for _, corner := range p.Winding {
			o.radius = max(o.radius, corner.Sub(o.center).Len())
		}
		even := portal(len(g.into))
		g.exits[p.Front] = append(g.exits[p.Front], even)
		g.exits[p.Back] = append(g.exits[p.Back], even+1)
		g.into = append(g.into, p.Back, p.Front)
		g.openings = append(g.openings, o)
	}
	return g
}

// from returns the cluster that a portal leaves.
func (g *graph) from(p portal) int32 { return g.into[p^1] }

// plane returns the plane of a portal, facing the way that it leads.
func (g *graph) plane(p portal) geom.Plane {
	if p&1 != 0 {
		return g.openings[p/2].plane.Flip()
	}
	return g.openings[p/2].plane
}

// clusterRows returns what each cluster sees, given what is seen past each portal.
func (g *graph) clusterRows(through matrix) matrix {
	rows := newMatrix(g.clusters, g.clusters)
	for cluster, exits := range g.exits {
		row := rows.row(int32(cluster))
		row.add(int32(cluster))
		for _, p := range exits {
			row.add(g.into[p])
			row.addAll(through.row(p))
		}
	}
	return rows
}
