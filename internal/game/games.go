package game

import "github.com/gobsp/gobsp/bsp"

func builtIn() []*Profile {
	return []*Profile{Quake3(), openArena(), nexuiz(), xonotic(), urbanTerror(), unvanquished()}
}

// family returns what all the games share.
func family(name, baseFolder string) *Profile {
	return &Profile{
		Name:       name,
		Engine:     IOQuake3,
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
			PlanarVertices: 64, SoupVertices: 999, Indices: 5999, PatchFacets: 1024,
			Fogs: 31, Models: 254, Areas: 256, Shaders: 16384, LightmapPages: 2048, Entities: 950, EntityKeys: 64,
			HunkMegs: 128,
		},
		Light:   Light{Gamma: 1, Compensate: 1, GridScale: 1, GridAmbientScale: 1, LightmapSize: 128},
		Minimap: Minimap{Path: "%s.tga"},
	}
}

// Quake3 returns the profile of Quake III Arena.
func Quake3() *Profile {
	p := family("quake3", "baseq3")
	p.StockArchives = []string{"pak[0-9].pk3", "pak[0-9]-*.pk3"}
	const noOverbounce = 0x80000 // read by the DeFRaG mod
	p.Parms["noob"] = surface(noOverbounce, 0)
	p.Parms["ob"] = Parm{Clear: Flags{Surface: noOverbounce}}
	p.BevelFlags |= noOverbounce
	return p
}

func openArena() *Profile {
	p := Quake3()
	p.Name, p.BaseFolder = "openarena", "baseoa"
	return p
}

// urbanTerror has no materials: the game's own custinfoparms.txt defines them.
func urbanTerror() *Profile {
	p := Quake3()
	p.Name, p.BaseFolder = "urbanterror", "q3ut4"
	p.StockArchives = []string{"zurt*.pk3"}
	p.Limits.HunkMegs = 1024
	p.SpawnClasses = append(p.SpawnClasses, "info_ut_spawn")
	return p
}

// nexuiz runs on DarkPlaces, which collides with a patch's triangles and keeps no table of keys.
func nexuiz() *Profile {
	p := family("nexuiz", "data")
	p.Engine, p.Limits.HunkMegs = DarkPlaces, 0
	p.StockArchives = []string{"data*.pk3", "common-spog.pk3"}
	p.SpawnClasses = append(p.SpawnClasses,
		"info_player_team1", "info_player_team2", "info_player_team3", "info_player_team4")
	limits := &p.Limits
	limits.PlanarVertices, limits.PatchFacets, limits.EntityKeys = 999, 0, 0
	limits.Fogs, limits.Models, limits.Entities = 256, 8192, 32768
	p.Light.KeepLights, p.Light.ExternalPages = true, true
	p.Minimap = Minimap{Path: "../gfx/%s_mini.tga", Border: 1.0 / 66}
	return p
}

func xonotic() *Profile {
	p := nexuiz()
	p.Name = "xonotic"
	p.StockArchives = []string{"xonotic-*.pk3"}
	p.PatchError = 4
	const most = 1<<20 - 1
	p.Limits.PlanarVertices, p.Limits.SoupVertices, p.Limits.Indices = most, most, most
	p.Light.LightmapSRGB, p.Light.TextureSRGB, p.Light.ColorSRGB = true, true, true
	p.Light.Deluxe, p.Light.PatchShadows = true, true
	return p
}

// unvanquished has the limits of its engine, Dæmon, which are lower than those of its q3map2.
func unvanquished() *Profile {
	p := family("unvanquished", "pkg")
	p.Engine, p.Limits.HunkMegs = Daemon, 0
	p.Archives = []string{".dpk", ".pk3"}
	p.StockArchives = []string{"unvanquished_*.dpk", "res-*.dpk", "tex-*.dpk"}
	p.SpawnClasses = []string{"team_alien_spawn", "team_human_spawn"}
	for i, name := range []string{"noalienbuild", "nohumanbuild", "nobuild"} {
		p.Parms[name] = marker(0x1000<<i, 0)
		p.Parms[name+"surface"] = surface(0x80000<<i, 0)
	}
	limits := &p.Limits
	limits.PlanarVertices, limits.SoupVertices, limits.Indices, limits.PatchFacets = 9999, 9999, 59999, 20000
	limits.Fogs, limits.Models, limits.LightmapPages, limits.Entities = 256, 512, 256, 8192
	p.Light.KeepLights, p.Light.ExternalPages = true, true
	p.Minimap = Minimap{Path: "../minimaps/%s.tga", White: true, Zones: true}
	return p
}
