package verify

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// leadingNumbers reads up to three numbers as the engine does: a word counts for as much of it as is
// a number, and the list ends there.
func leadingNumbers(text string) []float64 {
	const longest = 64
	var numbers []float64
	for word := range strings.FieldsSeq(text) {
		digits := word[:min(longest, len(word)-len(strings.TrimLeft(word, "0123456789+-.eE")))]
		x, err := strconv.ParseFloat(digits, 64)
		for errors.Is(err, strconv.ErrSyntax) && digits != "" {
			digits = digits[:len(digits)-1]
			x, err = strconv.ParseFloat(digits, 64)
		}
		if err != nil || math.Abs(x) > math.MaxInt32 {
			break
		}
		numbers = append(numbers, x)
		if digits != word || len(numbers) == 3 {
			break
		}
	}
	return numbers
}

// parseVec reads three numbers, and gives zero for fewer.
func parseVec(text string) geom.Vec {
	if v := leadingNumbers(text); len(v) == 3 {
		return geom.V(v[0], v[1], v[2])
	}
	return geom.Vec{}
}

func originOf(e bsp.Entity) geom.Vec { return parseVec(e.Value("origin")) }

func (l *level) entitySite(index int) site {
	s := at(originOf(l.entities[index]))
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
