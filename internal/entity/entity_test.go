package entity_test

import (
	"fmt"
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

func resolve(m *mt.Map) *entity.Map {
	return entity.Resolve(m.Parsed(), settings.Geometry{}, game.Quake3(), &diag.Log{})
}

func TestOnlyWhatTheGeometryStageLooksAtIsAShape(t *testing.T) {
	m := mt.Room(0, 0, 0, 256, 256, 256)
	m.Point("misc_portal_surface", 8, 8, 8)
	m.Point("func_door", 8, 8, 8, "model", "*7")
	m.Entity("target_relay")
	m.Light(8, 8, 8, 300)
	got := resolve(m)
	if len(got.Shapes) != 3 || got.Shapes[2].BrushModel != 7 || len(got.Seeds) != 3 || !got.Seeds[1].Nowhere || len(got.Lights) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestATargetIsFoundInAnyCaseAndFollowsItsOriginBrush(t *testing.T) {
	m := mt.New()
	m.Entity("_decal", "target", "Spot").Add(mt.Hump(0, 0, 8, 8, 8, 8, mt.Red))
	m.Point("info_null", 1, 2, 3, "targetname", "sPOT")
	m.Entity("func_door", "targetname", "door").Add(mt.Box(0, 0, 0, 8, 8, 8))
	m.Light(0, 0, 0, 100).Key("target", "DOOR")
	got := resolve(m)
	lit := got.Lighting.Placed([]entity.Placement{{}, {}, {Origin: geom.V(4, 5, 6)}})
	if got.Shapes[1].Target.Position != geom.V(1, 2, 3) || lit.Lights[0].Target.Position != geom.V(4, 5, 6) {
		t.Errorf("the decal aims at %v and the light at %v", got.Shapes[1].Target, lit.Lights[0].Target)
	}
}

func TestABrushModelIsLitWhereItWasWritten(t *testing.T) {
	m := mt.New()
	m.Point("misc_gamemodel", 1, 0, 0, "model", "*1")
	m.Point("func_door", 2, 0, 0, "model", "*1", "_clone", "a")
	m.Point("func_door", 3, 0, 0, "model", "*1")
	m.Point("misc_gamemodel", 4, 0, 0, "model", "*1")
	if got := entity.ModelOrigins(resolve(m).Entities, 2); got[1] != geom.V(3, 0, 0) {
		t.Errorf("it is lit at %v", got[1])
	}
}

func BenchmarkKeysOfOneEntity(b *testing.B) {
	for _, count := range []int{5000, 50000} {
		var e parse.Entity
		for i := range count {
			e.Keys = append(e.Keys, parse.Key{Name: fmt.Sprint("k", i), Value: "v"})
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				entity.EntityOf(&e)
			}
		})
	}
}

func TestTheSamplesOfAllSoftLightsAreBounded(t *testing.T) {
	m := mt.New()
	for count := 1; count <= 257; count++ {
		m.Light(0, 0, 0, 100).Key("_deviance", "8", "_samples", "1024")
		if count < 256 {
			continue
		}
		log := &diag.Log{}
		entity.Resolve(m.Parsed(), settings.Geometry{}, game.Quake3(), log)
		if refused := log.Err() != nil; refused != (count == 257) {
			t.Errorf("%d lights give %v", count, log.Messages())
		}
	}
}
