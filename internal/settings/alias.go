package settings

import (
	"slices"

	"github.com/gobsp/gobsp/internal/game"
)

// Alias is an option of q3map2 that changes a setting. One option may be an alias of several settings.
type Alias struct {
	// Names holds the option's spellings, divided by spaces.
	Names string
	// Values is how many numbers follow it. Up to Spare more may.
	Values, Spare int
	// Most, unless 0, is the largest number that it takes. A larger one is lowered to it.
	Most float64

	setting *Setting
	// next returns the setting's new value.
	next func(s *Setting, given []float64) any
}

// Aliases lists the options of one of q3map2's stages, such as "-light", bound to the fields of s.
func (s *Settings) Aliases(stage string) (aliases []Alias) {
	for _, setting := range s.table(game.Light{}) {
		for _, alias := range setting.aliases {
			if slices.Contains(setting.stages, stage) {
				alias.setting = &setting
				aliases = append(aliases, alias)
			}
		}
	}
	return aliases
}

// IsNamed reports whether the option's setting has a flag and a key.
func (a Alias) IsNamed() bool { return a.setting.Name != "" }

// Apply changes the setting by the numbers that followed the option.
func (a Alias) Apply(given []float64) { a.setting.assign(a.next(a.setting, given)) }

func on(names string) Alias { return fixed(names, true) }

func off(names string) Alias { return fixed(names, false) }

func numeric(names string, next func(old, x float64) float64) Alias {
	return Alias{Names: names, Values: 1, next: func(s *Setting, given []float64) any { return next(s.number(), slices.Max(given)) }}
}

func number(names string) Alias { return numeric(names, func(_, x float64) float64 { return x }) }

func times(names string) Alias {
	return numeric(names, func(old, x float64) float64 { return old * x })
}

// atLeast is for an option whose lower values q3map2 raises.
func atLeast(names string, least float64) Alias {
	return numeric(names, func(_, x float64) float64 { return max(x, least) })
}

// raises is for options of which the highest counts, up to a limit.
func raises(names string, limit float64) Alias {
	alias := numeric(names, func(old, x float64) float64 { return min(max(old, x), limit) })
	alias.Most = limit
	return alias
}

// positive is for an option that q3map2 ignores at zero or less.
func positive(names string) Alias {
	return numeric(names, func(old, x float64) float64 {
		if x > 0 {
			return x
		}
		return old
	})
}

// longerSide is for an option that takes a width, and perhaps a height.
func longerSide(names string) Alias {
	alias := number(names)
	alias.Spare = 1
	return alias
}

// lowers is for options of which the lowest counts, down to a limit.
func lowers(names string, limit float64) Alias {
	return numeric(names, func(old, x float64) float64 { return max(min(old, x), limit) })
}

func clamped(names string, low, high float64) Alias {
	return numeric(names, func(_, x float64) float64 { return max(low, min(x, high)) })
}

// fixed is for an option that stands for one value.
func fixed(names string, value any) Alias {
	return Alias{Names: names, next: func(*Setting, []float64) any { return value }}
}

// numberedSwitch is for an option that takes 0 for off and 1 for on.
func numberedSwitch(names string) Alias {
	return Alias{Names: names, Values: 1, next: func(_ *Setting, given []float64) any { return int(given[0]) != 0 }}
}

// nthOfTwo is for an option that gives a number to each of two settings. One below least leaves its setting alone.
func nthOfTwo(names string, n int, least float64) Alias {
	return Alias{Names: names, Values: 2, next: func(s *Setting, given []float64) any {
		if given[n] < least {
			return s.number()
		}
		return given[n]
	}}
}

// optionalShare is for an option that means 1, unless a smaller number above 0 follows.
func optionalShare(names string) Alias {
	return Alias{Names: names, Spare: 1, next: func(_ *Setting, given []float64) any {
		if len(given) == 0 || given[0] == 0 {
			return 1
		}
		return max(0, min(given[0], 1))
	}}
}
