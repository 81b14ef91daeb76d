package sidefile

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

const maxSampleSize = 1 << 20

func defaultNote() handover.SurfaceNote {
	return handover.SurfaceNote{Parent: -1, CastShadows: 1, ReceiveShadows: 1, SampleSize: 16}
}

// FormatNotes returns the text of a .srf file for the surfaces of a level, which ParseNotes reads back
// exactly. It also holds what only q3map2's light needs, which is worked out from the level.
func FormatNotes(file *bsp.File, notes []handover.SurfaceNote) []byte {
	usual := defaultNote()
	out := fmt.Appendf(nil, "default\n{\n\tcastShadows %d\n\treceiveShadows %d\n\tsampleSize %g\n",
		usual.CastShadows, usual.ReceiveShadows, usual.SampleSize)
	out = append(appendVector(out, "ambientColor", worldAmbient(file)), "\tlongestCurve 0\n}\n\n"...)
	for i, note := range notes {
		out = appendNote(fmt.Appendf(out, "%d\n{\n", i), note)
		out = append(appendProjection(out, file, &file.Surfaces[i], note), "}\n\n"...)
	}
	return out
}

func appendNote(out []byte, note handover.SurfaceNote) []byte {
	name := note.Shader
	if name == "" || strings.ContainsAny(name, " \t;") || strings.Contains(name, "//") {
		name = `"` + name + `"`
	}
	out = fmt.Appendf(out, "\tshader %s\n", name)
	usual := defaultNote()
	unlessUsual := func(key string, value, usual int) {
		if value != usual {
			out = fmt.Appendf(out, "\t%s %d\n", key, value)
		}
	}
	unlessUsual("parent", note.Parent, usual.Parent)
	unlessUsual("entity", note.Entity, usual.Entity)
	unlessUsual("castShadows", note.CastShadows, usual.CastShadows)
	unlessUsual("receiveShadows", note.ReceiveShadows, usual.ReceiveShadows)
	// q3map2 reads whole sizes only, and skips keys that it does not know.
	whole := math.Ceil(note.SampleSize)
	unlessUsual("sampleSize", int(whole), int(usual.SampleSize))
	if whole != note.SampleSize {
		out = fmt.Appendf(out, "\texactSampleSize %v\n", note.SampleSize)
	}
	if note.Ambient != (geom.Vec{}) {
		out = appendVector(out, "ambientColor", note.Ambient)
	}
	return out
}

func appendVector(out []byte, key string, v geom.Vec) []byte {
	return append(appendCoordinates(fmt.Appendf(out, "\t%s ( ", key), v, 64), ")\n"...)
}

// ParseNotes reads a .srf file, ours or q3map2's, for a level with the given number of surfaces. Its
// error is a *SyntaxError.
func ParseNotes(text []byte, surfaces int) ([]handover.SurfaceNote, error) {
	in := newScanner(text)
	usual := defaultNote()
	notes := make([]handover.SurfaceNote, 0, surfaces)
	for in.more() {
		switch word := in.word(); {
		case strings.EqualFold(word, "default"):
			usual = in.note(usual, surfaces)
			usual.Ambient = geom.Vec{} // light takes the world's from its keys
		case word == strconv.Itoa(len(notes)):
			notes = append(notes, in.note(usual, surfaces))
		default:
			in.unexpected(word, fmt.Sprint("surface ", len(notes)))
		}
	}
	if len(notes) != surfaces {
		in.failf("the file describes %d surfaces, but the .bsp has %d", len(notes), surfaces)
	}
	if in.err != nil {
		return nil, in.err
	}
	return notes, nil
}

// note reads a block in braces, which changes the given values.
func (s *scanner) note(note handover.SurfaceNote, surfaces int) handover.SurfaceNote {
	s.expect("{")
	for {
		switch key := s.word(); strings.ToLower(key) {
		case "}":
			return note
		case "", "{":
			s.unexpected(key, "}")
			return note
		case "shader":
			note.Shader = s.name()
		case "parent":
			note.Parent = s.integer(key, -1, surfaces-1)
		case "entity":
			note.Entity = s.integer(key, -1, math.MaxInt32)
		case "castshadows":
			note.CastShadows = s.integer(key, math.MinInt32, math.MaxInt32)
		case "receiveshadows":
			note.ReceiveShadows = s.integer(key, math.MinInt32, math.MaxInt32)
		case "samplesize", "exactsamplesize":
			note.SampleSize = s.number(64, maxSampleSize)
			if note.SampleSize < 0 {
				s.failf("%s is negative", key)
			}
		case "ambientcolor":
			note.Ambient = s.vector(64, math.MaxFloat32)
		default:
			s.skipLine()
		}
	}
}
