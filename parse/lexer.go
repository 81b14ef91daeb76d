package parse

import "github.com/alecthomas/participle/v2/lexer"

const (
	tokenOpen lexer.TokenType = iota + 1
	tokenClose
	tokenKey
	tokenBody
	tokenOther
)

// mapLexer cuts a file into the tokens of the grammar. A run of keys is one token, and so is a run of brushes
// and patches. They are read here by hand, since a token for each number would cost ten times as much.
type mapLexer struct {
	scanner
	// keys and bodies hold what those tokens stand for, in their order. runs has the length of each run.
	keys   []Key
	bodies []body
	runs   []int
	// ahead holds the bodies that a Reader has found, from the lexer's place on.
	ahead []readBody
	// sides is scratch for one brush, and names holds one copy of each shader's name by its spelling.
	sides []Side
	names map[string]string

	// last is the type of the latest token.
	last       lexer.TokenType
	inEntity   bool
	bodyNumber int
}

// Next implements lexer.Lexer. Faults are gathered, not returned, so that one run finds them all.
func (l *mapLexer) Next() (lexer.Token, error) {
	token := l.next()
	for ; isRun(token.Type) && token.Type == l.last; token = l.next() {
		l.runs[len(l.runs)-1]++
	}
	l.last = token.Type
	if isRun(token.Type) {
		l.runs = append(l.runs, 1)
	}
	return token, nil
}

func isRun(t lexer.TokenType) bool { return t == tokenKey || t == tokenBody }

// next returns a token for each single key or body.
func (l *mapLexer) next() lexer.Token {
	c := l.peek()
	token := lexer.Token{Pos: lexer.Position{Line: l.line}}
	switch {
	case c == 0:
		token.Type = lexer.EOF
	case c == '"':
		token.Type, token.Value = tokenKey, l.key()
	case c == '{':
		l.at++
		token.Type = l.brace(token.Pos.Line)
	case c == '}' && l.inEntity:
		l.at++
		token.Type, l.inEntity = tokenClose, false
	default:
		token.Type = tokenOther
		l.stray(c)
	}
	// After a key or a brush whose entity has lost its {, the next } is no second fault.
	l.inEntity = l.inEntity || token.Type == tokenKey || token.Type == tokenBody
	l.resume()
	return token
}

// key reads a name and its value, and returns the name.
func (l *mapLexer) key() string {
	key := Key{Line: l.line}
	key.Name = l.quotedText()
	if l.peekOnLine() == '"' {
		key.Value = l.quotedText()
	} else {
		l.fail(idSyntax, quoted(key.Name)+" alone", "a key and its value, each in quotes, on one line",
			"add the value, or put it in quotes")
	}
	l.keys = append(l.keys, key)
	return key.Name
}

// brace reads what an opening brace starts. It goes by what follows rather than by depth, so that
// one lost brace makes one fault.
func (l *mapLexer) brace(line int) lexer.TokenType {
	start := l.at
	c := l.peek()
	if c == '"' || c == '{' || !l.inEntity && c != '(' && c|0x20 != 'b' && c|0x20 != 'p' {
		l.entity++
		l.inEntity, l.bodyNumber = true, 0
		return tokenOpen
	}
	l.brush = l.bodyNumber
	b, ready := l.takeReadBody(start, line)
	if !ready {
		b = l.body(line)
	}
	b.number = l.bodyNumber
	l.bodies = append(l.bodies, b)
	l.bodyNumber++
	l.brush = -1
	return tokenBody
}

// stray reports a line that fits nowhere, and passes it.
func (l *mapLexer) stray(c byte) {
	switch {
	case !l.inEntity:
		l.unexpected("{ to start an entity")
	case c == '(':
		l.unexpected("{ to start a brush")
		l.resume()
		l.sidesToBrace(l.line, Classic)
		return
	default:
		l.unexpected("a key and its value, each in quotes, or a brush")
	}
	l.skipLine()
}
