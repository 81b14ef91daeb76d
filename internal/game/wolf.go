package game

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// wolfenstein has the limits of iortcw, and of its two programs the lower.
func wolfenstein() *Profile {
	p := family("wolf", "main")
	p.Format, p.Engine = bsp.IBSP47, IORTCW
	p.Aliases, p.HomeFolders = []string{"rtcw"}, []string{".wolf", "RTCW"}
	p.Programs = []string{"iowolfmp", "ioWolfMP"}
	p.Signs = []string{"mp_pak*.pk3", "sp_pak*.pk3"}
	p.StockArchives = append([]string{"pak0.pk3", "mp_bin.pk3"}, p.Signs...)
	p.ShaderKeywords = strings.Fields(`allowcompress nocompress nofog fogvars skyfogvars waterfogvars sunshader lightgridmulamb
		lightgridmuldir picmip2 map16 map32 mapcomp mapnocomp animmapcomp animmapnocomp fog`)
	p.Limits.Shaders, p.Limits.EntityBytes, p.Limits.HunkMegs = 2048, 2048, 0
	p.Light.WolfLights = true
	p.Bots = Bots{AAS: 8, Instead: "version 8, which the game's own bspc writes"}

	parms := p.Parms
	parms["clipmissile"], parms["clipshot"] = volume(0x80, Detail|SeeThrough), volume(0x2000, Detail|SeeThrough)
	parms["ai_nosight"] = volume(0x1000, SeeThrough)
	for name, same := range map[string]string{
		"slag": "slime", "ai_nopass": "donotenter", "ai_nopasslarge": "botclip", "donotenterlarge": "botclip",
		"metal": "metalsteps", "ceramic": "flesh",
	} {
		parms[name] = parms[same]
	}
	const surfaces = `woodsteps grasssteps gravelsteps glass snowsteps roofsteps rubble carpetsteps
		monsterslick monsterslickwest monsterslicknorth monsterslickeast monsterslicksouth`
	for i, name := range strings.Fields(surfaces) {
		parm := surface(0x40000<<i, 0)
		if strings.HasPrefix(name, "monsterslick") {
			parm.Set.Compile = SeeThrough
		}
		parms[name] = parm
		p.BevelFlags |= parm.Set.Surface
	}
	return p
}

// enemyTerritory has the limits of ET: Legacy, but for those of a surface, which the original game also has to draw.
func enemyTerritory() *Profile {
	p := wolfenstein()
	p.Name, p.BaseFolder, p.Engine = "et", "etmain", ETLegacy
	p.Aliases, p.HomeFolders = []string{"wolfet"}, []string{".etwolf", ".etlegacy", "ETLegacy"}
	p.Programs = []string{"etl"}
	p.Signs, p.StockArchives = nil, []string{"pak[0-2].pk3", "mp_bin.pk3"}
	p.ShaderKeywords = append(p.ShaderKeywords, "distancecull", "lightmap", "nomipmap", "implicitmap", "implicitmask", "implicitblend")
	p.Parms["landmine"], p.Parms["splash"] = surface(0x80000000, 0), p.Parms["ceramic"]
	limits := &p.Limits
	limits.PlanarVertices, limits.SoupVertices, limits.Indices = 1024, 1024, 6144
	limits.Shaders, limits.LightmapPages = 16384, 256
	p.Light.ExternalPages, p.Bots = true, Bots{Instead: "the waypoint files of Omni-bot"}
	return p
}

// wolfTools returns the tool shaders that Wolfenstein's games have besides Quake III's.
func wolfTools() map[string]string {
	const ghost, shield = "nodraw nonsolid trans nomarks", "nodraw trans nomarks"
	return map[string]string{
		"ai_nopass":      ghost + " ai_nopass",
		"ai_nopasslarge": ghost + " ai_nopasslarge",
		"ai_nosight":     ghost + " ai_nosight",
		"clip_metal":     shield + " clipmissile playerclip metalsteps",
		"clipfull":       "nodraw trans playerclip",
		"clipmissile":    shield + " clipmissile playerclip",
		"clipmonster":    ghost + " monsterclip",
		"clipshot":       ghost + " clipshot",
		"clipweap":       shield,
		"clipweap_metal": shield + " metalsteps",
		"clipweap_wood":  shield + " woodsteps",
		"nodrawwater":    "nodraw nonsolid trans water",
	}
}
