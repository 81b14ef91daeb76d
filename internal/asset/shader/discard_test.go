package shader

import (
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/game"
)

func TestShadersThatTheEngineDiscards(t *testing.T) {
	const stage = "{|map a|}|"
	for _, c := range []struct {
		game, body string
		// line is that of the warning, or 0 for none.
		line int
	}{
		{"quake3", "qer_trans 1 x|q3map_sun 1 1 1 1 1 1|nopicmip cull none|{|map a blendFunc GL_ONE GL_ONE|rgbGen const ( 1 1 1 )|}", 0},
		{"quake3", "cull none|nofog", 4},
		{"quake3", "polygonOffset 1", 3},
		{"quake3", "# a remark", 3},
		{"quake3", "{|map a|alphaTest 0.5|}", 5},
		{"quake3", "{|map a|q3map_noclip|}", 5},
		{"quake3", "surfaceparm nodraw|nofog", 0},
		{"quake3", "q3map_baseShader t/base", 0},
		{"quake3", strings.Repeat(stage, 8), 0},
		{"quake3", strings.Repeat(stage, 9), 27},
		{"unvanquished", "nofog|" + strings.Repeat(stage, 15), 0},
		{"unvanquished", strings.Repeat(stage, 16), 48},
		{"xonotic", "nofog|" + strings.Repeat(stage, 16), 0},
	} {
		profile, _ := game.Lookup(c.game)
		catalog := NewCatalog(profile)
		catalog.Add(Scan("a.shader", strings.ReplaceAll("t/a|{|"+c.body+"|}|t/base|{|nofog|}", "|", "\n")))
		line := 0
		for _, finding := range catalog.Read("t/a").Findings {
			if finding.ID == "shader-discarded" {
				line = finding.Line
			}
		}
		if line != c.line {
			t.Errorf("%s, %q: the warning is at line %d, want %d", c.game, c.body, line, c.line)
		}
	}
}
