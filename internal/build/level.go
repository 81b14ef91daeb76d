package build

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/writer"
)

// storedLevel is the cached result of the bsp stage. It holds nothing of the entities that only seed
// the flood, such as items and lights, so it outlives most edits to them.
type storedLevel struct {
	// File has no entities.
	File    []byte
	Portals *handover.Portals
	// Shapers are the final keys of the other entities. A note's Entity is an index of them.
	Shapers []bsp.Entity
	Notes   []handover.SurfaceNote
	// Key stands for the File and the Notes.
	Key, Seeding cache.Key
}

// geometry runs the bsp stage, and starts the file that the later stages add to.
func (c *compilation) geometry() (err error) {
	if c.Cache == nil {
		_, _, err = c.buildLevel()
	} else {
		err = c.cachedLevel()
	}
	if err == nil {
		c.File = new(*c.Level.File)
	}
	if !c.KeepMap {
		c.Map = nil
	}
	return err
}

func (c *compilation) buildLevel() ([]diag.Message, []asset.Use, error) {
	return c.apart(func(assets *asset.Library, log *diag.Log) (err error) {
		c.Level, err = Geometry(c.ctx, c.Map, assets, c.Settings.Scene, log, c.Pool)
		return err
	})
}

func (c *compilation) cachedLevel() error {
	c.onlySeeds = entity.OnlySeeds(c.Map)
	shape, err := c.shapeKey()
	if err != nil {
		return err
	}
	place := c.slot(input{"the brushes, patches or their entities", shape}, inputOf("the geometry settings", c.Settings.Scene), c.gameInput())
	if old, found := load[storedLevel](c, place); found && c.reuseLevel(old) {
		return nil
	}
	messages, uses, err := c.buildLevel()
	if err != nil {
		return err
	}
	stored, err := c.storable()
	// A leak's path depends on every seed.
	if err != nil || c.Level.Portals == nil || c.Level.Leak != nil {
		return err
	}
	var read []anchor
	stored.Seeding, read = c.seeding(c.Level)
	c.put("bsp", place.key, entry[storedLevel]{stored, uses, findingsOf(c.Name, messages, read)})
	return nil
}

func (c *compilation) storable() (stored storedLevel, err error) {
	stored = storedLevel{Portals: c.Level.Portals, Notes: slices.Clone(c.Level.Notes)}
	indexOf := map[int]int{}
	for i, e := range c.Level.Entities {
		if !c.onlySeeds[i] {
			indexOf[e.Number] = len(stored.Shapers)
			stored.Shapers = append(stored.Shapers, e.Keys)
		}
	}
	for i := range stored.Notes {
		stored.Notes[i].Entity = indexOf[stored.Notes[i].Entity]
	}
	bare := *c.Level.File
	bare.EntityText = ""
	stored.File, err = writer.Encode(&bare)
	stored.Key = cache.KeyOf(stored.File, stored.Notes)
	c.geometryKey = stored.Key
	return stored, err
}

func (c *compilation) reuseLevel(old entry[storedLevel]) bool {
	stored := old.Result
	file, err := bsp.Read(stored.File)
	if err != nil {
		c.stage().Reason = cache.ErrDamaged.Error()
		return false
	}
	level := &Level{File: file, Portals: stored.Portals, Notes: slices.Clone(stored.Notes)}
	var shaperNumbers []int
	for i := range c.Map.Entities {
		e := entity.EntityOf(&c.Map.Entities[i])
		if !c.onlySeeds[i] {
			e.Keys = stored.Shapers[len(shaperNumbers)]
			shaperNumbers = append(shaperNumbers, e.Number)
		}
		level.Entities = append(level.Entities, e)
	}
	for i := range level.Notes {
		level.Notes[i].Entity = shaperNumbers[level.Notes[i].Entity]
	}
	seeding, read := c.seeding(level)
	if seeding != stored.Seeding {
		c.stage().Reason = "an entity left or entered open space"
		return false
	}
	if !c.reuse(old.Findings, read) {
		return false
	}
	var log diag.Log
	file.EntityText = entity.EntityText(level.Entities, c.Settings.Scene, c.Assets.Game(), &log)
	c.adopt(log.Messages())
	c.Level, c.geometryKey = level, stored.Key
	return true
}
