package parse

import (
	"math"
	"strconv"
	"strings"
)

// number reads a decimal number.
func (s *scanner) number() float64 {
	if x, done := s.shortNumber(); done {
		return x
	}
	return s.anyNumber()
}

// shortNumber reads what shortDecimal can, or gives 0 after a fault. If it is not done, the next word is another kind.
func (s *scanner) shortNumber() (x float64, done bool) {
	if s.broken {
		return 0, true
	}
	s.peek()
	x, length := shortDecimal(s.text[s.at:])
	s.at += length
	return x, length > 0
}

func (s *scanner) numbers(into []float64) {
	for i := range into {
		into[i] = s.number()
	}
}

// textureNumbers is numbers for a texture's placing, where editors that have divided by zero write
// "nan" or "1.#INF". The geometry is still good, so those read as 0.
func (s *scanner) textureNumbers(into []float64) {
	for i := range into {
		switch x, done := s.shortNumber(); {
		case done:
			into[i] = x
		case isNotANumber(s.word()):
			s.warn(idNotANumber, quoted(s.word()), "a number to place the texture", "it is read as 0: align the texture again")
			s.at += len(s.word())
		default:
			into[i] = s.anyNumber()
		}
	}
}

// textureScale may pass maxMagnitude, as it only divides. Editors write such scales where a texture lock
// has turned a texture edge-on to its face.
func (s *scanner) textureScale() float64 {
	if x, done := s.shortNumber(); done {
		return x
	}
	if x, ok := decimal(s.numberText()); ok && math.Abs(x) <= math.MaxFloat32 {
		s.at += len(s.numberText())
		return x
	}
	var scale [1]float64
	s.textureNumbers(scale[:])
	return scale[0]
}

func isNotANumber(word string) bool {
	word = strings.ToLower(strings.TrimLeft(word, "+-"))
	return word == "inf" || word == "nan" || strings.HasPrefix(word, "nan(") || strings.HasPrefix(word, "1.#")
}

// shortDecimal reads the numbers that make up nearly all of a map, and returns a length of 0 for
// any other. The digits and the power of ten are both exact, so one division rounds correctly.
func shortDecimal(text string) (x float64, length int) {
	const exactDigits = 15
	i := 0
	if text != "" && text[0] == '-' {
		i++
	}
	start := i
	var digits int64
	for ; i < len(text) && text[i]-'0' <= 9; i++ {
		digits = digits*10 + int64(text[i]-'0')
	}
	count := i - start
	x = float64(digits)
	if i < len(text) && text[i] == '.' {
		power := int64(1)
		for i++; i < len(text) && text[i]-'0' <= 9; i++ {
			digits = digits*10 + int64(text[i]-'0')
			power *= 10
			count++
		}
		x = float64(digits) / float64(power)
	}
	if count == 0 || count > exactDigits || x > maxMagnitude || i < len(text) && !endsNumber(text[i]) {
		return 0, 0
	}
	if start > 0 {
		x = -x
	}
	return x, i
}

func endsNumber(c byte) bool { return c <= ' ' || c == ')' || c == ']' || c == '}' }

// numberText returns what should be a number, and does not move.
func (s *scanner) numberText() string {
	end := s.at
	for end < len(s.text) && !endsNumber(s.text[end]) && !strings.HasPrefix(s.text[end:], "//") {
		end++
	}
	return s.text[s.at:end]
}

// anyNumber is the slow, general form of shortDecimal. It also reports why a word is not a number.
func (s *scanner) anyNumber() float64 {
	text := s.numberText()
	x, ok := decimal(text)
	_, okWithPoint := decimal(strings.Replace(text, ",", ".", 1))
	switch {
	case ok && math.Abs(x) <= maxMagnitude:
		s.at += len(text)
		return x
	case ok:
		s.fail(idLimit, quoted(text), "a number within ±1e9", "delete the brush or patch, and build it again")
	case okWithPoint && !strings.HasSuffix(text, ","):
		s.fail(idDecimalComma, quoted(text)+", with a decimal comma", "a number with a decimal point",
			"replace the comma with a point, and run the program that wrote the map in an English or C locale")
	default:
		s.unexpected("a number")
	}
	return 0
}

func decimal(text string) (float64, bool) {
	// ParseFloat alone would also take hexadecimal, "inf" and "nan".
	if strings.Trim(text, "0123456789+-.eE") != "" || strings.ContainsAny(text, "xX_") {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil || math.IsInf(x, 0)
}

// flag reads a 32-bit integer, which editors write signed or unsigned, and some with ".0".
func (s *scanner) flag() uint32 {
	if x, length := shortDecimal(s.text[s.at:]); length > 0 && x >= 0 && x == math.Trunc(x) {
		s.at += length
		return uint32(x)
	}
	text := s.numberText()
	x, ok := decimal(text)
	if !ok || x != math.Trunc(x) || x < math.MinInt32 || x > math.MaxUint32 {
		s.unexpected("a whole number for the side's flags")
		return 0
	}
	s.at += len(text)
	return uint32(int64(x))
}
