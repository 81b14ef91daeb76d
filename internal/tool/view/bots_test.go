package view

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestARouteLeadsDownFromALedgeAndNotUp(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(384, 0, 0, 512, 256, 128))
	level, top, bottom := levelOf(t, m), [3]float32{450, 128, 129}, [3]float32{100, 128, 1}
	down := level.route(routeQuestion{top, bottom})
	if !slices.Contains(down.Travels, "ledge") || down.Points[0][0] != top[0] || down.Points[len(down.Points)-1][0] != bottom[0] {
		t.Errorf("the way down is %+v", down)
	}
	if up := level.route(routeQuestion{bottom, top}); len(up.Points) > 0 || up.Areas != [2]int32{down.Areas[1], down.Areas[0]} {
		t.Errorf("the way up is %+v", up)
	}
	if outside := level.route(routeQuestion{[3]float32{-500, 0, 0}, [3]float32{-600, 0, 0}}); len(outside.Points) > 0 {
		t.Errorf("outside the level there is %+v", outside)
	}
	if shown := level.bots(struct{}{}); shown.Areas["floor"].Count != 2 || shown.Links["ledge"].Count == 0 {
		t.Errorf("the view has %+v", shown)
	}
}
