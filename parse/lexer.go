package parse

import "github.com/alecthomas/participle/v2/lexer"

const (
	tokenOpen lexer.TokenType = iota + 1
	tokenClose
	tokenName
	tokenValue
	tokenBody
	tokenOther
)

// mapLexer cuts a file into the tokens of the grammar. A whole brush or patch is one token, read
// here by hand, since a token for each number would cost ten times as much.
type mapLexer struct {
	scanner
	// bodies holds what the body tokens stand for, in their order.
	bodies     []body
	spareSides []Side
	inEntity   bool
	// afterName is set between the name and the value of a key.
	afterName  bool
	bodyNumber int
}

// Next implements lexer.Lexer. Faults are gathered, not returned, so that one run finds them all.
func (l *mapLexer) Next() (lexer.Token, error) {
	isValue := l.afterName && l.peekOnLine() == '"'
	l.afterName = false
	c := l.peek()
	token := lexer.Token{Pos: lexer.Position{Offset: l.at, Line: l.line}}
	switch {
	case c == 0:
		token.Type = lexer.EOF
	case isValue:
		token.Type, token.Value = tokenValue, l.quotedText()
	case c == '"':
		token.Type, token.Value = tokenName, l.quotedText()
		l.afterName = true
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
	l.inEntity = l.inEntity || token.Type == tokenName || token.Type == tokenBody
	l.resume()
	return token, nil
}

// brace reads what an opening brace starts. It goes by what follows rather than by depth, so that
// one lost brace makes one fault.
func (l *mapLexer) brace(line int) lexer.TokenType {
	c := l.peek()
	if c == '"' || c == '{' || !l.inEntity && c != '(' && c|0x20 != 'b' && c|0x20 != 'p' {
		l.entity++
		l.inEntity, l.bodyNumber = true, 0
		return tokenOpen
	}
	l.brush = l.bodyNumber
	l.bodies = append(l.bodies, l.body(line))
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
