package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A cause is why a surface has no room for a style. The zero value is for one that would not have shown it.
type cause struct{ reason, remedy string }

// roomForStyles returns how many styles a surface can show, and why it can show no more.
func (p *packer) roomForStyles(s *level.Surface, lightmapped bool) (int, cause) {
	engine, native := p.Assets.Game().Engine, p.File.Format.HasStyles()
	full := cause{"three stronger styles fall there", "give the lights near it fewer different styles and targetnames, or cut the surface into smaller ones"}
	switch {
	case native && (!lightmapped || engine != game.OpenJK):
		return mostStyles, full
	case !lightmapped && showsVertexLight(s.Drawn):
		return 0, cause{"it is lit by its vertices, which hold only steady light in this format", "give it a lightmap, or move the light away"}
	case !lightmapped:
		return 0, cause{}
	}
	switch room, marked := s.Drawn.StyleRoom(engine); {
	case !native && !marked && !s.Drawn.ShowsLightmap():
		return 0, cause{}
	case !native && !marked:
		return 0, cause{"its script has no q3map_styleMarker", "put that directive after the $lightmap stage, and before the stage that multiplies by the texture"}
	case room < mostStyles:
		return room, cause{"its shader has no stage to spare", "remove a stage from the shader"}
	}
	return mostStyles, full
}

func showsVertexLight(s *shader.Shader) bool {
	byVertex := func(stage shader.Stage) bool { return strings.Contains(stage.RGBGen, "vertex") }
	return s.Text == "" || s.ImplicitImage != "" || slices.ContainsFunc(s.Stages, byVertex)
}

// A loss is the surfaces of one shader that do without one style, for one cause.
type loss struct {
	shader *shader.Shader
	style  uint8
	cause
	count int
	// worst is the surface on which the light would have been brightest, at level peak.
	worst *level.Surface
	peak  float32
}

type losses []loss

func (all *losses) add(s *level.Surface, light styledLight, why cause) {
	if why == (cause{}) || light.Peak < tuning.LostStyleLevels {
		return
	}
	at := slices.IndexFunc(*all, func(l loss) bool { return l.shader == s.Drawn && l.style == light.Style && l.cause == why })
	if at < 0 {
		at, *all = len(*all), append(*all, loss{shader: s.Drawn, style: light.Style, cause: why})
	}
	l := &(*all)[at]
	l.count++
	if light.Peak > l.peak {
		l.worst, l.peak = s, light.Peak
	}
}

func (all *losses) report(log *diag.Log) {
	for _, l := range *all {
		others := ""
		if l.count > 1 {
			others = fmt.Sprintf("; so do %d more of its surfaces", l.count-1)
		}
		log.Warnf("light-style", diag.Place{}.At(l.worst.Bounds().Center().Array()), l.remedy,
			"a surface of %s loses the light of style %d, because %s%s", l.shader.Name, l.style, l.reason, others)
	}
}
