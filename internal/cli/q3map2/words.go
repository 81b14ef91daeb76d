package q3map2

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// option is a row of a stage's table of words.
type option struct {
	// names holds the option's spellings, or several options that are treated alike.
	names string
	// values is how many words it takes. Up to spare more are taken if they are numbers.
	values, spare int
	// apply is nil for an option that gobsp lacks.
	apply func(values []string) error
}

func (o option) has(word string) bool {
	return slices.ContainsFunc(strings.Fields(o.names), func(name string) bool { return strings.EqualFold(name, word) })
}

// needless is for options that tune what gobsp always does, or does another way.
func needless(names string, values int) option {
	return option{names: names, values: values, apply: func([]string) error { return nil }}
}

func lacking(names string, values int) option { return option{names: names, values: values} }

func sets[T any](names string, value T, field *T) option {
	return numbers(names, 0, func([]float64) { *field = value })
}

func text(names string, use func(value string)) option {
	return option{names: names, values: 1, apply: func(values []string) error {
		if err := checkValue(values[0]); err != nil {
			return err
		}
		use(values[0])
		return nil
	}}
}

func numbers(names string, count int, use func(x []float64)) option {
	return option{names: names, values: count, apply: func(values []string) error {
		x := make([]float64, len(values))
		for i, value := range values {
			var ok bool
			x[i], ok = parseNumber(value)
			if !ok {
				return fmt.Errorf("takes a number, not %q", value)
			}
		}
		use(x)
		return nil
	}}
}

func parseNumber(word string) (float64, bool) {
	x, err := strconv.ParseFloat(word, 64)
	return x, err == nil && math.Abs(x) <= math.MaxInt32
}

func number[T int | float64](names string, field *T) option {
	return numbers(names, 1, func(x []float64) { *field = T(x[0]) })
}

// atLeast is number for an option whose lower values q3map2 raises.
func atLeast[T int | float64](names string, least T, field *T) option {
	return numbers(names, 1, func(x []float64) { *field = max(T(x[0]), least) })
}

// take applies the options of a table wherever they stand, and returns the other words.
func take(words []string, table []option, log *diag.Log) (rest []string, err error) {
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		row := slices.IndexFunc(table, func(o option) bool { return o.has(word) })
		if row < 0 {
			rest = append(rest, word)
			continue
		}
		o, count := table[row], table[row].values
		if len(words) < count {
			return nil, fmt.Errorf("%s lacks a value", word)
		}
		for ; count < min(o.values+o.spare, len(words)); count++ {
			if _, ok := parseNumber(words[count]); !ok {
				break
			}
		}
		// A word such as -sRGB has a row for each setting that it changes.
		for _, o := range table[row:] {
			if !o.has(word) {
				continue
			}
			if o.apply == nil {
				log.Warnf("unsupported-option", diag.Place{}, "leave it out", "gobsp does not have %s, so it has no effect", word)
			} else if err := o.apply(words[:count]); err != nil {
				return nil, fmt.Errorf("%s %w", word, err)
			}
		}
		words = words[count:]
	}
	return rest, nil
}

// takeAll is take for a stage's last table: any other word gets a warning.
func takeAll(words []string, table []option, log *diag.Log) error {
	rest, err := take(words, table, log)
	var known []string
	for _, o := range table {
		known = append(known, strings.Fields(o.names)...)
	}
	for _, word := range rest {
		if (option{names: "-bsp -vis -light"}).has(word) {
			log.Warnf("unknown-option", diag.Place{}, "give each stage a command line of its own",
				"%q has no effect here: as in q3map2, a line runs only one stage", word)
			continue
		}
		log.Warnf("unknown-option", diag.Place{}, "leave it out, or move it to its stage",
			"%q is no option of this stage, so it has no effect%s", word, diag.DidYouMean(word, known))
	}
	return err
}
