package csg

import (
	"strings"

	"github.com/gobsp/gobsp/internal/entity"
)

// names finds the first entity of a name. It ignores case, as the game and the lights do.
type names map[string]int

// namesBy lists the entities that pass a test by their value of a key.
func (b *builder) namesBy(key entity.Key, test func(entity int) bool) names {
	all := names{}
	for i := len(b.entities) - 1; i >= 0; i-- {
		if name := b.keys(i).Text(key); name != "" && test(i) {
			all[strings.ToLower(name)] = i
		}
	}
	return all
}

func (n names) find(name string) (entity int, found bool) {
	entity, found = n[strings.ToLower(name)]
	return entity, found
}
