package parse

import (
	"errors"
	"io"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// entityRule is the grammar of an entity; a file is a run of them. It captures nothing, because participle
// fills Tokens at a fraction of the cost. An Other token is stray text, which the lexer has already
// reported.
type entityRule struct {
	Tokens []lexer.Token
	Closed bool `parser:"Open ( Key | Body | Other )* @Close"`
}

// vocabulary names the tokens for the grammar.
type vocabulary struct{}

func (vocabulary) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Open": tokenOpen, "Close": tokenClose,
		"Key": tokenKey, "Body": tokenBody, "Other": tokenOther}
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
		rule, err := parser.ParseFromLexer(tokens, participle.AllowTrailing(true))
		var unexpected *participle.UnexpectedTokenError
		if errors.As(err, &unexpected) {
			l.unclosedEntity(number, unexpected.Unexpected)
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
		if kind := tokens[i].Type; isRun(kind) {
			count[kind], l.runs = count[kind]+l.runs[0], l.runs[1:]
		}
	}
	keys, bodies := count[tokenKey], count[tokenBody]
	entity := Entity{Number: number, Line: tokens[0].Pos.Line, Keys: l.keys[:keys:keys]}
	for _, b := range l.bodies[:bodies] {
		if b.patch != nil {
			entity.Patches = append(entity.Patches, *b.patch)
			entity.Patches[len(entity.Patches)-1].Number = b.number
			continue
		}
		if entity.Brushes == nil {
			entity.Brushes = make([]Brush, 0, bodies-len(entity.Patches))
		}
		b.brush.Number = b.number
		entity.Brushes = append(entity.Brushes, b.brush)
	}
	l.keys, l.bodies = l.keys[keys:], l.bodies[bodies:]
	return entity
}

func (l *mapLexer) outsideEntity(token *lexer.Token) {
	if token.Type == tokenOther {
		return
	}
	found := "a brush or patch"
	if token.Type == tokenKey {
		found = "the key " + quoted(token.Value)
	}
	l.faults = append(l.faults, fileFault(idSyntax, token.Pos.Line, found+" outside any entity", "{ to start an entity",
		"look above this line for a } too many, or a { too few"))
}

// unclosedEntity explains the token at which an entity's rule failed.
func (l *mapLexer) unclosedEntity(number int, at lexer.Token) {
	fault := fileFault(idSyntax, at.Pos.Line, "the start of another entity", "} to end the entity", "add the missing } above this line")
	if at.EOF() {
		if l.broken {
			return
		}
		fault.Found, fault.Remedy = endOfFile, remedyCutShort
	}
	fault.Entity = number
	l.faults = append(l.faults, fault)
}
