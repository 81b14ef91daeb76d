package handover

import "github.com/gobsp/gobsp/bsp"

// FarPlaneKey returns the world's key that limits how far vis looks, or the zero Pair. Vis reads
// nothing else of the entities.
func FarPlaneKey(world bsp.Entity) bsp.Pair {
	for _, key := range []string{"_farplanedist", "fogclip", "distancecull"} {
		if value := world.Value(key); value != "" {
			return bsp.Pair{Key: key, Value: value}
		}
	}
	return bsp.Pair{}
}
