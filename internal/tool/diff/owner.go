package diff

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// An owner is the entity that a model belongs to.
type owner struct {
	// key pairs the models of two builds, however they are numbered.
	key    string
	origin geom.Vec
}

// The keys of the world, and of every entity that differs between the builds.
const (
	worldKey   = "world"
	changedKey = "changed"
)

// findOwners returns the first entity that names each model.
func (b *build) findOwners() []owner {
	owners := make([]owner, len(b.Models))
	owners[0].key = worldKey
	for _, e := range b.entities {
		if model, ok := b.ModelOf(e); ok && owners[model].key == "" {
			owners[model] = owner{entityKey(e.With("model", "")), query.Origin(e)}
		}
	}
	return owners
}

// pairOwners gives one key to all the entities that have no equal in the other build, so that a change
// of a door's speed is not also a change of its brushes.
func pairOwners(a, b *build) {
	a.owners, b.owners = a.findOwners(), b.findOwners()
	surplus := map[string]int{}
	for _, o := range a.owners {
		surplus[o.key]++
	}
	for _, o := range b.owners {
		surplus[o.key]--
	}
	for _, owners := range [2][]owner{a.owners, b.owners} {
		for i := range owners {
			if surplus[owners[i].key] != 0 {
				owners[i].key = changedKey
			}
		}
	}
}
