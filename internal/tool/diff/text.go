package diff

import (
	"fmt"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// Text returns the report for people. Lists are cut short, unless they are asked for whole.
func (r *Report) Text(whole bool) string {
	t := text{whole: whole}
	t.entities(r.Entities)
	t.collision(r.Collision)
	if v := r.Visibility; t.heading("visibility", v.same()) {
		t.linef("of the pairs of places, %s came into the PVS and %s left it", percent(v.Gained, v.Pairs), percent(v.Lost, v.Pairs))
		t.linef("triangles in view: %.0f -> %.0f", v.Triangles[0], v.Triangles[1])
	}
	if t.heading("light", r.Light.same()) {
		t.brightness("surfaces", r.Light.Surfaces)
		t.brightness("grid", r.Light.Grid)
	}
	return t.String() + r.Drawn.Text(whole)
}

type text struct {
	strings.Builder
	whole bool
}

// heading reports whether there is more to say.
func (t *text) heading(name string, same bool) bool {
	if same {
		fmt.Fprintf(t, "%s: same\n", name)
	} else {
		fmt.Fprintf(t, "%s: changed\n", name)
	}
	return !same
}

func (t *text) linef(format string, args ...any) {
	fmt.Fprintf(t, "  %s\n", diag.Plain(fmt.Sprintf(format, args...)))
}

func (t *text) list(count int, item func(i int)) {
	const listed = 10
	for i := range count {
		if i == listed && !t.whole {
			t.linef("and %d more; -v lists all", count-i)
			return
		}
		item(i)
	}
}

func (t *text) entities(changes []EntityChange) {
	t.heading("entities", len(changes) == 0)
	t.list(len(changes), func(i int) {
		c := changes[i]
		t.linef("%s %s", c.Change, strings.TrimSuffix(c.Class+" at "+c.Origin, " at "))
		for _, key := range c.Keys {
			if c.Change == "changed" {
				t.linef("  %s: %q -> %q", key.Key, key.Before, key.After)
			}
		}
	})
}

func (t *text) collision(c Collision) {
	if !t.heading("collision", c.same()) {
		return
	}
	for side, solids := range [2][]Solid{c.Removed, c.Added} {
		t.list(len(solids), func(i int) {
			s := solids[i]
			t.linef("%s %s of model %d at %s (%s, %s)", [2]string{"removed", "added"}[side], s.Kind, s.Model, point(s.Center), s.filling, s.Shader)
		})
	}
	if c.Example != nil {
		t.linef("%s of %d traces end elsewhere, one at %s", percent(c.Changed, c.Traces), c.Traces, point(*c.Example))
	} else {
		t.linef("all %d traces end where they did", c.Traces)
	}
}

func (t *text) brightness(name string, b Brightness) {
	if b.Position != nil {
		t.linef("%s: %s changed, mean %.1f -> %.1f, most by %.0f at %s",
			name, percent(b.Changed, b.Samples), b.Mean[0], b.Mean[1], b.Largest, point(*b.Position))
	}
}

func percent(part, whole int) string { return fmt.Sprintf("%.3g%%", 100*float64(part)/float64(whole)) }

func point(p [3]float32) string { return diag.Point(geom.FromArray(p).Array()) }
