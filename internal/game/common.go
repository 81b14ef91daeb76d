package game

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// CommonParms returns the surfaceparms of a built-in shader, such as "textures/common/caulk". These
// shaders stand in where the game's scripts lack the name, so a map compiles without game data.
// The name is in lower case.
func (p *Profile) CommonParms(name string) (parms []string, ok bool) {
	folder, tool := path.Split(name)
	var list string
	switch {
	case folder == "textures/system/" && p.Format == bsp.RBSP:
		list = ravenTools()[tool]
	case folder != "textures/common/":
	case p.Engine == IORTCW || p.Engine == ETLegacy:
		list = cmp.Or(wolfTools()[tool], commonShaders()[tool])
	default:
		list = commonShaders()[tool]
	}
	// A game that lacks a parm, as Raven's lack clusterportal, has the shader without it.
	parms = slices.DeleteFunc(strings.Fields(list), func(parm string) bool {
		_, known := p.Parms[parm]
		return !known
	})
	if p.Format == bsp.RBSP && folder == "textures/common/" && slices.Contains(parms, "trans") {
		parms = append(parms, "nonopaque")
	}
	return parms, list != ""
}

// Tool returns the name in a map of the game's counterpart of one of Quake III's tool shaders, such as "caulk".
func (p *Profile) Tool(name string) string {
	switch {
	case name == "weapclip" && p.Format == bsp.RBSP:
		return "system/physics_clip"
	case p.Format == bsp.RBSP:
		return "system/" + name
	case name == "weapclip" && (p.Engine == IORTCW || p.Engine == ETLegacy):
		return "common/clipweap"
	}
	return "common/" + name
}

func commonShaders() map[string]string {
	const (
		caulk  = "nodraw nolightmap nomarks"
		ghost  = "nodraw nonsolid trans nomarks"
		clip   = "nodraw nolightmap nonsolid nomarks noimpact playerclip"
		shield = "nodraw trans nomarks"
		split  = "nodraw nonsolid structural trans"
	)
	return map[string]string{
		"antiportal":     split + " antiportal",
		"areaportal":     split + " nolightmap nomarks areaportal",
		"botclip":        ghost + " nolightmap noimpact botclip",
		"caulk":          caulk,
		"clip":           clip,
		"clusterportal":  ghost + " clusterportal",
		"cushion":        shield + " nodamage",
		"donotenter":     ghost + " donotenter",
		"full_clip":      "nodraw playerclip",
		"hint":           split + " noimpact hint",
		"hintskip":       split + " noimpact skip",
		"ladder":         clip + " ladder",
		"ladderclip":     clip + " ladder",
		"lavacaulk":      ghost + " lava",
		"lightgrid":      ghost + " nolightmap detail lightgrid",
		"metalclip":      clip + " trans metalsteps",
		"missileclip":    shield + " nodamage playerclip",
		"monsterclip":    ghost + " nolightmap noimpact monsterclip",
		"nodraw":         ghost,
		"nodrawnonsolid": "nodraw nonsolid",
		"nodrop":         ghost + " nolightmap nodrop",
		"noimpact":       shield + " nolightmap noimpact",
		"origin":         "nodraw nonsolid origin",
		"playerclip":     clip,
		"skip":           split + " noimpact skip",
		"slick":          shield + " slick",
		"slimecaulk":     ghost + " slime",
		"trigger":        "nodraw",
		"watercaulk":     ghost + " water",
		"waternodraw":    ghost + " water",
		"slimenodraw":    ghost + " slime",
		"lavanodraw":     ghost + " lava",
		"weapclip":       shield,
	}
}
