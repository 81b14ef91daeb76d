package view

import (
	"context"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots"
	botlink "github.com/gobsp/gobsp/internal/bots/link"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// navigation is what gobsp bots makes of the level. It is worked out here, since an .aas need not hold
// the shapes of its areas.
type navigation struct {
	graph *botlink.Graph
	file  *aas.File
	// problem says why there is none.
	problem string
}

func (l *Snapshot) findNavigation() (n navigation) {
	profile, log := l.Assets.Store().Game(), &diag.Log{}
	entities, err := entity.OfFile(l.File)
	if err == nil && bots.Supported(profile, diag.Error, log) {
		n.graph, n.file, err = bots.Navigate(context.Background(), bots.NewInput(l.File, entities, profile), profile, log, par.Pool{})
	}
	if messages := log.Messages(); len(messages) > 0 {
		n.problem = messages[0].Text
	} else if err != nil {
		n.problem = err.Error()
	}
	return n
}

// atFeet turns a player's origin into a point just above the floor.
func (n navigation) atFeet(origin geom.Vec) [3]float32 {
	return origin.Sub(geom.Vec{Z: n.graph.World.Player.Feet - 1}).Array32()
}

// lineSet is some areas or links of one kind.
type lineSet struct {
	Count int             `json:"count"`
	Lines [][2][3]float32 `json:"lines"`
}

// botMap has the keys of areaKinds and linkKinds in web/navigation.js.
type botMap struct {
	Problem string             `json:"problem"`
	Areas   map[string]lineSet `json:"areas"`
	Links   map[string]lineSet `json:"links"`
}

// bots returns the edges of the floors, and the links.
func (l *Snapshot) bots(struct{}) botMap {
	n := l.navigation()
	m := botMap{n.problem, map[string]lineSet{}, map[string]lineSet{}}
	if n.problem != "" {
		return m
	}
	for i, a := range n.graph.Areas {
		if kind := areaKind(a.Fill, len(n.graph.Out[i]) > 0); a.Floor > 0 {
			set := m.Areas[kind]
			for _, b := range a.Borders {
				set.Lines = append(set.Lines, [2][3]float32{n.atFeet(b.A), n.atFeet(b.B)})
			}
			m.Areas[kind] = lineSet{set.Count + 1, set.Lines}
		}
		for _, way := range n.graph.Out[i] {
			set := m.Links[way.Travel.String()]
			m.Links[way.Travel.String()] = lineSet{set.Count + 1, append(set.Lines, [2][3]float32{n.atFeet(way.Start), n.atFeet(way.End)})}
		}
	}
	return m
}

func areaKind(fill world.Fill, linked bool) string {
	switch {
	case fill.Has(world.Harmful | world.DoNotEnter):
		return "avoided"
	case fill.Trigger != 0:
		return "trigger"
	case !linked:
		return "unlinked"
	case fill.Has(world.Liquid):
		return "liquid"
	case fill.Has(world.Low):
		return "low"
	}
	return "floor"
}

// routeQuestion has two points just off the surfaces that were clicked.
type routeQuestion struct{ From, To [3]float32 }

type route struct {
	// Areas are those at the two ends, or 0 where a player cannot be.
	Areas [2]int32 `json:"areas"`
	// Points is empty if there is no route.
	Points  [][3]float32 `json:"points"`
	Travels []string     `json:"travels"`
	Seconds float64      `json:"seconds"`
}

// route returns the way that a bot without weapons takes between two places.
func (l *Snapshot) route(q routeQuestion) route {
	n, r := l.navigation(), route{Points: [][3]float32{}, Travels: []string{}}
	if n.problem != "" {
		return r
	}
	var ends [2]geom.Vec
	for i, p := range [2][3]float32{q.From, q.To} {
		ends[i], r.Areas[i] = botlink.Rest(n.graph.Map, world.Spot{Origin: geom.FromArray(p).Add(geom.Vec{Z: n.graph.World.Player.Feet})})
	}
	links, time, found := n.file.Route(r.Areas[0], ends[0].Array32(), r.Areas[1])
	if !found || r.Areas[0] == 0 {
		return r
	}
	r.Points, r.Seconds = append(r.Points, n.atFeet(ends[0])), float64(time)/100
	for _, way := range links {
		r.Points = append(r.Points, n.atFeet(geom.FromArray(way.Start)), n.atFeet(geom.FromArray(way.End)))
		r.Travels = append(r.Travels, way.Travel.String())
	}
	r.Points = append(r.Points, n.atFeet(ends[1]))
	return r
}
