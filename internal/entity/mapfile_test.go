package entity

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

func read(t *testing.T, text []byte) (*parse.Map, []diag.Message) {
	t.Helper()
	log := &diag.Log{File: "a.map"}
	m, err := ReadMap(log, text)
	if err != nil {
		t.Fatal(log.Messages())
	}
	return m, log.Messages()
}

func numbers(m *parse.Map) (all []int) {
	for _, e := range m.Entities {
		all = append(all, e.Number)
	}
	return all
}

func layered() *maptest.Map {
	m := maptest.Room(0, 0, 0, 64, 64, 64)
	m.Entity("func_group", "_tb_type", "_tb_layer", "_tb_id", "1", "_tb_name", "Sketch", keyOmit, "1")
	m.Entity("func_group", "_tb_type", "_tb_layer", "_tb_id", "2")
	m.Entity("light", "_tb_group", "4")
	m.Entity("func_group", "_tb_type", "_tb_group", "_tb_id", "4", "_tb_group", "3")
	m.Entity("func_group", "_tb_type", "_tb_group", "_tb_id", "3", "_tb_layer", "1")
	m.Entity("func_door", "_tb_layer", "1")
	m.Entity("light", "_tb_layer", "2")
	return m
}

func TestOmittedLayerTakesItsGroupsAndEntities(t *testing.T) {
	m, messages := read(t, layered().Text())
	if want := []int{0, 1, 3, 8}; !slices.Equal(numbers(m), want) || len(m.Entities[0].Brushes) != 6 {
		t.Errorf("kept entities %v, want %v", numbers(m), want)
	}
	if len(messages) != 1 || !strings.Contains(messages[0].Text, `"Sketch" is left out`) {
		t.Errorf("got %v", messages)
	}
}

func TestOmittedDefaultLayerKeepsTheWorldsKeys(t *testing.T) {
	source := layered()
	source.Key(keyOmit, "1")
	m, _ := read(t, source.Text())
	if want := []int{0, 3, 8}; !slices.Equal(numbers(m), want) || len(m.Entities[0].Brushes) != 0 {
		t.Errorf("kept entities %v, want %v", numbers(m), want)
	}
}

func TestWorldComesFirst(t *testing.T) {
	m, _ := read(t, []byte(`{ "classname" "light" } { "classname" "light" } { "CLASSNAME" "WorldSpawn" }`))
	if want := []int{2, 0, 1}; !slices.Equal(numbers(m), want) {
		t.Errorf("got entities %v, want %v", numbers(m), want)
	}
}

func TestKeysSurviveTheEntityLump(t *testing.T) {
	m, messages := read(t, []byte("{\n\"classname\" \"worldspawn\"\n\"\" \"x\"\n\"a\" \"\"\n\"b\" \"}:)\"\n\"c\" \"\\\"\xe9\\\"\"\n}"))
	var entity bsp.Entity
	for _, key := range m.Entities[0].Keys {
		entity = append(entity, bsp.Pair{Key: key.Name, Value: key.Value})
	}
	got, err := (&bsp.File{EntityText: bsp.FormatEntities([]bsp.Entity{entity})}).Entities()
	if err != nil || len(got[0]) != 3 || got[0].Value("b") != " }:)" || got[0].Value("c") != "'\xe9'" || len(messages) != 2 {
		t.Errorf("got %q, error %v, messages %v", got, err, messages)
	}
}

func TestFaultsGoToTheLog(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "a.map: error: the map has no worldspawn entity [no-world]",
		"{\n\"a\" \"b\"\n{\n( 1,5\n}\n}": `a.map:4: error: found "1,5", with a decimal comma, expected a number with a decimal point (entity 0, brush 0) [decimal-comma]`,
	} {
		log := &diag.Log{File: "a.map"}
		if _, err := ReadMap(log, []byte(text)); !errors.Is(err, diag.ErrReported) || !strings.HasPrefix(log.Messages()[0].String(), want) {
			t.Errorf("got %v, %v; want %s", err, log.Messages(), want)
		}
	}
}

func TestASecondWorldIsNamed(t *testing.T) {
	source := maptest.Room(0, 0, 0, 64, 64, 64)
	source.Entity("WorldSpawn").Add(maptest.Box(0, 0, 0, 8, 8, 8))
	if _, messages := read(t, source.Text()); len(messages) != 1 || messages[0].ID != "second-worldspawn" || *messages[0].Entity != 2 {
		t.Errorf("got %v", messages)
	}
}

func TestUnseenSpacesAreDropped(t *testing.T) {
	m, messages := read(t, []byte("{\n\"classname \" \"worldspawn\u00a0\"\n\" _blocksize\u200b\" \"512\"\n\"message\" \" a b \"\n}"))
	want := []parse.Key{{Line: 2, Name: "classname", Value: "worldspawn"}, {Line: 3, Name: "_blocksize", Value: "512"}, {Line: 4, Name: "message", Value: " a b"}}
	if !slices.Equal(m.Entities[0].Keys, want) {
		t.Errorf("got %v", m.Entities[0].Keys)
	}
	if len(messages) != 3 || slices.ContainsFunc(messages, func(m diag.Message) bool { return m.ID != "space-in-key" }) {
		t.Errorf("got %v", messages)
	}
}
