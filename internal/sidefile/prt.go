// Package sidefile reads and writes the .prt and .srf files, by which stages that run as separate
// processes hand over their results.
package sidefile

import (
	"fmt"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// The limits of a .prt file, all far above real use.
const (
	maxClusters  = 1 << 17
	maxPolygons  = 1 << 22
	maxCorners   = 512
	maxCornerPos = 16 * geom.MaxCoord
)

// The flags of a portal in a .prt file.
const (
	hintFlag = 1 << iota
	skyFlag
)

// FormatPortals returns the text of a .prt file, which ParsePortals reads back exactly.
func FormatPortals(p *handover.Portals) []byte {
	out := fmt.Appendf(nil, "PRT1\n%d\n%d\n%d\n", p.Clusters, len(p.Portals), len(p.Walls))
	for _, portal := range p.Portals {
		flags := 0
		if portal.Hint {
			flags |= hintFlag
		}
		if portal.Sky {
			flags |= skyFlag
		}
		out = fmt.Appendf(out, "%d %d %d %d ", len(portal.Winding), portal.Front, portal.Back, flags)
		out = appendWinding(out, portal.Winding)
	}
	for _, wall := range p.Walls {
		out = fmt.Appendf(out, "%d %d ", len(wall.Winding), wall.Cluster)
		out = appendWinding(out, wall.Winding)
	}
	return out
}

func appendWinding(out []byte, w geom.Winding) []byte {
	for _, corner := range w {
		out = append(appendCoordinates(append(out, '('), corner, 32), ") "...)
	}
	return append(out, '\n')
}

// ParsePortals reads a .prt file, ours or q3map2's. Its error is a *SyntaxError.
func ParsePortals(text []byte) (*handover.Portals, error) {
	in := newScanner(text)
	in.expect("PRT1")
	p := &handover.Portals{Clusters: in.integer("the count of clusters", 0, maxClusters)}
	portals := in.integer("the count of portals", 0, maxPolygons)
	walls := in.integer("the count of walls", 0, maxPolygons)
	cluster := func() int32 { return int32(in.integer("a cluster", 0, p.Clusters-1)) }
	for len(p.Portals) < portals && in.err == nil {
		corners := in.integer("the count of corners", 3, maxCorners)
		front, back, flags := cluster(), cluster(), in.integer("a portal's flags", 0, 255)
		p.Portals = append(p.Portals, handover.Portal{Winding: in.winding(corners), Front: front, Back: back, Hint: flags&hintFlag != 0, Sky: flags&skyFlag != 0})
	}
	for len(p.Walls) < walls && in.err == nil {
		corners := in.integer("the count of corners", 3, maxCorners)
		owner := cluster()
		p.Walls = append(p.Walls, handover.Wall{Winding: in.winding(corners), Cluster: owner})
	}
	if in.more() {
		in.failf("text follows the %d portals and %d walls that the file declares", portals, walls)
	}
	if in.err != nil {
		return nil, in.err
	}
	return p, nil
}

func (s *scanner) winding(corners int) geom.Winding {
	w := make(geom.Winding, corners)
	for i := range w {
		w[i] = s.vector(32, maxCornerPos)
	}
	return w
}
