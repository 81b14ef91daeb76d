package game

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// The contents of Raven's games that Quake III lacks.
const (
	ravenShotClip bsp.Contents = 0x80
	ravenTerrain  bsp.Contents = 0x1000
	ravenLadder   bsp.Contents = 0x2000
	ravenAbseil   bsp.Contents = 0x4000
	// ravenOpaque blocks the sight of the game's characters. A shader has it unless a parm clears it.
	ravenOpaque  bsp.Contents = 0x8000
	ravenOutside bsp.Contents = 0x10000
)

// ravenMaterial holds the number of a surface's material. That of the first in ravenMaterials is 0.
const (
	ravenMaterial  bsp.SurfaceFlags = 0x1f
	ravenMaterials                  = `none solidwood hollowwood solidmetal hollowmetal shortgrass longgrass dirt sand gravel glass
		concrete marble water snow ice flesh mud bpglass dryleaves greenleaves fabric canvas rock rubber plastic tiles carpet
		plaster shatterglass armor computer`
)

// raven returns what Raven's three games share. The limits are those of OpenJK.
func raven(name string) *Profile {
	p := family(name, "base")
	p.Format, p.Engine, p.ShaderFolder, p.FlareShader = bsp.RBSP, OpenJK, "shaders", "gfx/misc/flare"
	p.Parms, p.EveryContents = ravenParms(), ravenOpaque
	p.BevelFlags = bsp.RBSP.SurfaceFlags(p.BevelFlags) | p.Parms["nomiscents"].Set.Surface
	p.ShaderKeywords = strings.Fields(`deform lightcolor material noglfog notc sun surfacelight
		clampanimmap oneshotanimmap glow surfacesprites`)
	p.Limits.Models, p.Limits.LightmapPages, p.Limits.HunkMegs = 510, 256, 0
	p.Bots.Instead = "route files in the folder botroutes"
	p.Light.Flares, p.Light.ExternalPages, p.Light.Overbright = true, true, 1
	return p
}

func ravenParms() map[string]Parm {
	parms := familyParms()
	for name, parm := range parms {
		parms[name] = Parm{parm.Set.in(bsp.RBSP), parm.Clear.in(bsp.RBSP)}
	}
	for name := range strings.FieldsSeq("clusterportal donotenter flesh dust") {
		delete(parms, name)
	}
	for name, contents := range map[string]bsp.Contents{
		"shotclip": ravenShotClip, "terrain": ravenTerrain, "ladder": ravenLadder, "abseil": ravenAbseil, "outside": ravenOutside,
	} {
		parms[name] = volume(contents, Detail|SeeThrough)
	}
	for name := range strings.FieldsSeq("areaportal trigger shotclip playerclip monsterclip nodrop terrain ladder abseil outside botclip fog") {
		parm := parms[name]
		parm.Clear.Contents |= ravenOpaque
		switch name {
		case "areaportal":
			parm.Set.Contents = parms["trans"].Set.Contents
		case "nodrop", "botclip", "fog":
			parm.Set.Compile |= Detail | SeeThrough
		}
		parms[name] = parm
	}
	parms["nonopaque"] = Parm{Set: Flags{Compile: SeeThrough}, Clear: Flags{Contents: ravenOpaque}}
	parms["forcefield"], parms["nomiscents"] = surface(0x10000, 0), surface(0x1000000, 0)
	for i, name := range strings.Fields(ravenMaterials) {
		parms[MaterialPrefix+name] = Parm{Set: Flags{Surface: bsp.SurfaceFlags(i)}, Clear: Flags{Surface: ravenMaterial}}
	}
	return parms
}

// in returns Quake III's flags as a format stores them.
func (f Flags) in(format bsp.Format) Flags {
	return Flags{format.Contents(f.Contents), format.SurfaceFlags(f.Surface), f.Compile}
}

func jediAcademy() *Profile {
	p := raven("ja")
	p.Aliases, p.Signs = []string{"jka"}, []string{"assets[0-3].pk3"}
	p.HomeFolders, p.StockArchives = []string{".local/share/openjk", ".ja"}, p.Signs
	p.Programs = []string{"openjk"}
	p.Parms["inside"], p.Parms["forcesight"] = marker(0x10000000, 0), surface(0x2000000, 0)
	for kind := range strings.FieldsSeq("duel duel1 duel2 siegeteam1 siegeteam2 start_red start_blue") {
		p.SpawnClasses = append(p.SpawnClasses, "info_player_"+kind)
	}
	return p
}

func jediOutcast() *Profile {
	p := raven("jk2")
	p.Signs, p.HomeFolders = []string{"assets[0125].pk3"}, []string{".jk2"}
	p.Programs = []string{"openjo_sp"}
	p.StockArchives = p.Signs
	return p
}

func soldierOfFortune2() *Profile {
	p := raven("sof2")
	p.Signs, p.HomeFolders = []string{"therest.pk3", "textures1234.pk3", "musicandsound.pk3"}, []string{".sof2"}
	p.StockArchives = append([]string{"maps.pk3", "models.pk3", "mp.pk3", "skins.pk3", "textures0.pk3", "update10?.pk3"}, p.Signs...)
	p.FlareShader = "gfx/misc/lens_flare"
	p.SpawnClasses = []string{"info_player_start", "info_player_deathmatch", "gametype_player", "mission_player"}
	return p
}

// ravenTools returns the tool shaders of Raven's games, which keep them in textures/system.
func ravenTools() map[string]string {
	const (
		ghost  = "nodraw nonsolid nonopaque trans nomarks"
		shield = "nodraw nonopaque trans nomarks"
		caulk  = "nodraw nolightmap nomarks"
		split  = "nodraw nonsolid nonopaque trans structural"
	)
	return map[string]string{
		"antiportal":     split + " noimpact antiportal",
		"areaportal":     split + " nomarks areaportal",
		"blocknpc":       ghost + " noimpact monsterclip",
		"blockplayer":    ghost + " noimpact playerclip",
		"caulk":          caulk,
		"caulk_acid":     caulk + " slime",
		"caulk_lava":     caulk + " lava",
		"caulk_nonsolid": caulk + " nonsolid",
		"caulk_water":    caulk + " water",
		"clip":           ghost + " noimpact playerclip monsterclip",
		"cluster_portal": ghost + " detail",
		"cushion":        shield + " nodamage",
		"do_not_enter":   ghost + " detail botclip",
		"hint":           split + " noimpact hint",
		"inside":         ghost + " inside",
		"ladder":         ghost + " ladder",
		"lightgrid":      ghost + " detail lightgrid",
		"nodraw":         ghost,
		"nodraw_solid":   shield,
		"nodrop":         ghost + " nodrop",
		"noimpact":       "nodraw nonopaque trans noimpact",
		"origin":         "nodraw nonsolid origin",
		"outside":        ghost + " outside",
		"physics_clip":   "nodraw trans",
		"shotonlyclip":   ghost + " shotclip",
		"skip":           split + " noimpact skip",
		"slick":          ghost + " noimpact playerclip slick",
		"trigger":        "nodraw nonsolid nonopaque trans trigger",
		"weatherzone":    ghost,
	}
}
