package build

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/light"
	"github.com/gobsp/gobsp/writer"
)

// storedLight is the cached result of the light stage. Its key leaves out the lights. The memo has an
// entry of its own under the same key, from which light redoes only what edited lights reach.
type storedLight struct {
	Lights cache.Key
	File   []byte
	Pages  [][]byte
}

func (c *compilation) light() error {
	in := light.Input{File: c.File, Entities: c.Level.Entities, Notes: c.Level.Notes, Profile: c.Assets.Game()}
	if c.Cache == nil {
		_, _, _, err := c.bake(in)
		return err
	}
	lights, read := c.entitiesOfLight()
	place := c.slot(input{"the geometry", c.geometryKey}, input{"the visibility", c.visKey},
		inputOf("the light settings", c.Settings.Light), c.gameInput())
	old, found := load[storedLight](c, place)
	if found && old.Result.Lights != lights {
		c.stage().Reason = "the lights changed, so what they reach was relit"
	} else if found {
		if file, err := bsp.Read(old.Result.File); err == nil && c.reuse(old.Findings, read) {
			file.EntityText = c.File.EntityText
			c.File, c.Pages = file, old.Result.Pages
			return nil
		}
	}
	oldMemo, err := cache.Get[entry[[]byte]](c.Cache, "memo", place.key)
	if err != nil || c.changedAsset(oldMemo.Uses) != "" {
		oldMemo = entry[[]byte]{}
	}
	in.Memo, in.KeepMemo = oldMemo.Result, true
	memo, messages, uses, err := c.bake(in)
	if err != nil {
		return err
	}
	data, err := writer.Encode(c.File)
	if err != nil {
		return err
	}
	// What came from the memo still depends on the assets that it was made from.
	uses = append(uses, oldMemo.Uses...)
	slices.SortFunc(uses, func(a, b asset.Use) int { return strings.Compare(a.Name, b.Name) })
	if uses = slices.Compact(uses); memo != nil {
		c.put("memo", place.key, entry[[]byte]{Result: memo, Uses: uses})
	}
	c.put("light", place.key, entry[storedLight]{storedLight{lights, data, c.Pages}, uses, findingsOf(c.Name, messages, read)})
	return nil
}

func (c *compilation) bake(in light.Input) (memo []byte, messages []diag.Message, uses []asset.Use, err error) {
	messages, uses, err = c.apart(func(assets *asset.Library, log *diag.Log) error {
		in.Assets = assets
		result, err := light.Bake(c.ctx, in, c.Settings.Light, log, c.Pool)
		if err == nil {
			c.File, c.Pages, memo = result.File, result.Pages, result.Memo
		}
		return err
	})
	return memo, messages, uses, err
}

// entitiesOfLight returns the key and the places of the entities that light reads: the lights, their
// targets, and those that make geometry.
func (c *compilation) entitiesOfLight() (cache.Key, []anchor) {
	isLight := func(e entity.Entity) bool { return entity.IsLight(entity.ClassOf(e)) }
	targets := map[string]bool{}
	for _, e := range c.Level.Entities {
		if target := entity.ReadKeys(e, c.log).Text(entity.KeyTarget); target != "" && isLight(e) {
			targets[strings.ToLower(target)] = true
		}
	}
	var keys []bsp.Entity
	var read []anchor
	for i, e := range c.Level.Entities {
		if !c.onlySeeds[i] || isLight(e) || targets[strings.ToLower(e.Keys.Value("targetname"))] {
			keys, read = append(keys, e.Keys), append(read, anchor{e.Number, e.Line})
		}
	}
	return cache.KeyOf(keys), read
}
