package game

import "strings"

// CommonParms returns the surfaceparms of a built-in shader, such as "textures/common/caulk". These
// shaders stand in where the game's scripts lack the name, so a map compiles without game data.
// The name is in lower case.
func CommonParms(name string) (parms []string, ok bool) {
	tool, ok := strings.CutPrefix(name, "textures/common/")
	if !ok {
		return nil, false
	}
	list, ok := commonShaders()[tool]
	return strings.Fields(list), ok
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
