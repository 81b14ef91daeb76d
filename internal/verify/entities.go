package verify

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// parseVec reads three numbers, and gives zero for anything else.
func parseVec(text string) geom.Vec {
	var v geom.Vec
	words := strings.Fields(text)
	if len(words) < 3 {
		return v
	}
	for axis := range 3 {
		x, err := strconv.ParseFloat(words[axis], 64)
		if err != nil || !(math.Abs(x) <= math.MaxInt32) {
			return geom.Vec{}
		}
		v = v.With(axis, x)
	}
	return v
}

func originOf(e bsp.Entity) geom.Vec { return parseVec(e.Value("origin")) }

func (l *level) entitySite(index int) site {
	s := at(originOf(l.entities[index]))
	s.Entity = &index
	return s
}

func checkEntities(c *checker) {
	if lump := c.lump("entities"); len(c.EntityText) == lump.Length {
		c.fail("bsp-entity-syntax", nowhere(), "the entity text does not end with a NUL")
	}
	if !strings.EqualFold(c.worldspawn().Value("classname"), "worldspawn") {
		c.fail("bsp-entity-syntax", nowhere(), "the first entity is not the worldspawn")
	}
	for i, e := range c.entities {
		for j, p := range e {
			if slices.ContainsFunc(e[:j], func(q bsp.Pair) bool { return strings.EqualFold(p.Key, q.Key) }) {
				c.fail("bsp-entity-form", c.entitySite(i), "the key %.40q is given twice, and readers differ on which counts", p.Key)
			}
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

func playerAt(p geom.Vec) trace.Query {
	q := line(p, p)
	q.Min, q.Max, q.Mask = [3]float32{-15, -15, -24}, [3]float32{15, 15, 32}, trace.MaskPlayer
	return q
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
		eye := originOf(e).Add(geom.Vec{Z: lift})
		player := playerAt(eye)
		if !c.isOpen(eye) {
			c.fail("bsp-spawn-solid", c.entitySite(i).shownBy(line(eye, eye)), "the %s is inside a wall or outside the level", class)
			continue
		}
		if c.world.Trace(player).AllSolid {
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
			q.Mask = trace.MaskPlayer
			return c.world.Trace(q).Fraction == 1
		}
		if escapes(geom.Vec{}) && steady(escapes) {
			c.fail("bsp-escape", c.entitySite(entity).shownBy(line(eye, end)), "a line from a spawn point leaves the world")
			return
		}
	}
}
