package cli

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestScaleTakesEveryForm(t *testing.T) {
	m := maptest.Room(-448, -192, 0, 448, 192, 256)
	m.Add(maptest.Wedge(128, 0, 0, 256, 128, 128, maptest.North, maptest.Floor).Detail())
	m.Entity("func_door", "angle", "90", "lip", "8", "height", "10").Add(maptest.Box(-200, 0, 0, -190, 64, 64))
	m.Point("info_player_start", -300, 100, 24)
	m.Light(0, 0, 200, 300)
	path := m.Write(t)
	before := stages(t, path, "-meta", "-vis", "-light -fast")
	scaled := build.Stem(path) + "_s.bsp"
	for words, k := range map[string]geom.Vec{
		"2": {X: 2, Y: 2, Z: 2}, "1.1": {X: 1.1, Y: 1.1, Z: 1.1}, "1.3 2": {X: 1.3, Y: 1.3, Z: 2}, "1.5 3 1.7": {X: 1.5, Y: 3, Z: 1.7},
	} {
		stage(t, "-scale -spawn_ref -24 "+words, path).want(t, exitDone)
		run(t, "verify", scaled).want(t, exitDone)
		after := query.New(builtFrom(t, scaled))
		grid, _ := after.Grid()
		leveltest.Same(t, words+": cells of the grid", grid.Len(), len(before.LightGrid))
		leveltest.Same(t, words+": above the slope", after.IsClear(geom.V(200, 64, 65).Mul(k)), true)
		leveltest.Same(t, words+": below the slope", after.IsClear(geom.V(200, 64, 63).Mul(k)), false)
		entities, _ := after.Entities()
		for _, e := range entities {
			switch e.Value("classname") {
			case "info_player_start":
				leveltest.Near(t, words+": the spawn's distance", query.Origin(e).Sub(geom.V(-300*k.X, 100*k.Y, 24)).Len(), 0, 0.001)
			case "func_door":
				got, _ := query.Numbers(e.Value("lip") + " " + e.Value("height"))
				leveltest.Near(t, words+": lip and height", got.Sub(geom.V(8*k.Y, 10*k.Z, 0)).Len(), 0, 0.001)
			}
		}
	}

	// A texture that keeps its size repeats twice as often across a face of twice the size.
	for words, want := range map[string]float32{"2": 1, "-tex 2": 2} {
		stage(t, "-scale "+words, path).want(t, exitDone)
		span := func(f *bsp.File) float32 {
			return f.Vertices[2].ST[0] - f.Vertices[0].ST[0] + 3*(f.Vertices[2].ST[1]-f.Vertices[0].ST[1])
		}
		leveltest.Near(t, words+": repeats", span(builtFrom(t, scaled))/span(before), want, 0.001)
	}
	for words, text := range map[string]string{"": "needs one factor", "0": "above 0", "1 -1": "above 0", "2,5": `not "2,5"`, "1000": "past the limit"} {
		stage(t, "-scale "+words, path).want(t, exitFailed, text)
	}
	wantSameLumps(t, "the input", builtFrom(t, path), before)
}

func TestExportedEntitiesGoBackIn(t *testing.T) {
	path := stagedMap().Write(t)
	before := stages(t, path, "-meta", "-exportents", "-exportents")
	wantSameLumps(t, "after -onlyents", stages(t, build.Stem(path)+".ent", "-onlyents"), before)
}
