package light_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/writer"
)

// hall is long enough that a lamp lights only part of it.
func hall(t *testing.T) input {
	m := maptest.Room(-2048, -256, 0, 2048, 256, 256)
	for x := -1900.0; x < 2000; x += 400 {
		m.Add(maptest.Box(x, -100, 0, x+50, -20, 90).Detail(), maptest.Cylinder(x, 100, 0, 200, 40, maptest.Wall), maptest.Hump(x+100, -64, 0, x+300, 64, 12, maptest.Wall))
		m.Point("misc_model", x+100, -180, 0, "model", maptest.BoxMD3)
		m.Light(x+150, 0, 150, 30)
	}
	return inputOf(t, m.Parsed(), maptest.Assets())
}

// relight returns a file's bytes, its memo, and how many samples were placed.
func relight(t *testing.T, in input, options settings.Light, memo []byte) (file, next []byte, samples int) {
	t.Helper()
	log := &diag.Log{OnProgress: func(p diag.Progress) {
		if p.Step == "light samples" {
			samples = p.Total
		}
	}}
	in.Memo, in.KeepMemo = memo, true
	result := must(in.bake(t.Context(), options, log, par.Pool{}))
	return must(writer.Encode(result.File)), result.Memo, samples
}

func TestRelightingEqualsAColdBuild(t *testing.T) {
	t.Parallel()
	in := hall(t)
	for name, options := range map[string]settings.Light{
		"normal":  settings.Normal(),
		"refined": with(settings.Draft(), func(o *settings.Light) { o.Samples, o.Dirty, o.Deluxe, o.Filter = 3, true, true, true }),
	} {
		random := rand.New(rand.NewPCG(1, 2))
		in.Lighting.Lights = slices.Clone(in.Lighting.Lights)
		_, memo, all := relight(t, in, options, nil)
		for edit := range 9 {
			lamp := entity.Light{Intensity: float64(random.IntN(40) - 10), Samples: 1,
				Origin: entity.Anchor{Position: geom.V(float64(random.IntN(4000)-2000), float64(random.IntN(400)-200), float64(20+random.IntN(200)))}}
			switch last := len(in.Lighting.Lights) - 1; edit % 3 {
			case 0:
				in.Lighting.Lights = append(in.Lighting.Lights, lamp)
			case 1:
				in.Lighting.Lights[last-1] = lamp
			case 2:
				in.Lighting.Lights = in.Lighting.Lights[:last]
			}
			warm, next, some := relight(t, in, options, memo)
			if cold, _, _ := relight(t, in, options, nil); !bytes.Equal(warm, cold) {
				t.Fatalf("%s: edit %d gives other bytes than a cold build", name, edit)
			}
			if next != nil {
				memo = next
			}
			if some >= all {
				t.Errorf("%s: edit %d placed %d samples of %d", name, edit, some, all)
			}
		}
	}
}

func TestWithoutAnEditNothingIsRelit(t *testing.T) {
	t.Parallel()
	in := hall(t)
	cold, memo, _ := relight(t, in, settings.Draft(), nil)
	if warm, next, some := relight(t, in, settings.Draft(), memo); some != 0 || next != nil || !bytes.Equal(warm, cold) {
		t.Errorf("with no edit, %d samples were placed, or a new memo was made, or the bytes differ", some)
	}
}
