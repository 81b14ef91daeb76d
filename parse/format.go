package parse

import (
	"fmt"
	"strconv"
	"strings"
)

// Format returns the text of a map, with each brush in its own Syntax and every number exact.
// Brushes and patches are interleaved by Number. The format cannot hold a quote within a key, a
// value or a shader name, so one is written as an apostrophe. A patch with too few points for its size is
// written with none, which Read refuses. A nil map has no text.
func Format(m *Map) []byte {
	if m == nil {
		return nil
	}
	var w formatter
	for i := range m.Entities {
		w.text = fmt.Appendf(w.text, "// entity %d\n{\n", i)
		w.entity(&m.Entities[i])
		w.put("}\n")
	}
	return w.text
}

type formatter struct{ text []byte }

func (w *formatter) put(pieces ...string) {
	for _, piece := range pieces {
		w.text = append(w.text, piece...)
	}
}

// numbers writes each number with a space after it.
func (w *formatter) numbers(numbers ...float64) {
	for _, x := range numbers {
		w.text = append(strconv.AppendFloat(w.text, x, 'f', -1, 64), ' ')
	}
}

func (w *formatter) group(numbers ...float64) {
	w.put("( ")
	w.numbers(numbers...)
	w.put(") ")
}

func (w *formatter) entity(e *Entity) {
	for _, key := range e.Keys {
		w.put(inQuotes(key.Name), " ", inQuotes(key.Value), "\n")
	}
	brushes, patches := e.Brushes, e.Patches
	for number := range len(brushes) + len(patches) {
		w.text = fmt.Appendf(w.text, "// brush %d\n{\n", number)
		if len(patches) == 0 || len(brushes) > 0 && brushes[0].Number <= patches[0].Number {
			w.brush(&brushes[0])
			brushes = brushes[1:]
		} else {
			w.patch(&patches[0])
			patches = patches[1:]
		}
		w.put("}\n")
	}
}

func inQuotes(text string) string { return `"` + strings.ReplaceAll(text, `"`, "'") + `"` }

// shaderWord quotes only the names that need it, since not every editor reads quoted ones.
func shaderWord(name string) string {
	if name == "" || name == "(" || name == "}" || strings.ContainsAny(name[:1], "/;#") ||
		strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r == '"' }) {
		return inQuotes(name)
	}
	return name
}

func (w *formatter) brush(b *Brush) {
	if b.Syntax == Primitives {
		w.put("brushDef\n{\n")
		defer w.put("}\n")
	}
	for i := range b.Sides {
		side := &b.Sides[i]
		for _, point := range side.Points {
			w.group(point[:]...)
		}
		w.texture(side, b.Syntax)
		w.text = fmt.Appendf(w.text, "%d %d %d\n", int32(side.Flags[0]), int32(side.Flags[1]), int32(side.Flags[2]))
	}
}

func (w *formatter) texture(side *Side, syntax Syntax) {
	t := &side.Texture
	switch syntax {
	case Primitives:
		w.put("( ")
		w.group(t.Matrix[0][:]...)
		w.group(t.Matrix[1][:]...)
		w.put(") ", shaderWord(side.Shader), " ")
	case Valve220:
		w.put(shaderWord(side.Shader), " ")
		for i, axis := range t.Axes {
			w.put("[ ")
			w.numbers(axis[0], axis[1], axis[2], t.Offset[i])
			w.put("] ")
		}
		w.numbers(t.Rotation, t.Scale[0], t.Scale[1])
	default:
		w.put(shaderWord(side.Shader), " ")
		w.numbers(t.Offset[0], t.Offset[1], t.Rotation, t.Scale[0], t.Scale[1])
	}
}

func (w *formatter) patch(p *Patch) {
	w.text = fmt.Appendf(w.text, "patchDef2\n{\n%s\n( %d %d 0 0 0 )\n(\n", shaderWord(p.Shader), p.Width, p.Height)
	whole := p.Height > 0 && len(p.Points)/p.Height >= p.Width
	for i := 0; whole && i < p.Width; i++ {
		w.put("( ")
		for j := range p.Height {
			point := p.Points[j*p.Width+i]
			w.group(point.Position[0], point.Position[1], point.Position[2], point.ST[0], point.ST[1])
		}
		w.put(")\n")
	}
	w.put(")\n}\n")
}
