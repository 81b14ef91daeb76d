package lint

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// checkTargets leaves out the entities whose targets the compiler has followed.
func checkTargets(c *checker) {
	names := map[string]bool{}
	for _, e := range c.Entities {
		names[strings.ToLower(e.Keys.Value("targetname"))] = true
	}
	for _, e := range c.Entities {
		class, target := entity.ClassOf(e), e.Keys.Value("target")
		if target != "" && !names[strings.ToLower(target)] && !entity.IsForCompiler(class) && class != "worldspawn" && !targetsScript(class) {
			c.warnf("missing-target", e.Place(), "connect the two entities again, or delete the target key",
				"a %s has a target that is no entity's targetname", class)
		}
	}
}

// targetsScript is true of Wolfenstein's triggers whose target is an event in the level's script.
func targetsScript(class string) bool {
	return class == "ai_trigger" || class == "target_script_trigger"
}

// quietKeys reads values whose faults the compiler has reported already.
func quietKeys(e entity.Entity) entity.KeyReader { return entity.ReadKeys(e, &diag.Log{}) }

func checkSpawns(c *checker) {
	// The game raises a player by 9 units.
	player := geom.Box{Min: geom.V(-15, -15, 9-24), Max: geom.V(15, 15, 9+32)}
	found := false
	for _, e := range c.Entities {
		if slices.Contains(c.Game.SpawnClasses, e.Keys.Value("classname")) {
			found = true
			c.checkRoom(e, player, c.Game.Format.Contents(bsp.ContentsSolid|bsp.ContentsPlayerClip), "spawn-in-solid", "a player has no room at a spawn point")
		}
	}
	if !found {
		c.warnf("no-spawn", diag.Place{}, "add an info_player_deathmatch, or the game's own kind", "the map has no spawn point, so nobody can join it")
	}
}

func checkItems(c *checker) {
	const suspended = 1
	if c.Game.Engine == game.DarkPlaces { // its games move an item clear, and keep it
		return
	}
	for _, e := range c.Entities {
		kind, _, _ := strings.Cut(entity.ClassOf(e), "_")
		if slices.Contains([]string{"ammo", "holdable", "item", "weapon"}, kind) && entity.ClassOf(e) != "item_botroam" &&
			int(quietKeys(e).NumberOr(entity.KeySpawnFlags, 0))&suspended == 0 {
			c.checkRoom(e, geom.Box{}.Grow(15), bsp.ContentsSolid, "item-in-solid", "an item reaches into a brush, so the game removes it")
		}
	}
}

// checkRoom reports an entity whose box reaches into a brush.
func (c *checker) checkRoom(e entity.Entity, box geom.Box, blocking bsp.Contents, id, text string) {
	keys := quietKeys(e)
	origin, _ := keys.Vector(entity.KeyOrigin)
	if b := c.world.blocker(box.Moved(origin).Grow(-geom.OnPlane), blocking); b != nil {
		c.warnf(id, keys.Place().At(origin.Array()), "move it clear of the brush", "%s", text)
		c.note(b.Place(), "the brush")
	}
}
