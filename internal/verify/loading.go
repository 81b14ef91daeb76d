package verify

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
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
	if !c.Game.Loads(c.Format) {
		c.fail("bsp-format", nowhere(), "the level is %v, and %s loads %v", c.Format, c.Game.Name, c.Game.Format)
		return false
	}
	if i := slices.IndexFunc(c.Surfaces, func(s bsp.Surface) bool { return s.Type == bsp.Foliage }); i >= 0 && !engine.DrawsFoliage() {
		c.fail("bsp-record", nowhere(), "surface %d is foliage, which %s cannot load", i, c.Game.Name)
	}
	for _, r := range c.repairs {
		tolerated := engine == game.DarkPlaces && r.DarkPlacesLoads || engine != game.DarkPlaces && r.Quake3Loads
		c.failAs(flawIf(tolerated), "bsp-record", nowhere(), "%s: %s", r.Lump, r.Problem)
	}
	for i, fog := range c.Fogs {
		if fog.Brush < 0 && !engine.TakesFogWithoutBrush() {
			c.fail("bsp-record", nowhere(), "fog %d has no brush, which %s cannot load", i, c.Game.Name)
		}
	}
	if length := c.lump("entities").Length; len(c.EntityText) == length {
		// The others add a NUL. ioquake3 finds one by luck, in the padding of its copy.
		tolerated := engine != game.IOQuake3 || length%hunkAlignment != 0
		c.failAs(flawIf(tolerated), "bsp-entity-syntax", nowhere(), "the entity text does not end with a NUL")
	}
	checkLimits(c)
	checkStyleLimits(c)
	return !slices.ContainsFunc(c.found, func(m diag.Message) bool { return m.Severity == diag.Error })
}
