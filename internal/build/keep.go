package build

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/diag"
)

// A keptEntry is in memory. Nothing may change its value.
type keptEntry struct {
	key   codec.Key
	value any
}

// keptPerKind is how many entries of one kind stay in memory: enough for the viewer's draft and its
// full build, before and after an edit that is undone.
const keptPerKind = 4

// keptScenes is the same for the light stage's scenes, which are large. A draft and a full build have one each.
const keptScenes = 2

// recall looks for an entry in memory.
func recall[T any](b *Builder, kind string, key codec.Key) (value T, found bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	at := slices.IndexFunc(b.recent[kind], func(e keptEntry) bool { return e.key == key })
	if at < 0 {
		return value, false
	}
	return b.recent[kind][at].value.(T), true
}

// load looks for an entry in memory, and then on disk.
func load[T any](r *run, kind string, key codec.Key) (value T, err error) {
	value, found := recall[T](r.Builder, kind, key)
	if !found && r.disk == nil {
		return value, cache.ErrAbsent
	}
	if !found {
		value, err = cache.Get[T](r.disk, kind, key)
	}
	if err == nil {
		r.remember(kind, key, value)
	}
	return value, err
}

// keep stores an entry at both levels.
func (r *run) keep(kind string, key codec.Key, value any) {
	if r.ctx.Err() != nil {
		return
	}
	r.remember(kind, key, value)
	if r.disk == nil || r.readOnly {
		return
	}
	if err := r.disk.Put(kind, key, value); err != nil {
		r.cacheFault(err)
	}
}

// remember makes an entry the latest of its kind in memory.
func (b *Builder) remember(kind string, key codec.Key, value any) {
	if !b.Resident {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.recent == nil {
		b.recent = map[string][]keptEntry{}
	}
	most := keptPerKind
	if kind == lightSceneKind {
		most = keptScenes
	}
	others := slices.DeleteFunc(b.recent[kind], func(e keptEntry) bool { return e.key == key })
	b.recent[kind] = append([]keptEntry{{key, value}}, others[:min(len(others), most-1)]...)
}

func (r *run) openCache() {
	if r.Cache == nil {
		return
	}
	var err error
	if r.identity, err = identity(); err != nil {
		r.cacheFault(err)
		return
	}
	r.disk = r.Cache
}

func (r *run) closeCache() {
	if r.disk == nil || r.readOnly {
		return
	}
	if err := r.disk.Trim(); err != nil {
		r.cacheFault(err)
	}
}

// cacheFault is only a remark, since a build does not need the cache. What is there still serves.
func (r *run) cacheFault(err error) {
	r.log.Add(diag.Message{
		ID: "cache-unusable", Severity: diag.Info, Text: fmt.Sprintf("this build is not cached: %v", err),
		Remedy: "point GOBSP_CACHE at a folder that can be written, or pass --no-cache",
	})
	r.readOnly = true
}

// recallImages gives the assets the summaries of the images that last lit a map of this name, so that those with
// the same contents are not decoded again. keep stores the summaries of those that light has used since.
func (r *run) recallImages() (keep func([]asset.Use)) {
	const kind = "images"
	if r.disk == nil {
		return func([]asset.Use) {}
	}
	key := codec.KeyOf(r.identity, filepath.Base(r.Name))
	old, _ := load[[]asset.Summary](r, kind, key)
	r.Assets.Learn(old)
	return func(uses []asset.Use) {
		if now := r.Assets.Summaries(uses); codec.KeyOf(now) != codec.KeyOf(old) {
			r.keep(kind, key, now)
		}
	}
}
