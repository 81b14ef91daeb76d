package light_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
)

func TestACursorFindsOpenSpaceAsASearchForEachPointDoes(t *testing.T) {
	in, random := demo(t), rand.New(rand.NewPCG(1, 2))
	g := must(level.New(t.Context(), &handover.Env{Assets: in.Assets, Log: &diag.Log{}}, in.with(settings.Normal())))
	var cursor level.Cursor
	var region level.Region
	seen := map[bool]int{}
	for range 200 {
		// Whole steps from a vertex land on the sides of brushes and leaves too.
		p := geom.FromArray(g.File.Vertices[random.IntN(len(g.File.Vertices))].Position)
		for range 50 {
			want := region.OpenAt(g, p)
			if cursor.OpenAt(g, p) != want || want && g.ClusterAt(p) < 0 {
				t.Fatalf("at %v the search gives %v and the cluster is %d, but the cursor gives %v", p, want, g.ClusterAt(p), cursor.OpenAt(g, p))
			}
			seen[want]++
			p = p.AddScaled(geom.Axis(random.IntN(3)), float64(16*(random.IntN(5)-2)))
		}
	}
	if len(seen) < 2 {
		t.Errorf("all points were alike: %v", seen)
	}
}
