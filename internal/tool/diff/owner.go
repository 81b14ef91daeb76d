package diff

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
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
		number, inline := strings.CutPrefix(e.Value("model"), "*")
		model, err := strconv.Atoi(number)
		if inline && err == nil && model >= 0 && model < len(owners) && owners[model].key == "" {
			owners[model] = owner{entityKey(e.With("model", "")), originOf(e)}
		}
	}
	return owners
}

func originOf(e bsp.Entity) geom.Vec {
	var v geom.Vec
	if _, err := fmt.Sscan(e.Value("origin"), &v.X, &v.Y, &v.Z); err != nil || !(v.Len() < 1<<31) {
		return geom.Vec{}
	}
	return v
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
