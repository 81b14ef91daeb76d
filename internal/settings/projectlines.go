package settings

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// keyLines holds the line on which each key first stands. A key is a path from the top table.
type keyLines map[string]int

func joined(key []string) string { return strings.Join(key, "\x00") }

func findKeyLines(text []byte) keyLines {
	lines := keyLines{}
	var parser unstable.Parser
	var table []string
	for parser.Reset(text); parser.NextExpression(); {
		expression := parser.Expression()
		var key []string
		if expression.Kind == unstable.KeyValue {
			key = slices.Clone(table)
		}
		for part := expression.Key(); part.Next(); {
			key = append(key, string(part.Node().Data))
			lines[joined(key)] = cmp.Or(lines[joined(key)], parser.Shape(part.Node().Raw).Start.Line)
		}
		if expression.Kind != unstable.KeyValue {
			table = key
		}
	}
	return lines
}

// of returns the line of a key, or of the inline table that holds it.
func (l keyLines) of(key []string) int {
	for len(key) > 0 && l[joined(key)] == 0 {
		key = key[:len(key)-1]
	}
	return l[joined(key)]
}

// inOrder yields the keys and values of a table in file order.
func (l keyLines) inOrder(parent []string, table map[string]any) iter.Seq2[[]string, any] {
	child := func(name string) []string { return append(slices.Clip(parent), name) }
	names := slices.SortedFunc(maps.Keys(table), func(a, b string) int {
		return cmp.Or(cmp.Compare(l.of(child(a)), l.of(child(b))), cmp.Compare(a, b))
	})
	return func(yield func([]string, any) bool) {
		for _, name := range names {
			if !yield(child(name), table[name]) {
				return
			}
		}
	}
}
