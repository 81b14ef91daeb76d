package entity_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/entity"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

// A cached level is reused when only seeds change, with its warnings.
func TestEntitiesThatTheStageLooksAtAreMoreThanSeeds(t *testing.T) {
	m := mt.Room(0, 0, 0, 256, 256, 256)
	m.Point("misc_portal_surface", 8, 8, 8)
	m.Point("gfx_portal_surface", 8, 8, 8)
	m.Point("func_door", 8, 8, 8, "model", "*7")
	m.Entity("target_relay")
	m.Light(8, 8, 8, 300)
	want := []bool{false, true, false, false, false, false, true}
	if got := entity.OnlySeeds(m.Parsed()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestADecalsTargetInAnotherCaseIsMoreThanASeed(t *testing.T) {
	m := mt.New()
	m.Entity("_decal", "target", "Spot").Add(mt.Hump(0, 0, 8, 8, 8, 8, mt.Red))
	m.Point("info_null", 0, 0, 0, "targetname", "sPOT")
	if entity.OnlySeeds(m.Parsed())[2] {
		t.Error("moving the target would not rebuild the decal")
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
