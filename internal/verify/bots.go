package verify

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// ReadAAS returns the bot file beside a level, which may be in an archive, or nil if there is none.
func ReadAAS(levelPath string) ([]byte, error) {
	data, err := bsp.ReadBytes(strings.TrimSuffix(levelPath, filepath.Ext(levelPath)) + ".aas")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func checkBots(c *checker) {
	if c.AAS == nil || c.Game.Bots.AAS != 0 && c.Game.Bots.AAS != aas.Version {
		return
	}
	got, err := aas.ChecksumOf(c.AAS)
	if err != nil {
		c.fail("bsp-aas", nowhere(), "the .aas beside the level cannot be read: %v", err)
		return
	}
	if want := bsp.Checksum(c.Data); got != want {
		c.fail("bsp-aas", nowhere(), "the .aas was built for checksum %08x, and the level's is %08x, so bots will not load", got, want)
		return
	}
	file, err := aas.Read(c.AAS)
	if err != nil {
		c.fail("bsp-aas-record", nowhere(), "the .aas is damaged, and the engine would not notice: %v", err)
		return
	}
	c.checkBotClusters(file)
	c.checkBotAreas(file)
}

// checkBotClusters holds that each cluster numbers its areas as the router expects, and that no link passes
// between clusters but through a portal.
func (c *checker) checkBotClusters(f *aas.File) {
	type member struct {
		number int32
		linked bool
	}
	members, portals := make([][]member, len(f.Clusters)), make([][]int32, len(f.Clusters))
	for i := 1; i < len(f.Settings); i++ {
		s := &f.Settings[i]
		switch {
		case s.Cluster > 0:
			members[s.Cluster] = append(members[s.Cluster], member{s.Number, s.LinkCount > 0})
		case s.Cluster < 0 && f.Portals[-s.Cluster].Area != int32(i):
			c.fail("bsp-aas-cluster", nowhere(), "area %d of the .aas names the portal of another area", i)
		case s.Cluster < 0:
			p := f.Portals[-s.Cluster]
			for side, cluster := range p.Clusters {
				members[cluster], portals[cluster] = append(members[cluster], member{p.Numbers[side], s.LinkCount > 0}), append(portals[cluster], -s.Cluster)
			}
		}
		for _, l := range f.LinksOf(int32(i)) {
			if to := &f.Settings[l.To]; s.Cluster >= 0 && to.Cluster >= 0 && to.Cluster != s.Cluster && to.LinkCount > 0 {
				c.fail("bsp-aas-cluster", at(geom.FromArray(l.Start)), "a link of the .aas leaves its cluster without a portal, so bots ignore it")
			}
		}
	}
	for n := 1; n < len(f.Clusters); n++ {
		cluster := f.Clusters[n]
		slices.SortFunc(members[n], func(a, b member) int { return int(a.number) - int(b.number) })
		right := len(members[n]) == int(cluster.Areas) && cluster.Linked <= cluster.Areas && int(cluster.PortalCount) == len(portals[n])
		for i, m := range members[n] {
			right = right && m == member{int32(i), i < int(cluster.Linked)}
		}
		if right && cluster.PortalCount > 0 {
			listed := f.PortalIndex[cluster.FirstPortal:][:cluster.PortalCount]
			right = slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(portals[n])))
		}
		if !right {
			c.fail("bsp-aas-cluster", nowhere(), "cluster %d of the .aas counts its areas or its portals wrongly", n)
		}
	}
}

// checkBotAreas drops a player near the ends of links. Where the file has an area the player must fit, and
// where the player comes to stand the file must have an area.
func (c *checker) checkBotAreas(f *aas.File) {
	const samples, spread, slack = 4000, 48, 2
	body := c.Game.Player
	mask := query.Mask(c.Format, trace.MaskPlayer) | c.Game.Parms["botclip"].Set.Contents
	player := func(from, to geom.Vec, head, grow float64) trace.Query {
		box := geom.Box{Min: geom.V(-body.Radius, -body.Radius, -body.Feet), Max: geom.V(body.Radius, body.Radius, head)}.Grow(grow)
		return trace.Query{From: from.Array32(), To: to.Array32(), Min: box.Min.Array32(), Max: box.Max.Array32(), Mask: mask}
	}
	for range min(samples, 16*(len(f.Links)-1)) {
		l := f.Links[1+c.random.IntN(len(f.Links)-1)]
		p := geom.FromArray(l.End).AddScaled(c.direction(), spread)
		if q := player(p, p, body.CrouchedHead, -slack); f.AreaAt(q.From) != 0 && c.World.Trace(q).StartSolid {
			c.fail("bsp-aas-collision", at(p).shownBy(q), "the .aas has an area where a player does not fit")
		}
		q := player(p, p.Sub(geom.Vec{Z: 2 * spread}), body.Head, slack)
		hit := c.World.Trace(q)
		stands := !hit.StartSolid && float64(hit.Plane.Normal[2]) >= body.FloorNormal && c.IsOpen(geom.FromArray(hit.End))
		// A move does not notice a patch that it starts in.
		still := player(geom.FromArray(hit.End), geom.FromArray(hit.End), body.Head, slack)
		if stands && f.AreaAt(hit.End) == 0 && !c.World.Trace(still).StartSolid && !c.touchesModel(still) {
			c.fail("bsp-aas-collision", at(geom.FromArray(hit.End)).shownBy(q), "the .aas is solid where a player can stand, so a bot would stick there")
		}
	}
}

// touchesModel reports whether a shape overlaps the box of a brush entity, which a bot file may take as solid.
func (c *checker) touchesModel(q trace.Query) bool {
	box := query.Box(q.Min, q.Max).Moved(geom.FromArray(q.From))
	return slices.ContainsFunc(c.entities, func(e bsp.Entity) bool {
		model, _ := c.ModelOf(e)
		return model > 0 && query.Box(c.Models[model].Min, c.Models[model].Max).Moved(query.Origin(e)).Overlaps(box)
	})
}
