package build

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
)

// input is one thing that a stage's result depends on. Its Name completes "... changed".
type input struct {
	Name string
	Key  cache.Key
}

func inputOf(name string, values ...any) input { return input{name, cache.KeyOf(values...)} }

// entry is a stage's result as the cache holds it.
type entry[T any] struct {
	Result T
	// Uses are known only after the stage has run, so they are checked instead of keyed.
	Uses     []asset.Use
	Findings findings
}

// slot is the place of the current stage's result in the cache.
type slot struct {
	key    cache.Key
	inputs []input
}

func (c *compilation) openCache() {
	if c.Cache == nil {
		return
	}
	identity, err := Identity()
	if err != nil {
		c.cacheFault(err)
		c.Cache = nil
	}
	c.shared = []input{inputOf("the version of gobsp", identity)}
}

func (c *compilation) closeCache() {
	if c.Cache == nil || c.cacheReadOnly {
		return
	}
	if err := c.Cache.Trim(); err != nil {
		c.cacheFault(err)
	}
}

// cacheFault is only a remark, since a build does not need the cache. What is there still serves.
func (c *compilation) cacheFault(err error) {
	c.log.Add(diag.Message{
		ID: "cache-unusable", Severity: diag.Info, Text: fmt.Sprintf("this build is not cached: %v", err),
		Remedy: "point GOBSP_CACHE at a folder that can be written, or pass --no-cache",
	})
	c.cacheReadOnly = true
}

func (c *compilation) gameInput() input {
	return inputOf("the game profile or its archives", c.Assets.Game(), fmt.Sprint(c.Assets.Files().Skipped))
}

func (c *compilation) slot(inputs ...input) slot {
	inputs = append(inputs, c.shared...)
	return slot{cache.KeyOf(inputs), inputs}
}

// load returns the entry in a slot if its assets are as they were. Otherwise it notes why not.
func load[T any](c *compilation, s slot) (old entry[T], found bool) {
	old, err := cache.Get[entry[T]](c.Cache, c.stage().Name, s.key)
	switch {
	case errors.Is(err, cache.ErrAbsent):
		c.stage().Reason = c.changeSinceLastBuild(s)
	case err != nil:
		c.stage().Reason = err.Error()
	default:
		c.stage().Reason = c.changedAsset(old.Uses)
	}
	c.put("last", c.lastBuildKey(), s.inputs)
	if c.stage().Reason != "" {
		return entry[T]{}, false
	}
	return old, true
}

func (c *compilation) changedAsset(uses []asset.Use) string {
	changed := make([]bool, len(uses))
	if err := c.Pool.For(c.ctx, len(uses), func(i int) { changed[i] = c.Assets.Sum(uses[i].Name) != uses[i].Sum }); err != nil {
		return err.Error()
	}
	for i, use := range uses {
		if !changed[i] {
			continue
		}
		if _, name, isFile := strings.Cut(use.Name, ":"); isFile {
			return name + " changed"
		}
		return "the shader scripts changed"
	}
	return ""
}

// lastBuildKey names the inputs that the current stage last had for a map of this name. They serve
// only to explain a miss.
func (c *compilation) lastBuildKey() cache.Key {
	return cache.KeyOf(c.stage().Name, filepath.Base(c.Name))
}

func (c *compilation) changeSinceLastBuild(s slot) string {
	last, _ := cache.Get[[]input](c.Cache, "last", c.lastBuildKey())
	var changed []string
	for i := range min(len(last), len(s.inputs)) {
		if last[i] != s.inputs[i] {
			changed = append(changed, s.inputs[i].Name)
		}
	}
	if changed == nil {
		return cache.ErrAbsent.Error()
	}
	return strings.Join(changed, " and ") + " changed"
}

func (c *compilation) put(kind string, key cache.Key, value any) {
	if c.Cache == nil || c.cacheReadOnly || c.ctx.Err() != nil {
		return
	}
	if err := c.Cache.Put(kind, key, value); err != nil {
		c.cacheFault(err)
	}
}

// reuse replays an entry's findings for the entities that the stage reads, and marks the stage as done.
func (c *compilation) reuse(f findings, read []anchor) bool {
	messages, ok := f.movedTo(read)
	if !ok {
		c.stage().Reason = "an entity with a finding may have changed"
		return false
	}
	c.adopt(messages)
	c.stage().Reused = true
	return true
}

// apart runs a stage with a log and a library of its own, and returns what it said and used.
func (c *compilation) apart(run func(assets *asset.Library, log *diag.Log) error) ([]diag.Message, []asset.Use, error) {
	log := &diag.Log{File: c.Name, OnProgress: c.OnProgress, Feed: c.Feed}
	assets := c.Assets.Library(log)
	err := run(assets, log)
	c.Feed.Flush() // before adopt, which would have it count each finding twice
	messages := log.Messages()
	c.adopt(messages)
	return messages, assets.Used(), err
}

// adopt logs a stage's messages, but for those that an earlier stage has given.
func (c *compilation) adopt(messages []diag.Message) {
	known := map[[2]string]bool{}
	for _, m := range c.log.Messages() {
		known[[2]string{m.ID, m.Text}] = true
	}
	for _, m := range messages {
		if !known[[2]string{m.ID, m.Text}] {
			c.log.Add(m)
		}
	}
}
