package shader

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a word of a script. As in the engine, only white space separates words, so a brace
// counts only where it stands alone.
type token struct {
	text string
	// start is an offset in the lexer's text.
	start, line int
	// first says that no word comes before it on its line.
	first bool
	// oddLine is the line of a non-ASCII space (see oddSpace) between it and the word before, or 0.
	oddLine int
}

func (t token) isBrace() bool { return t.text == "{" || t.text == "}" }

// lexer splits a script into words. Copy it to look ahead.
type lexer struct {
	text     string
	at, line int
	midLine  bool
	// slashesOnly follows the engine, for which # and ; start no comment.
	slashesOnly bool
	// onComment, unless nil, hears the inside of each block comment and the line that it starts on.
	onComment func(inside string, line int, closed bool)
}

func (l *lexer) next() (token, bool) {
	oddLine := l.skipBlank()
	if l.at == len(l.text) {
		return token{start: l.at, line: l.line}, false
	}
	t := token{start: l.at, line: l.line, first: !l.midLine, oddLine: oddLine}
	l.midLine = true
	if l.text[l.at] == '"' {
		t.text = l.quoted()
		return t, true
	}
	text, end := l.text, l.at
	for end < len(text) && text[end] > ' ' {
		if text[end] < utf8.RuneSelf {
			end++
		} else if size, odd := oddSpace(text[end:]); odd {
			break
		} else {
			end += size
		}
	}
	t.text, l.at = text[l.at:end], end
	return t, true
}

// oddSpace measures the character that starts a text, and reports whether it is a space beyond
// ASCII, or a byte-order mark. An editor shows neither.
func oddSpace(text string) (size int, odd bool) {
	const latin1NoBreak, zeroWidth, byteOrderMark = 0xa0, '\u200b', '\ufeff'
	r, size := utf8.DecodeRuneInString(text)
	return size, unicode.IsSpace(r) || r == zeroWidth || r == byteOrderMark || text[0] == latin1NoBreak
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

// skipBlank passes spaces and comments. It returns the line of the last odd space, or 0.
func (l *lexer) skipBlank() (oddLine int) {
	for l.at < len(l.text) {
		switch c := l.text[l.at]; {
		case c <= ' ':
			l.step()
		case (c == '#' || c == ';') && !l.slashesOnly || c == '/' && strings.HasPrefix(l.text[l.at:], "//"):
			for l.at < len(l.text) && l.text[l.at] != '\n' && l.text[l.at] != '\r' {
				l.at++
			}
		case c == '/' && strings.HasPrefix(l.text[l.at:], "/*"):
			l.skipComment()
		case c < utf8.RuneSelf:
			return oddLine
		default:
			size, odd := oddSpace(l.text[l.at:])
			if !odd {
				return oddLine
			}
			l.at, oddLine = l.at+size, l.line
		}
	}
	return oddLine
}

func (l *lexer) skipComment() {
	l.at += len("/*")
	inside, _, closed := strings.Cut(l.text[l.at:], "*/")
	if l.onComment != nil {
		l.onComment(inside, l.line, closed)
	}
	for range len(inside) {
		l.step()
	}
	l.at = min(l.at+len("*/"), len(l.text))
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
