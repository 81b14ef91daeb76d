package verify

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// checkLoading finds what stops the game's engine from loading the file, and names the games whose
// engines would load it.
func checkLoading(c *checker) {
	if c.loads() {
		return
	}
	var suited []string
	for _, name := range game.Names() {
		other := *c.subject
		other.Game, _ = game.Lookup(name)
		if (&checker{subject: &other}).loads() {
			suited = append(suited, name)
		}
	}
	if len(suited) == 0 {
		return
	}
	hint := diag.Note{Text: "the file suits " + strings.Join(suited, ", ") + "; if it is meant for one of these, give that as --game"}
	for i := range c.found {
		if m := &c.found[i]; m.Severity == diag.Error {
			m.Notes = append(m.Notes, hint)
		}
	}
}

// loads runs the checks on which the engines' loaders differ, and reports whether none gave an error.
func (c *checker) loads() bool {
	engine := c.Game.Engine
	for _, r := range c.repairs {
		tolerated := engine == game.DarkPlaces && r.DarkPlaces || engine != game.DarkPlaces && r.Quake3
		c.failAs(flawIf(tolerated), "bsp-record", nowhere(), "%s: %s", r.Lump, r.Problem)
	}
	for i, fog := range c.Fogs {
		// The other engines take such a fog to fill the world.
		if fog.Brush < 0 && engine == game.IOQuake3 {
			c.fail("bsp-record", nowhere(), "fog %d has no brush, which %s cannot load", i, c.Game.Name)
		}
	}
	if length := c.lump("entities").Length; len(c.EntityText) == length {
		// The others add a NUL. ioquake3 finds one by luck, in the padding of its copy.
		tolerated := engine != game.IOQuake3 || length%hunkAlignment != 0
		c.failAs(flawIf(tolerated), "bsp-entity-syntax", nowhere(), "the entity text does not end with a NUL")
	}
	checkLimits(c)
	return !slices.ContainsFunc(c.found, func(m diag.Message) bool { return m.Severity == diag.Error })
}
