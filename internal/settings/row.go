package settings

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/gobsp/gobsp/internal/game"
)

// Setting is a row of the table: all that is known of one field of a Settings.
type Setting struct {
	// Name is the flag and the key. Help names the value between back quotes.
	Name, Help string
	// Words lists the values of a setting that is a word.
	Words []string

	field any
	// low and high bound a number, unless high is zero.
	low, high float64
	// defaults holds a value by preset. A preset that has none takes normal's, or else zero.
	defaults map[string]any
	// aliases are q3map2's options for the setting, in the stages listed.
	aliases []Alias
	stages  []string
}

// All lists the settings.
func All() []Setting { return new(Settings).Table() }

// Table lists the settings that have a name, bound to the fields of s.
func (s *Settings) Table() []Setting {
	return slices.DeleteFunc(s.table(game.Light{}), func(r Setting) bool { return r.Name == "" })
}

func row(name string, field any, help string, aliases ...Alias) Setting {
	return Setting{Name: name, Help: help, field: field, aliases: aliases, defaults: map[string]any{}}
}

// q3map2Only is a row with no flag and no key.
func q3map2Only(field any, alias Alias) Setting { return row("", field, "", alias) }

func inStage(stage string, rows ...Setting) []Setting {
	for i := range rows {
		rows[i].stages = append(rows[i].stages, stage)
	}
	return rows
}

func (s Setting) oneOf(words ...string) Setting {
	s.Words = words
	return s
}

func (s Setting) within(low, high float64) Setting {
	s.low, s.high = low, high
	return s
}

func (s Setting) draft(value any) Setting   { return s.inPreset("draft", value) }
func (s Setting) normal(value any) Setting  { return s.inPreset("normal", value) }
func (s Setting) final(value any) Setting   { return s.inPreset("final", value).release(value) }
func (s Setting) release(value any) Setting { return s.inPreset("release", value) }

func (s Setting) inPreset(preset string, value any) Setting {
	s.defaults[preset] = value
	return s
}

func (s Setting) value() reflect.Value { return reflect.ValueOf(s.field).Elem() }

func (s Setting) number() float64 { return s.value().Convert(reflect.TypeFor[float64]()).Float() }

// assign converts between kinds of number, so a whole-number field drops a fraction.
func (s Setting) assign(value any) { s.value().Set(reflect.ValueOf(value).Convert(s.value().Type())) }

// rangeFaults returns an error for each setting outside its range, which NaN is too.
func rangeFaults(rows []Setting) (faults []error) {
	for _, s := range rows {
		if s.high == 0 || s.number() >= s.low && s.number() <= s.high {
			continue
		}
		faults = append(faults, fmt.Errorf("%s is %v; it must be from %v to %.0f", s.Name, s.number(), s.low, s.high))
	}
	return faults
}
