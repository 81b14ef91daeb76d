package codec

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"
)

type sample struct {
	Name    string
	Number  *int
	Points  [][3]float64
	Bytes   []byte
	Visible bool
}

func TestValuesComeBackExactly(t *testing.T) {
	want := sample{"caf\xe9", new(0), [][3]float64{{1.5, math.Copysign(0, -1), -3}}, []byte{0, 255}, true}
	var out bytes.Buffer
	if err := Encode(&out, want); err != nil {
		t.Fatal(err)
	}
	data := out.Bytes()
	got, err := Decode[sample](data)
	if err != nil || !reflect.DeepEqual(got, want) || !math.Signbit(got.Points[0][1]) {
		t.Errorf("got %+v, error %v", got, err)
	}
	for cut := range data {
		if _, err := Decode[sample](data[:cut]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut at byte %d, the error is %v", cut, err)
		}
	}
}

func TestKeysTellValuesApart(t *testing.T) {
	keys := map[Key]bool{}
	for _, values := range [][]any{{"ab", "c"}, {"a", "bc"}, {sample{}}, {sample{Number: new(0)}}, {map[string]int{"a": 1, "b": 2}}} {
		for range 5 {
			keys[KeyOf(values...)] = true
		}
	}
	if len(keys) != 5 {
		t.Errorf("five values have %d keys", len(keys))
	}
}

func TestPositionsTravelBesideTheKey(t *testing.T) {
	type written struct {
		File string `key:"file"`
		Line int    `key:"line"`
		Hint int    `key:"-"`
	}
	var at, moved Positions
	if at.KeyOf([]written{{"", 3, 1}, {"a", 7, 1}}) != moved.KeyOf([]written{{"", 5, 2}, {"a", 7, 2}}) || !slices.Equal(moved.Lines, []int32{5}) {
		t.Errorf("moving a line changes the key, or gives the positions %v", moved)
	}
	if KeyOf(written{"a", 7, 0}) == KeyOf(written{"a", 8, 0}) {
		t.Error("a line of another file is not in the key")
	}
}
