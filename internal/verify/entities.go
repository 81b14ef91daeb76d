package verify

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

func (l *subject) entitySite(index int) site {
	s := at(query.Origin(l.entities[index]))
	s.Entity = &index
	return s
}

func checkEntities(c *checker) {
	if !strings.EqualFold(c.worldspawn().Value("classname"), "worldspawn") {
		c.failAs(quakeFault, "bsp-entity-syntax", nowhere(), "the first entity is not the worldspawn")
	}
	for i, e := range c.entities {
		seen := map[string]bool{}
		for _, p := range e {
			key := strings.ToLower(p.Key)
			if seen[key] {
				c.fail("bsp-entity-form", c.entitySite(i), "the key %.40q is given twice, and readers differ on which counts", p.Key)
			}
			seen[key] = true
		}
	}
	quoted := false
	for between := range strings.SplitSeq(c.EntityText, `"`) {
		if word := strings.Trim(between, "{} \t\r\n"); !quoted && word != "" {
			c.fail("bsp-entity-form", nowhere(), "%.40q stands outside quotes, which bots cannot read", word)
		}
		quoted = !quoted
	}
}

func checkSpawns(c *checker) {
	const lift = 9 // the game raises a player by this much
	found := false
	for i, e := range c.entities {
		class := e.Value("classname")
		if !slices.Contains(c.Game.SpawnClasses, class) {
			continue
		}
		found = true
		eye := query.Origin(e).Add(geom.Vec{Z: lift})
		player := c.PlayerMove(eye.Array32(), eye.Array32())
		if !c.IsOpen(eye) {
			c.fail("bsp-spawn-solid", c.entitySite(i).shownBy(line(eye, eye)), "the %s is inside a wall or outside the level", class)
			continue
		}
		if c.World.Trace(player).AllSolid {
			c.fail("bsp-spawn-blocked", c.entitySite(i).shownBy(player), "a player has no room at the %s", class)
		}
		c.checkEscapes(i, eye)
	}
	if !found {
		c.fail("bsp-spawn-missing", nowhere(), "the level has no spawn point, so nobody can join it")
	}
}

func (c *checker) checkEscapes(entity int, eye geom.Vec) {
	const lines = 256
	length := c.childBounds(0).Add(eye).Size().Len() + 1
	for range lines {
		end := eye.AddScaled(c.direction(), length)
		escapes := func(shift geom.Vec) bool {
			q := line(eye.Add(shift), end.Add(shift))
			q.Mask = query.Mask(c.Format, trace.MaskPlayer)
			return c.World.Trace(q).Fraction == 1
		}
		if escapes(geom.Vec{}) && survivesJitter(escapes) {
			c.fail("bsp-escape", c.entitySite(entity).shownBy(line(eye, end)), "a line from a spawn point leaves the world")
			return
		}
	}
}
