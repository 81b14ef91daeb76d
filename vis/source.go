package vis

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// source is one or more portals that leave a cluster through one plane, and are looked through together.
type source struct {
	portals []portal
	// outline lies around them all.
	outline geom.Winding
	// size is the most clusters that one of the portals might see, which estimates the work.
	size int
}

// findSources groups the portals of each cluster, and puts the groups that might see least first.
func findSources(g *graph, mightSee matrix) []source {
	sources := make([]source, 0, len(g.into))
	ungrouped := make([]portal, 0, len(g.into))
	for _, exits := range g.exits {
		ungrouped = append(ungrouped[len(ungrouped):], exits...)
		for rest := ungrouped; len(rest) > 0; {
			count := g.gatherCoplanar(rest)
			sources = g.appendSources(sources, rest[:count])
			rest = rest[count:]
		}
	}
	for i := range sources {
		for _, p := range sources[i].portals {
			sources[i].size = max(sources[i].size, mightSee.row(p).count())
		}
	}
	slices.SortFunc(sources, func(a, b source) int { return cmp.Or(a.size-b.size, int(a.portals[0]-b.portals[0])) })
	return sources
}

// gatherCoplanar moves the portals in the plane of the first to the front, and counts them.
func (g *graph) gatherCoplanar(portals []portal) (count int) {
	plane := g.plane(portals[0])
	count = 1
	for i := 1; i < len(portals); i++ {
		p := portals[i]
		if g.plane(p).Normal.Dot(plane.Normal) > geom.VisCoplanar && g.openings[p/2].winding.SideOf(plane, geom.VisStraight) == geom.On {
			portals[count], portals[i] = p, portals[count]
			count++
		}
	}
	return count
}

func (g *graph) appendSources(sources []source, coplanar []portal) []source {
	if len(coplanar) > 1 {
		var corners []geom.Vec
		area := 0.0
		for _, p := range coplanar {
			corners, area = append(corners, g.openings[p/2].winding...), area+g.openings[p/2].winding.Area()
		}
		outline := geom.Hull(corners, g.plane(coplanar[0]).Normal, geom.VisStraight)
		if outline != nil && outline.Area() <= mostSpread*area {
			return append(sources, source{portals: coplanar, outline: outline})
		}
	}
	for i, p := range coplanar {
		sources = append(sources, source{portals: coplanar[i : i+1], outline: g.openings[p/2].winding})
	}
	return sources
}

func totalSize(sources []source) (total int) {
	for i := range sources {
		total += sources[i].size
	}
	return total
}
