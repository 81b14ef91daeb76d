package light_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// A site is two halls under a sky dome, joined by a door, and the things that edits have put in them.
type site []func(*maptest.Map)

func (s site) input(t testing.TB) input {
	m := maptest.Room(0, 0, 0, 1536, 512, 256)
	m.Add(maptest.Box(760, 0, 0, 776, 400, 256), maptest.Box(64, 64, 240, 448, 448, 256, own))
	m.Light(1300, 256, 128, 40)
	for _, add := range s {
		add(m)
	}
	return inputOf(t, m.Parsed(), maptest.Assets(script("surfaceparm sky\nsurfaceparm nolightmap\nq3map_skylight 80 5\nq3map_sun 1 1 1 60 30 60")))
}

// relight bakes a level with what an earlier call has kept. It also returns how many items each step had to work on.
func (in input) relight(t testing.TB, options settings.Light, memory *handover.LightMemory) (*handover.Lighting, map[string]int) {
	var mutex sync.Mutex
	work, stageInput := map[string]int{}, in.with(options)
	log := &diag.Log{OnProgress: func(p diag.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		work[p.Step] = p.Total
	}}
	stageInput.Memory = memory
	return must(build.Light(t.Context(), &handover.Env{Assets: in.Assets, Log: log}, stageInput)), work
}

// randomThing returns a light or some detail, and whether it is a light.
func randomThing(random *rand.Rand) (add func(*maptest.Map), isLight bool) {
	x, y, z := float64(16+random.IntN(1400)), float64(16+random.IntN(400)), float64(random.IntN(3)*random.IntN(90))
	size := float64(int(4) << random.IntN(5))
	switch kind := random.IntN(15); kind {
	case 0, 1, 2, 3:
		key := [][2]string{{"_color", "1 0.5 0.2"}, {"_filterradius", "24"}, {"spawnflags", "1"}, {"style", "3"}}[kind]
		return func(m *maptest.Map) { m.Light(x, y, z+20, 4*size).Key(key[0], key[1]) }, true
	case 4:
		return func(m *maptest.Map) { m.Point("misc_model", x, y, z, "model", maptest.BoxMD3) }, false
	case 5:
		return func(m *maptest.Map) {
			m.Add(maptest.Hump(x, y, z, x+48, y+size, z+24, maptest.Wall), maptest.Hump(x, y+size, z, x+48, y+size+32, z+24, maptest.Red))
		}, false
	case 6:
		return func(m *maptest.Map) { m.Add(maptest.Cylinder(x, y, z, z+64, size/2, maptest.Wall)) }, false
	case 7:
		return func(m *maptest.Map) {
			m.Entity("func_door", "_castshadows", "1").Add(maptest.Box(x, y, z, x+8, y+size, z+64))
		}, false
	}
	if random.IntN(3) == 0 {
		// Halves of a floor plate with other texel sizes meet in a seam.
		return func(m *maptest.Map) {
			m.Add(maptest.Box(x, y, z, x+40, y+64, z+8).Detail())
			m.Entity("func_group", "_lightmapscale", "0.5").Add(maptest.Box(x+40, y, z, x+90, y+64, z+8).Detail())
		}, false
	}
	shaders := []string{maptest.Wall, maptest.Wall, maptest.Red, maptest.Lamp, maptest.Glass, maptest.Grate, maptest.Caulk}
	shader := shaders[random.IntN(len(shaders))]
	return func(m *maptest.Map) { m.Add(maptest.Box(x, y, z, x+size, y+48, z+32, shader).Detail()) }, false
}

func TestRelightingEqualsLightingAfresh(t *testing.T) {
	for seed, change := range []func(*settings.Light){
		func(*settings.Light) {},
		func(o *settings.Light) { o.Samples, o.Bounces, o.Dirty, o.PatchShadows = 3, 3, true, true },
		func(o *settings.Light) { o.Deluxe, o.Bounces, o.BounceGrid, o.UnshadowedVertices = true, 1, true, true },
	} {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			options, random := with(settings.Normal(), change), rand.New(rand.NewPCG(uint64(seed), 1))
			options.TexelScale = 2
			var things site
			var areLights []bool
			memory := &handover.LightMemory{Keep: true}
			things.input(t).relight(t, options, memory)
			for step := range 24 {
				add, isLight := randomThing(random)
				if at := random.IntN(3*len(things) + 1); at < len(things) {
					memory.Prepared = areLights[at]
					things, areLights = slices.Delete(things, at, at+1), slices.Delete(areLights, at, at+1)
				} else {
					memory.Prepared = isLight
					things, areLights = append(things, add), append(areLights, isLight)
				}
				in := things.input(t)
				warm, _ := in.relight(t, options, memory)
				if cold, _ := in.relight(t, options, nil); !reflect.DeepEqual(warm, cold) {
					t.Fatalf("after edit %d, the kept light differs from fresh light", step)
				}
			}
		})
	}
}

func TestAnEditRelightsOnlyWhatItReaches(t *testing.T) {
	options := with(settings.Normal(), func(o *settings.Light) { o.Bounces = 1 })
	memory := &handover.LightMemory{Keep: true}
	_, all := site{}.input(t).relight(t, options, memory)
	things := site{func(m *maptest.Map) { m.Add(maptest.Box(1400, 64, 32, 1416, 80, 48).Detail()) }}
	_, brush := things.input(t).relight(t, options, memory)
	memory.Prepared = true
	_, light := append(things, func(m *maptest.Map) { m.Light(1400, 400, 32, 10) }).input(t).relight(t, options, memory)
	for _, step := range []string{"direct light", "sky light", "gather", "light grid"} {
		if all[step] == 0 || 2*brush[step] > all[step] || 2*light[step] > all[step] {
			t.Errorf("of %d blocks of %s, a brush redid %d and a light %d", all[step], step, brush[step], light[step])
		}
	}
}

// Each of these edits keeps the triangles, so only what is on them tells the two levels apart.
func TestRelightingNoticesAnotherShaderOrKeyOnTheSameBrush(t *testing.T) {
	t.Parallel()
	options := with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.TexelScale = 1, 2 })
	memory := &handover.LightMemory{Keep: true}
	for _, look := range [][3]string{
		{maptest.Wall}, {maptest.Red}, {maptest.Lamp}, {maptest.Grate}, {maptest.Glass}, {maptest.Wall}, {maptest.Wall, "_castshadows", "0"},
		{maptest.Wall, "_receiveshadows", "0"}, {maptest.Wall, "_ambient", "40"}, {maptest.Wall, "_shadeangle", "100"}, {maptest.Caulk},
	} {
		in := site{func(m *maptest.Map) {
			m.Entity("func_group", cmp.Or(look[1], "_note"), cmp.Or(look[2], "none")).Add(maptest.Box(1240, 200, 48, 1336, 296, 64, look[0]).Detail())
		}}.input(t)
		warm, _ := in.relight(t, options, memory)
		if cold, _ := in.relight(t, options, nil); !reflect.DeepEqual(warm, cold) {
			t.Fatalf("with %q the kept light differs from fresh light", look)
		}
	}
}
