package drawable

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
)

func TestLightShowsAsBrightAsInItsEngine(t *testing.T) {
	world := []bsp.Entity{bsp.Entity{}.With("_q3map2_cmdline", "-light -sRGBlight")}
	for name, want := range map[string]Gain{"quake3": 400, "unvanquished": 188, "nexuiz": 200, "xonotic": 137} {
		profile, err := game.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := GainOf(world, profile); got != want {
			t.Errorf("%s shows light at %d%%, want %d%%", name, got, want)
		}
	}
}
