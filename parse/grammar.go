package parse

import (
	"errors"
	"io"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// entityRule is the grammar of an entity; a file is a run of them. It captures nothing, because
// participle fills Tokens at a fraction of the cost. The lexer has reported each Other.
type entityRule struct {
	Tokens []lexer.Token
	Closed bool `parser:"Open ( Name Value | Body | Other )* @Close"`
}

// vocabulary names the tokens for the grammar.
type vocabulary struct{}

func (vocabulary) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Open": tokenOpen, "Close": tokenClose,
		"Name": tokenName, "Value": tokenValue, "Body": tokenBody, "Other": tokenOther}
}

func (vocabulary) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	data, err := io.ReadAll(r)
	return newLexer(savedtext.Decode(data)), err
}

func newLexer(text string) *mapLexer {
	return &mapLexer{scanner: scanner{text: text, line: 1, entity: -1, brush: -1}}
}

// entities runs the grammar over the whole file. After a fault it goes on at the next entity.
func (l *mapLexer) entities() []Entity {
	parser := participle.MustBuild[entityRule](participle.Lexer(vocabulary{}), participle.UseLookahead(0))
	tokens, _ := lexer.Upgrade(l) // Next never fails.
	entities := make([]Entity, 0, l.entity+1)
	for number := 0; !tokens.Peek().EOF() && len(l.faults) < maxFaults; {
		if tokens.Peek().Type != tokenOpen {
			l.outsideEntity(tokens.Peek())
			skipToEntity(tokens)
			continue
		}
		start := tokens.MakeCheckpoint()
		rule, err := parser.ParseFromLexer(tokens, participle.AllowTrailing(true))
		var unexpected *participle.UnexpectedTokenError
		if errors.As(err, &unexpected) {
			tokens.LoadCheckpoint(start)
			l.brokenEntity(number, tokens, unexpected.Unexpected)
			skipToEntity(tokens)
		} else if len(l.faults) == 0 {
			entities = append(entities, l.entityOf(number, rule.Tokens))
		}
		number++
	}
	return entities
}

func skipToEntity(tokens *lexer.PeekingLexer) {
	for !tokens.Peek().EOF() && tokens.Peek().Type != tokenOpen {
		tokens.Next()
	}
}

func (l *mapLexer) entityOf(number int, tokens []lexer.Token) Entity {
	var count [tokenOther + 1]int
	for i := range tokens {
		count[tokens[i].Type]++
	}
	entity := Entity{Number: number, Line: tokens[0].Pos.Line, Keys: make([]Key, 0, count[tokenName])}
	for i, token := range tokens {
		if token.Type == tokenName {
			entity.Keys = append(entity.Keys, Key{token.Pos.Line, token.Value, tokens[i+1].Value})
		}
	}
	for _, b := range l.bodies[:count[tokenBody]] {
		if b.patch != nil {
			entity.Patches = append(entity.Patches, *b.patch)
		} else {
			entity.Brushes = append(entity.Brushes, b.brush)
		}
	}
	l.bodies = l.bodies[count[tokenBody]:]
	return entity
}

func (l *mapLexer) outsideEntity(token *lexer.Token) {
	if token.Type == tokenOther {
		return
	}
	found := "a brush or patch"
	if token.Type == tokenName {
		found = "the key " + quoted(token.Value)
	}
	l.faults = append(l.faults, fileFault(idSyntax, token.Pos.Line, found+" outside any entity", "{ to start an entity",
		"look above this line for a } too many, or a { too few"))
}

// brokenEntity explains the token at which an entity's rule failed. tokens stands at the entity's start.
func (l *mapLexer) brokenEntity(number int, tokens *lexer.PeekingLexer, at lexer.Token) {
	before := tokens.Next()
	for tokens.Peek().Pos.Offset < at.Pos.Offset {
		before = tokens.Next()
	}
	fault := fileFault(idSyntax, at.Pos.Line, "the start of another entity", "} to end the entity", "add the missing } above this line")
	switch {
	case before.Type == tokenName:
		fault = fileFault(idSyntax, before.Pos.Line, quoted(before.Value)+" alone", "a key and its value on one line",
			"add the value, or take out the quotes inside a value")
	case at.EOF() && l.broken:
		return
	case at.EOF():
		fault.Found, fault.Remedy = endOfFile, remedyCutShort
	}
	fault.Entity = number
	l.faults = append(l.faults, fault)
}
