package game

import "github.com/gobsp/gobsp/bsp"

func builtIn() []*Profile {
	return []*Profile{Quake3(), openArena(), nexuiz(), xonotic(), unvanquished()}
}

// family returns what all the games share.
func family(name, baseFolder string) *Profile {
	return &Profile{
		Name:       name,
		BaseFolder: baseFolder,
		Archives:   []string{".pk3"},
		Parms:      familyParms(),
		BevelFlags: bsp.SurfaceNoDamage | bsp.SurfaceSlick | bsp.SurfaceFlesh | bsp.SurfaceMetalSteps |
			bsp.SurfaceNoSteps | bsp.SurfaceDust,
		SpawnClasses: []string{
			"info_player_start", "info_player_deathmatch",
			"team_CTF_redplayer", "team_CTF_blueplayer", "team_CTF_redspawn", "team_CTF_bluespawn",
		},
		FlareShader: "flareshader",
		PatchError:  8,
		Limits: Limits{
			PlanarVertices: 64, SoupVertices: 999, Indices: 5999,
			Fogs: 31, Models: 254, Areas: 256, Shaders: 16384, LightmapPages: 2048, Entities: 950,
		},
		Light:   Light{Gamma: 1, Compensate: 1, GridScale: 1, GridAmbientScale: 1, LightmapSize: 128},
		Minimap: Minimap{Path: "%s.tga"},
	}
}

// Quake3 returns the profile of Quake III Arena.
func Quake3() *Profile {
	p := family("quake3", "baseq3")
	const noOverbounce = 0x80000 // read by the DeFRaG mod
	p.Parms["noob"] = surface(noOverbounce, 0)
	p.Parms["ob"] = Parm{}
	p.BevelFlags |= noOverbounce
	return p
}

func openArena() *Profile {
	p := Quake3()
	p.Name, p.BaseFolder = "openarena", "baseoa"
	return p
}

func nexuiz() *Profile {
	p := family("nexuiz", "data")
	p.Limits.PlanarVertices = 999
	p.Light.KeepLights, p.Light.ExternalPages = true, true
	p.Minimap = Minimap{Path: "../gfx/%s_mini.tga", Border: 1.0 / 66}
	return p
}

func xonotic() *Profile {
	p := nexuiz()
	p.Name = "xonotic"
	p.PatchError = 4
	p.Limits.liftSurfaceSizes()
	p.Light.LightmapSRGB, p.Light.TextureSRGB, p.Light.ColorSRGB = true, true, true
	p.Light.Deluxe, p.Light.PatchShadows = true, true
	return p
}

func unvanquished() *Profile {
	p := family("unvanquished", "pkg")
	p.Archives = []string{".dpk", ".pk3"}
	p.Limits.liftSurfaceSizes()
	p.Light.KeepLights, p.Light.ExternalPages = true, true
	p.Minimap = Minimap{Path: "../minimaps/%s.tga", White: true}
	return p
}

func (l *Limits) liftSurfaceSizes() {
	const most = 1<<20 - 1
	l.PlanarVertices, l.SoupVertices, l.Indices = most, most, most
}
