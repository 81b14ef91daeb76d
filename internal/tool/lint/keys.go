package lint

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/parse"
)

// checkKeys finds keys that are a slip away from one that the compiler reads on that entity. Other
// unknown keys are the game's business.
func checkKeys(c *checker) {
	groups := entity.KeyGroups()
	// These are the game's own, though they look like the compiler's.
	right := []string{"classname", "model2", "target2", "target3", "target4"}
	for _, group := range groups {
		right = append(right, namesOf(group)...)
	}
	for i := range c.source.Entities {
		e := &c.source.Entities[i]
		read := keysReadOn(e, groups)
		for _, key := range e.Keys {
			name := strings.ToLower(key.Name)
			// The game lights a mover by its "color".
			moverColor := name == "color" && i > 0 && len(e.Brushes)+len(e.Patches) > 0
			if moverColor || slices.Contains(right, name) || strings.HasPrefix(name, string(entity.KeyRemap)) {
				continue
			}
			if meant := meantKey(name, read); meant != "" {
				c.warnf("misspelt-key", entity.PlaceOfKey(e, key), "rename it to "+meant, "the key %.40q does nothing; %s is probably meant", key.Name, meant)
			}
		}
	}
}

func namesOf(group entity.KeyGroup) (names []string) {
	for _, key := range group.Keys {
		names = append(names, key.Names()...)
	}
	return names
}

func keysReadOn(e *parse.Entity, groups []entity.KeyGroup) []string {
	class := strings.ToLower(e.Value("classname"))
	kinds := []string{class}
	switch {
	case class == "worldspawn" || len(e.Brushes)+len(e.Patches) > 0:
		kinds = append(kinds, entity.BrushOwners, entity.SurfaceOwners)
	case class == "misc_model":
		kinds = append(kinds, entity.SurfaceOwners)
	case entity.IsLight(class):
		kinds = append(kinds, "light")
	}
	names := []string{"classname", "origin", "targetname"}
	for _, group := range groups {
		if slices.ContainsFunc(group.Classes, func(class string) bool { return slices.Contains(kinds, class) }) {
			names = append(names, namesOf(group)...)
		}
	}
	return names
}

// meantKey allows for wrong underscores and spaces, and for one slip in every five letters, up to two.
func meantKey(name string, known []string) string {
	bare := func(key string) string { return strings.Trim(key, "_ \t") }
	meant, least := "", min(len(bare(name))/5, 2)+1
	for _, candidate := range known {
		if longer := len(bare(name)) - len(bare(candidate)); max(longer, -longer) >= least || len(name) > 2*len(candidate) {
			continue
		}
		if slips := diag.Distance(bare(name), bare(candidate)); slips < least {
			meant, least = candidate, slips
		}
	}
	return meant
}
