package verify

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// A checker runs one pass. It keeps the first finding of each rule, and counts the rest.
type checker struct {
	*subject
	random *rand.Rand
	found  []diag.Message
}

// A site is where a finding lies, with the trace that shows it.
type site struct {
	diag.Place
	proof *trace.Query
	notes []diag.Note
}

func nowhere() site { return site{} }

func at(p geom.Vec) site { return site{Place: diag.Place{}.At(p.Array())} }

// atPoint returns a site whose proof is a trace that starts and ends at the point.
func atPoint(p geom.Vec) site { return at(p).shownBy(line(p, p)) }

func (s site) shownBy(q trace.Query) site {
	s.proof = &q
	return s
}

func line(from, to geom.Vec) trace.Query { return trace.Query{From: from.Array32(), To: to.Array32()} }

func (c *checker) fail(id string, where site, format string, args ...any) {
	c.failAs(c.rules[id].grade, id, where, format, args...)
}

// failAs is for a finding that may be milder than its rule.
func (c *checker) failAs(g grade, id string, where site, format string, args ...any) {
	severity := c.severity(g)
	for i := range c.found {
		if c.found[i].ID == id && c.found[i].Severity == severity {
			c.found[i].Repeats++
			return
		}
	}
	m := diag.Message{ID: id, Severity: severity, Place: where.Place, Text: fmt.Sprintf(format, args...), Notes: where.notes}
	m.File = c.Name
	if where.proof != nil {
		m.Notes = append(m.Notes, diag.Note{Text: "see: " + traceCommand(c.Name, *where.proof)})
	}
	c.found = append(c.found, m)
}

// flush logs the findings, and returns diag.ErrReported if one is an error.
func (c *checker) flush(log *diag.Log) (err error) {
	for _, m := range c.found {
		m.Remedy = c.rules[m.ID].remedy
		if m.Severity == diag.Error {
			err = diag.ErrReported
		} else if !c.full && m.ID != "bsp-memory" {
			continue
		}
		switch {
		case m.Remedy != "":
		case c.ours:
			m.Remedy = "unless the file was changed after gobsp wrote it, please report this with the map"
		default:
			m.Remedy = "compile the map again"
		}
		log.Add(m)
	}
	return err
}

// traceCommand spells each number so that it reads back to the same bits.
func traceCommand(name string, q trace.Query) string {
	flag := func(name string, v [3]float32) string {
		var words [3]string
		for i, x := range v {
			words[i] = strconv.FormatFloat(float64(x), 'f', -1, 32)
		}
		return " --" + name + "=" + strings.Join(words[:], ",")
	}
	if strings.ContainsAny(name, " \t'&;()$*?") {
		name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	command := "gobsp trace " + name + flag("from", q.From) + flag("to", q.To)
	if q.Min != q.Max {
		command += flag("mins", q.Min) + flag("maxs", q.Max)
	}
	if q.Mask != 0 {
		command += fmt.Sprintf(" --mask %#x", uint32(q.Mask))
	}
	return command
}

// survivesJitter reports whether a sampled finding still holds when its point is moved slightly in eight
// directions. One that does not is only rounding at an edge.
func survivesJitter(holds func(shift geom.Vec) bool) bool {
	for corner := range 8 {
		sign := func(bit int) float64 { return float64(corner>>bit&1*2 - 1) }
		// Unequal sizes keep every shift off the planes at 45 degrees.
		if !holds(geom.V(sign(0), sign(1), sign(2)).Mul(geom.V(1, 0.83, 0.59)).Scale(geom.VerifySlack)) {
			return false
		}
	}
	return true
}

// direction returns a random unit vector.
func (c *checker) direction() geom.Vec {
	for {
		const reach = 1 << 20
		part := func() float64 { return float64(c.random.IntN(2*reach+1) - reach) }
		if v := geom.V(part(), part(), part()); v != (geom.Vec{}) && v.Len() <= reach {
			return v.Unit()
		}
	}
}
