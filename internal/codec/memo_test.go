package codec

import (
	"math"
	"reflect"
	"testing"
)

func TestAMemoGivesTheKeysAndPositionsOfPlainHashing(t *testing.T) {
	type item struct {
		File   string `key:"file"`
		Line   int    `key:"line"`
		Size   *float64
		Points []float32
	}
	type input struct {
		First, Second []item `name:"the items"`
		Named         map[string]int
	}
	shared, negativeZero := []item{{Line: 1}, {Line: 2}}, math.Copysign(0, -1)
	var memo Memo
	for i, in := range []input{
		{First: shared, Second: shared},
		{First: shared, Second: shared},
		{First: shared[:1], Second: shared},
		{First: []item{{Line: 3}}, Second: shared},
		{First: []item{{Line: 3, File: "prefab.map"}}, Second: shared},
		{First: []item{{Size: new(0.0)}}, Named: map[string]int{"a": 1}},
		{First: []item{{Size: &negativeZero}}, Named: map[string]int{"a": 2}},
		{First: []item{{Points: []float32{1}}}},
		{First: []item{{Points: []float32{2}}}},
		{First: []item{{Points: []float32{2}}}},
	} {
		var got, want Positions
		if !reflect.DeepEqual(memo.PartsOf(&got, &in), want.PartsOf(&in)) || !reflect.DeepEqual(got, want) {
			t.Errorf("input %d has other keys, or the positions %v; want %v", i, got, want)
		}
	}
}
