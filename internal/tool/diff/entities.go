package diff

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// EntityChange is an entity that was added, removed or changed.
type EntityChange struct {
	Change string      `json:"change"`
	Class  string      `json:"class"`
	Origin string      `json:"origin,omitempty"`
	Keys   []KeyChange `json:"keys"`
}

// KeyChange is a key whose value differs. An empty value means that the key is absent.
type KeyChange struct {
	Key    string `json:"key"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// compareEntities ignores order. Of the entities that differ, it pairs those of one class that share
// a name, else a model, else a place, and then any that are left.
func compareEntities(before, after []bsp.Entity) []EntityChange {
	removed, added := unmatched(before, after, entityKey)
	changes := []EntityChange{}
	for _, key := range []string{"targetname", "model", "origin", "classname"} {
		removed = slices.DeleteFunc(removed, func(old bsp.Entity) bool {
			i := slices.IndexFunc(added, func(e bsp.Entity) bool {
				return old.Value(key) != "" && e.Value(key) == old.Value(key) && e.Value("classname") == old.Value("classname")
			})
			if i >= 0 {
				changes = append(changes, entityChange("changed", added[i], old, added[i]))
				added = slices.Delete(added, i, i+1)
			}
			return i >= 0
		})
	}
	for _, e := range removed {
		changes = append(changes, entityChange("removed", e, e, nil))
	}
	for _, e := range added {
		changes = append(changes, entityChange("added", e, nil, e))
	}
	return changes
}

func entityKey(e bsp.Entity) string {
	pairs := make([]string, len(e))
	for i, p := range e {
		pairs[i] = strings.ToLower(p.Key) + `"` + p.Value
	}
	slices.Sort(pairs)
	return strings.Join(pairs, `"`)
}

func entityChange(change string, named, before, after bsp.Entity) EntityChange {
	c := EntityChange{Change: change, Class: named.Value("classname"), Origin: named.Value("origin"), Keys: []KeyChange{}}
	valuesOf := func(e bsp.Entity) map[string]string {
		values := map[string]string{}
		for _, p := range slices.Backward(e) {
			values[strings.ToLower(p.Key)] = p.Value
		}
		return values
	}
	was, is := valuesOf(before), valuesOf(after)
	for _, p := range slices.Concat(before, after) {
		name := strings.ToLower(p.Key)
		if was[name] != is[name] {
			c.Keys = append(c.Keys, KeyChange{name, was[name], is[name]})
		}
		delete(was, name)
		delete(is, name)
	}
	return c
}
