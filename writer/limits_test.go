package writer_test

import (
	"fmt"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestALimitNamesItsLargestContributors(t *testing.T) {
	t.Parallel()
	m := mt.Room(-512, -512, 0, 512, 512, 256)
	for i := range 260 {
		x, y := float64(i%20*16), float64(i/20*16)
		m.Entity([]string{"func_static", "func_static", "func_static", "func_door"}[i%4]).Add(mt.Box(x, y, 0, x+8, y+8, 8))
		if i < 32 {
			m.Add(mt.Box(-x-8, y, 0, -x, y+8, 8, mt.Fog))
		}
	}
	l := lt.Refuse(t, m)
	l.Says("too-many-models", "261 brush entities", "takes 254", "func_static takes 195", "func_door takes 65")
	l.Says("too-many-fogs", "32 fog brushes", "takes 31", "textures/test/fog")
}

func TestAnEntityWithTooManyKeysIsRefused(t *testing.T) {
	t.Parallel()
	m := mt.Room(-256, -256, 0, 256, 256, 256)
	for i := range 64 {
		m.Key(fmt.Sprint("key", i), "1")
	}
	lt.Refuse(t, m).Says("entity-too-large", "65 keys", "takes 64")
}

func TestAPlaneThatOnlyRoundsToAxialIsNotWrittenAsOne(t *testing.T) {
	t.Parallel()
	m := mt.Room(-4096, -256, 0, 4096, 256, 256)
	m.Add(mt.Convex(mt.Wall, geom.V(-4000, -100, 32), geom.V(4000, -100, 34.2), geom.V(-4000, 100, 32), geom.V(-4000, -100, 0)).Detail())
	lt.Near(t, "a fall onto the slope", lt.Build(t, m).Drop(2000, -90, 100).End[2], 33.65+0.125, 0.01)
}
