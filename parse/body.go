package parse

import (
	"fmt"
	"strings"
)

// body is a brush or a patch: what stands between braces within an entity.
type body struct {
	brush Brush
	patch *Patch
	// number is the Number that the brush or patch gets in its entity.
	number int
}

// body reads a brush or a patch whose opening brace, on that line, has been taken.
func (l *mapLexer) body(line int) body {
	if c := l.peek(); c == '(' || c == '}' || c == 0 {
		return body{brush: l.sidesToBrace(line, Classic)}
	}
	keyword, _, _ := strings.Cut(l.word(), "{")
	var b body
	switch strings.ToLower(keyword) {
	case "brushdef":
		l.at += len(keyword)
		l.expect('{', "after brushDef")
		b.brush = l.sidesToBrace(line, Primitives)
	case "patchdef2":
		l.at += len(keyword)
		b.patch = l.patch(line)
	case "brushdef2", "brushdef3":
		l.stop(idForeign, keyword+", a Doom 3 or Quake 4 brush", expectedQuake3, remedyConvert)
	case "patchdef3", "patchdef2ws", "patchdef3ws", "patchterraindef3", "terraindef", "mesh", "curve":
		l.fail(idForeign, keyword+", a kind of surface from another game", "patchDef2", "build it again as an ordinary patch")
	default:
		return body{brush: l.sidesToBrace(line, Classic)}
	}
	l.skipQuoted()
	l.expect('}', "to end the brush or patch")
	if l.broken {
		l.skipBraces()
	}
	return b
}

// skipBraces leaves a broken patch, by way of its two closing braces.
func (l *mapLexer) skipBraces() {
	for c := l.peek(); c != 0 && c != '}'; c = l.peek() {
		l.skipLine()
	}
	l.resume()
	l.take('}')
	l.take('}')
}

// skipQuoted passes the keys that old versions of Radiant keep in a brush, for grouping.
func (s *scanner) skipQuoted() {
	for !s.broken && s.peek() == '"' {
		s.quotedText()
	}
}

// sidesToBrace reads sides up to and with a closing brace. A bad side costs only its line.
func (l *mapLexer) sidesToBrace(line int, syntax Syntax) Brush {
	brush := Brush{Line: line, Syntax: syntax, Sides: l.sides[:0]}
	for l.moreSides(syntax) {
		brush.Sides = append(brush.Sides, Side{Line: l.line})
		start := l.at
		l.side(&brush)
		if l.broken && l.at < len(l.text) {
			l.blameShortLine(start, brush.Sides[len(brush.Sides)-1].Line)
			l.skipLine()
			l.resume()
		}
		if len(brush.Sides) > maxSidesOfBrush {
			l.stop(idLimit, "too many sides in one brush", fmt.Sprint("at most ", maxSidesOfBrush), "split the brush")
		}
	}
	l.sides, brush.Sides = brush.Sides, make([]Side, len(brush.Sides))
	copy(brush.Sides, l.sides)
	return brush
}

func (l *mapLexer) moreSides(syntax Syntax) bool {
	if syntax == Primitives {
		l.skipQuoted()
	}
	if l.broken || l.take('}') {
		return false
	}
	if c := l.peek(); c == 0 || c == '{' || c == '"' {
		l.unexpected("another side, or } to end the brush")
		l.resume()
		return false
	}
	return true
}

// blameShortLine handles a side with too few values. Reading it runs on into the next line and fails
// there, so the fault is moved back to the line of the side.
func (l *mapLexer) blameShortLine(start, line int) {
	if fault := &l.faults[len(l.faults)-1]; fault.Line > line && fault.ID == idSyntax {
		fault.Line, fault.Found = line, "the end of the line"
		l.at, l.line = start, line
	}
}

// side reads the last side of a brush. The first one tells classic from Valve 220.
func (l *mapLexer) side(brush *Brush) {
	side := &brush.Sides[len(brush.Sides)-1]
	for i := range side.Points {
		l.expect('(', "to start one of the side's three points")
		l.numbers(side.Points[i][:])
		l.expect(')', "after a point's three numbers")
	}
	if brush.Syntax == Primitives {
		l.matrix(&side.Texture.Matrix)
	}
	if !l.broken && l.peekOnLine() == 0 {
		l.peek()
	}
	side.Shader = l.shader()
	if brush.Syntax == Classic && len(brush.Sides) == 1 && !l.broken && l.peek() == '[' {
		brush.Syntax = Valve220
	}
	if brush.Syntax != Primitives {
		l.placing(&side.Texture, brush.Syntax)
	}
	for i := 0; i < len(side.Flags) && !l.broken && startsNumber(l.peekOnLine()); i++ {
		side.Flags[i] = l.flag()
	}
}

