package verify

import (
	"maps"
	"slices"
)

// IDs lists every kind of finding.
func IDs() []string { return slices.Sorted(maps.Keys(rules())) }
