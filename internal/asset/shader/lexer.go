package shader

import "strings"

// token is a word of a script. As in the engine, only white space separates words, so a brace
// counts only where it stands alone.
type token struct {
	text string
	// start is an offset in the lexer's text.
	start, line int
	// first says that no word comes before it on its line.
	first bool
}

func (t token) isBrace() bool { return t.text == "{" || t.text == "}" }

// lexer splits a script into words. Copy it to look ahead.
type lexer struct {
	text     string
	at, line int
	midLine  bool
}

func (l *lexer) next() (token, bool) {
	l.skipBlank()
	if l.at == len(l.text) {
		return token{start: l.at, line: l.line}, false
	}
	t := token{start: l.at, line: l.line, first: !l.midLine}
	l.midLine = true
	if l.text[l.at] == '"' {
		t.text = l.quoted()
		return t, true
	}
	text, end := l.text, l.at
	for end < len(text) && text[end] > ' ' {
		end++
	}
	t.text, l.at = text[l.at:end], end
	return t, true
}

// quoted reads up to the closing quote, or to the end of the line if there is none.
func (l *lexer) quoted() string {
	rest := l.text[l.at+1:]
	end := strings.IndexAny(rest, "\"\r\n")
	if end < 0 {
		end = len(rest)
	}
	l.at += 1 + end
	if strings.HasPrefix(rest[end:], `"`) {
		l.at++
	}
	return rest[:end]
}

func (l lexer) peek() token {
	t, _ := l.next()
	return t
}

func (l *lexer) skipBlank() {
	for l.at < len(l.text) {
		switch c := l.text[l.at]; {
		case c <= ' ':
			l.step()
		case c == '#' || c == ';' || c == '/' && strings.HasPrefix(l.text[l.at:], "//"):
			for l.at < len(l.text) && l.text[l.at] != '\n' && l.text[l.at] != '\r' {
				l.at++
			}
		case c == '/' && strings.HasPrefix(l.text[l.at:], "/*"):
			l.at += len("/*")
			for l.at < len(l.text) && !strings.HasPrefix(l.text[l.at:], "*/") {
				l.step()
			}
			l.at = min(l.at+len("*/"), len(l.text))
		default:
			return
		}
	}
}

// step passes one byte. A line ends with LF, CRLF or CR.
func (l *lexer) step() {
	c := l.text[l.at]
	l.at++
	if c == '\n' || c == '\r' && !strings.HasPrefix(l.text[l.at:], "\n") {
		l.line++
		l.midLine = false
	}
}

// Words returns the words of a list such as shaderlist.txt, without its comments.
func Words(text string) []string {
	var words []string
	l := lexer{text: text}
	for t, ok := l.next(); ok; t, ok = l.next() {
		words = append(words, t.text)
	}
	return words
}
