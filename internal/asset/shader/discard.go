package shader

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// The most stages that ioquake3 and Dæmon take. DarkPlaces ignores those past its limit.
const (
	quake3Stages = 8
	daemonStages = 15
)

func mostStages(engine game.Engine) int {
	if engine == game.Daemon {
		return daemonStages
	}
	return quake3Stages
}

// restOfLine stands for the arguments of a keyword that takes its whole line, or a number of words that varies.
const restOfLine = -1

// quake3Keywords gives the number of arguments of each keyword that either renderer of ioquake3 reads, outside
// the stages or inside one.
func quake3Keywords(inStage bool) map[string]int {
	groups := map[int]string{
		0:          "nomipmaps nopicmip polygonoffset entitymergable portal",
		1:          "surfaceparm clamptime light cull sort",
		3:          "skyparms",
		restOfLine: "deformvertexes tesssize fogparms q3gl2_sun q3gl2_tonemap",
	}
	if inStage {
		groups = map[int]string{
			0:          "detail depthwrite",
			1:          "map clampmap videomap alphafunc depthfunc stage specularreflectance specularexponent gloss roughness parallaxdepth",
			restOfLine: "animmap blendfunc rgbgen alphagen texgen tcgen tcmod normalscale specularscale",
		}
	}
	counts := map[string]int{}
	for count, words := range groups {
		for word := range strings.FieldsSeq(words) {
			counts[word] = count
		}
	}
	return counts
}

// warnIfDiscarded reports a definition that the game's engine will throw away whole.
func (c *Catalog) warnIfDiscarded(s *Shader, d *Definition) {
	if c.game.Engine == game.DarkPlaces || c.game.Engine == game.Qfusion || s.Compile.Has(game.NoDraw) && !s.Compile.Has(game.Fog) {
		return
	}
	if at, reason, remedy := c.refusal(d); reason != "" {
		s.Findings = append(s.Findings, diag.Message{
			ID: "shader-discarded", Severity: diag.Warning, Place: diag.Line(d.Script.File, at.line), Remedy: remedy,
			Text: fmt.Sprintf("%s discards the whole shader %s, and draws its default image instead, because %s", c.game.Engine, d.Name, reason),
		})
	}
}

// refusal reads a definition as the engine does, and returns the first word at which that gives up.
func (c *Catalog) refusal(d *Definition) (at token, reason, remedy string) {
	most := mostStages(c.game.Engine)
	l := lexer{text: d.Text, line: d.Line, slashesOnly: true}
	depth, stages, arguments := 0, 0, 0
	for t, ok := l.next(); ok; t, ok = l.next() {
		switch {
		case t.text == "{":
			depth, arguments = depth+1, 0
			if depth == 2 {
				stages++
			}
			if stages > most {
				return t, fmt.Sprintf("it has more than %d stages", most), "remove a stage, or merge two images"
			}
		case t.text == "}":
			depth, arguments = depth-1, 0
		case depth == 0 || c.game.Engine == game.Daemon:
		case arguments != 0 && !t.first:
			arguments--
		default:
			var known bool
			arguments, known = c.engineArguments(strings.ToLower(t.text), depth > 1)
			if !known {
				return t, fmt.Sprintf("it does not know the word %.64q there", t.text),
					"remove the word, or choose the right game with --game"
			}
		}
	}
	return token{}, "", ""
}

func (c *Catalog) engineArguments(keyword string, inStage bool) (count int, known bool) {
	keywords := c.generalKeywords
	if inStage {
		keywords = c.stageKeywords
	}
	if count, known = keywords[keyword]; known {
		return count, true
	}
	forTools := !inStage && (strings.HasPrefix(keyword, "qer") || strings.HasPrefix(keyword, "q3map"))
	forSprites := inStage && c.game.Engine == game.OpenJK && strings.HasPrefix(keyword, "ss")
	return restOfLine, forTools || forSprites || slices.Contains(c.game.ShaderKeywords, keyword)
}
