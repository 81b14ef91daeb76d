package parse

import "strings"

// quotedText reads the name or the value of a key, from its opening quote.
//
// The format has no escapes, and a path may end with a backslash; yet some editors write a quote
// as \". That pair closes the text only if it is the last quote on its line.
func (s *scanner) quotedText() string {
	rest := s.text[s.at+1:]
	end := quoteOrLineEnd(rest)
	first := end
	for end > 0 && isQuoteAt(rest, end) && rest[end-1] == '\\' {
		next := end + 1 + quoteOrLineEnd(rest[end+1:])
		if !isQuoteAt(rest, next) {
			break
		}
		end = next
	}
	if !isQuoteAt(rest, end) {
		return s.textOverLines()
	}
	text := rest[:end]
	if end != first {
		s.warn(idQuote, `\" in `+quoted(text), "no quote inside a key or value, as the game cannot read one",
			"it is written as ': use that in the map too")
		text = strings.ReplaceAll(text, `\"`, "'")
	}
	s.at += end + len(`""`)
	return text
}

func quoteOrLineEnd(text string) int {
	i := 0
	for i < len(text) && text[i] != '"' && text[i] != '\n' && text[i] != '\r' {
		i++
	}
	return i
}

func isQuoteAt(text string, i int) bool { return i < len(text) && text[i] == '"' }

// textOverLines reads a text whose first line has no closing quote. If the next quote ends its
// line, the text holds line breaks; otherwise that quote opens something else, and ours is lost.
func (s *scanner) textOverLines() string {
	text, after, closed := strings.Cut(s.text[s.at+1:], `"`)
	after = strings.TrimLeft(after, " \t")
	if closed && after != "" && after[0] < ' ' {
		s.pass(len(text) + len(`""`))
		return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	s.fail(idSyntax, "the end of the line", "a closing quote", remedyByHand)
	s.skipLine()
	return ""
}