func startsNumber(c byte) bool { return c-'0' <= 9 || c == '-' || c == '+' }

func (s *scanner) matrix(rows *[2][3]float64) {
	s.expect('(', "to start the texture matrix")
	for i := range rows {
		s.expect('(', "to start a row of the texture matrix")
		s.textureNumbers(rows[i][:])
		s.expect(')', "after the row's three numbers")
	}
	s.expect(')', "to end the texture matrix")
}

func (s *scanner) placing(texture *Texture, syntax Syntax) {
	if syntax == Valve220 {
		for i := range texture.Axes {
			s.expect('[', "to start a texture axis, as on the brush's first side")
			s.textureNumbers(texture.Axes[i][:])
			s.textureNumbers(texture.Offset[i : i+1])
			s.expect(']', "after the axis and its offset")
		}
	} else {
		s.textureNumbers(texture.Offset[:])
	}
	var rotation [1]float64
	s.textureNumbers(rotation[:])
	texture.Rotation = rotation[0]
	for i := range texture.Scale {
		texture.Scale[i] = s.textureScale()
	}
}

// shader reads a name, which may be quoted and may start with any sign, such as { or #.
func (l *mapLexer) shader() string {
	if l.broken {
		return ""
	}
	name := l.word()
	switch {
	case name == "" || name == "(" || name == "}":
		l.unexpected("a texture name")
	case name[0] == '"':
		name = l.quotedName()
	case strings.Contains(name, `"`):
		l.unexpected("a texture name with no quote in it")
	default:
		l.at += len(name)
	}
	return l.shaderNamed(name)
}

// shaderNamed returns a copy of the name, so that a brush does not keep the whole file's text in memory.
func (l *mapLexer) shaderNamed(spelling string) string {
	name, known := l.names[spelling]
	if !known {
		if l.names == nil {
			l.names = map[string]string{}
		}
		name = strings.Clone(strings.ReplaceAll(spelling, `\`, "/"))
		l.names[spelling] = name
	}
	return name
}

func (s *scanner) quotedName() string {
	rest := s.text[s.at+1:]
	end := strings.IndexAny(rest, "\"\r\n")
	if end < 0 || rest[end] != '"' {
		s.unexpected("a closing quote after the texture name")
		return ""
	}
	s.at += end + len(`""`)
	return rest[:end]
}

func (l *mapLexer) patch(line int) *Patch {
	patch := &Patch{Line: line}
	l.expect('{', "after patchDef2")
	l.peek()
	patch.Shader = l.shader()
	l.patchSize(patch)
	if l.broken {
		return patch
	}
	patch.Points = make([]ControlPoint, patch.Width*patch.Height)
	l.expect('(', "to start the patch's points")
	for i := range patch.Width {
		l.expect('(', "to start another row, as the patch's size says")
		for j := range patch.Height {
			point := &patch.Points[j*patch.Width+i]
			l.expect('(', "to start another point, as the patch's size says")
			l.numbers(point.Position[:])
			l.textureNumbers(point.ST[:])
			l.expect(')', "after a point's five numbers")
		}
		l.expect(')', "to end the row, as the patch's size says")
	}
	l.expect(')', "to end the points, as the patch's size says")
	l.skipQuoted()
	l.expect('}', "to end patchDef2")
	return patch
}

func (s *scanner) patchSize(patch *Patch) {
	s.expect('(', "to start the patch's size")
	width, height := s.number(), s.number()
	for range 3 {
		if !s.broken && s.peek() != ')' {
			s.flag()
		}
	}
	s.expect(')', "after the patch's size")
	patch.Width, patch.Height = int(width), int(height)
	if !isPatchSide(patch.Width) || !isPatchSide(patch.Height) || float64(patch.Width) != width || float64(patch.Height) != height {
		s.fail(idPatchSize, fmt.Sprintf("a patch of %v by %v points", width, height),
			fmt.Sprint("odd sizes from 3 to ", maxPatchSide), "split the patch, or build it again")
	}
}

func isPatchSide(n int) bool { return n >= 3 && n <= maxPatchSide && n%2 == 1 }
