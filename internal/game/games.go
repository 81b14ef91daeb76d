package game

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

func builtIn() []*Profile {
	return []*Profile{
		Quake3(), openArena(), nexuiz(), xonotic(), urbanTerror(), unvanquished(),
		tremulous(), worldOfPadman(), smokinGuns(), reaction(), eliteForce(), darkPlaces(),
		enemyTerritory(), wolfenstein(), quakeLive(), jediAcademy(), jediOutcast(), soldierOfFortune2(), qfusion(),
	}
}

// family returns what all the games share.
func family(name, baseFolder string) *Profile {
	return &Profile{
		Name:         name,
		Engine:       IOQuake3,
		BaseFolder:   baseFolder,
		ShaderFolder: "scripts",
		Archives:     []string{".pk3"},
		Parms:        familyParms(),
		BevelFlags: bsp.SurfaceNoDamage | bsp.SurfaceSlick | bsp.SurfaceFlesh | bsp.SurfaceMetalSteps |
			bsp.SurfaceNoSteps | bsp.SurfaceDust,
		SpawnClasses: []string{
			"info_player_start", "info_player_deathmatch",
			"team_CTF_redplayer", "team_CTF_blueplayer", "team_CTF_redspawn", "team_CTF_bluespawn",
		},
		FlareShader: "flareshader",
		OBJUp:       "y",
		Settings:    map[string]string{},
		Presets:     map[string]map[string]string{"draft": {}, "normal": {}, "final": {}, "release": {}},
		PatchError:  8,
		Limits: Limits{
			PlanarVertices: 64, SoupVertices: 999, Indices: 5999, PatchFacets: 1024,
			Fogs: 31, Models: 254, Areas: 256, Shaders: 16384, LightmapPages: 2048, Entities: 950, EntityKeys: 64,
			EntityBytes: 4096, HunkMegs: 128,
		},
		Light:   Light{Gamma: 1, Compensate: 1, GridScale: 1, GridAmbientScale: 1, LightmapSize: 128, Overbright: 4},
		Minimap: Minimap{Path: "%s.tga"},
		Player:  Quake3Player(),
	}
}

// Quake3 returns the profile of Quake III Arena.
func Quake3() *Profile {
	p := family("quake3", "baseq3")
	p.HomeFolders = []string{".q3a", "Quake3"}
	p.Programs = []string{"quake3", "ioquake3"}
	p.StockArchives = []string{"pak[0-9].pk3", "pak[0-9]-*.pk3"}
	p.Bots.AAS = 5
	const noOverbounce = 0x80000 // read by the DeFRaG mod
	p.Parms["noob"] = surface(noOverbounce, 0)
	p.Parms["ob"] = Parm{Clear: Flags{Surface: noOverbounce}}
	p.BevelFlags |= noOverbounce
	return p
}

func openArena() *Profile {
	p := Quake3()
	p.Name, p.BaseFolder = "openarena", "baseoa"
	p.Aliases, p.HomeFolders = []string{"oa"}, []string{".openarena", "OpenArena"}
	p.Programs = []string{"openarena", "./ioquake3"}
	return p
}

// urbanTerror has no materials: the game's own custinfoparms.txt defines them.
func urbanTerror() *Profile {
	p := Quake3()
	p.Name, p.BaseFolder = "urbanterror", "q3ut4"
	p.HomeFolders = []string{".q3a"}
	p.Programs = []string{"Quake3-UrT"}
	p.StockArchives = []string{"zurt*.pk3"}
	p.Limits.HunkMegs = 1024
	p.SpawnClasses = append(p.SpawnClasses, "info_ut_spawn")
	return p
}

// onDarkPlaces returns what the games of that engine share. It collides with a patch's triangles, and keeps
// no table of keys.
func onDarkPlaces(name, baseFolder string) *Profile {
	p := family(name, baseFolder)
	p.Engine, p.Limits.HunkMegs, p.HomeFolders = DarkPlaces, 0, []string{"." + name, name}
	limits := &p.Limits
	limits.PlanarVertices, limits.PatchFacets, limits.EntityKeys = 999, 0, 0
	limits.Fogs, limits.Models, limits.Entities = 256, 8192, 32768
	p.Light.KeepLights, p.Light.ExternalPages, p.Light.Overbright = true, true, 2
	return p
}

// darkPlaces is for Quake and its mods on that engine.
func darkPlaces() *Profile {
	p := onDarkPlaces("darkplaces", "id1")
	p.Programs = []string{"darkplaces", "darkplaces-sdl"}
	p.SpawnClasses = []string{"info_player_start", "info_player_start2", "info_player_deathmatch", "info_player_coop", "testplayerstart"}
	p.PatchError = 4
	p.Light.Exposure, p.Light.GridScale, p.Light.GridAmbientScale = 200, 0.3, 0.6
	return p
}

func nexuiz() *Profile {
	p := onDarkPlaces("nexuiz", "data")
	p.Programs = []string{"nexuiz"}
	p.Bots.Instead = "waypoint files"
	p.StockArchives = []string{"data*.pk3", "common-spog.pk3"}
	p.Signs = []string{"data20*.pk3", "common-spog.pk3"}
	p.SpawnClasses = append(p.SpawnClasses,
		"info_player_team1", "info_player_team2", "info_player_team3", "info_player_team4")
	p.Minimap = Minimap{Path: "../gfx/%s_mini.tga", Border: 1.0 / 66}
	return p
}

// xonotic's final preset has the defaults of the project's own script, xonotic-map-compiler.
func xonotic() *Profile {
	p := nexuiz()
	p.Name, p.HomeFolders = "xonotic", []string{".xonotic", "xonotic"}
	p.Programs = []string{"xonotic", "xonotic-linux64-sdl"}
	p.Signs = []string{"xonotic-*.pk3", "xonotic-*.pk3dir"}
	p.SpawnClasses = append(p.SpawnClasses, "info_player_attacker", "info_player_defender", "info_player_race", "info_player_survivor")
	p.Mixed, p.OBJUp = MixedFirstFace, "z"
	p.Presets["final"] = map[string]string{
		"sample-size": "8", "lightmap-size": "1024", "samples": "4", "bounce-grid": "true", "exact-area": "true",
		"dirt-depth": "64", "dirt-scale": "0.8", "backsplash-scale": "0",
	}
	p.StockArchives = []string{"xonotic-*.pk3"}
	p.PatchError = 4
	const most = 1<<20 - 1
	p.Limits.PlanarVertices, p.Limits.SoupVertices, p.Limits.Indices = most, most, most
	p.Light.LightmapSRGB, p.Light.TextureSRGB, p.Light.ColorSRGB = true, true, true
	p.Light.Deluxe, p.Light.PatchShadows, p.Light.PointBacksplash = true, true, true
	return p
}

// unvanquished has the limits of its engine, Dæmon, which are lower than those of its q3map2. Its
// final preset has the options with which Urcheon builds a release.
func unvanquished() *Profile {
	p := family("unvanquished", "pkg")
	p.Engine, p.Limits.HunkMegs = Daemon, 0
	p.Bots.Instead = "navigation meshes"
	p.Archives = []string{".dpk", ".pk3"}
	p.StockArchives = []string{"unvanquished_*.dpk", "res-*.dpk", "tex-*.dpk"}
	p.Signs, p.HomeFolders = []string{"*.dpk", "*.dpkdir"}, []string{".local/share/unvanquished", ".unvanquished"}
	p.Programs = []string{"./daemon"}
	p.addAliensAndHumans()
	p.Mixed, p.OBJUp = MixedFirstFace, "z"
	p.Settings = map[string]string{
		"lightmap-size": "1024", "deluxe": "true", "srgb-light": "true", "srgb-textures": "true", "srgb-colors": "true",
	}
	p.Presets["final"] = map[string]string{
		"sample-size": "8", "bounces": "16", "bounce-grid": "true", "exact-area": "true", "dirt": "false",
	}
	limits := &p.Limits
	limits.PlanarVertices, limits.SoupVertices, limits.Indices, limits.PatchFacets = 9999, 9999, 59999, 20000
	limits.Fogs, limits.Models, limits.LightmapPages, limits.Entities = 256, 512, 256, 8192
	p.Light.KeepLights, p.Light.ExternalPages = true, true
	p.Minimap = Minimap{Path: "../minimaps/%s.tga", White: true, Zones: true}
	return p
}

func (p *Profile) addAliensAndHumans() {
	p.SpawnClasses = []string{"team_alien_spawn", "team_human_spawn"}
	for i, name := range []string{"noalienbuild", "nohumanbuild", "nobuild"} {
		p.Parms[name] = marker(0x1000<<i, 0)
		p.Parms[name+"surface"] = surface(0x80000<<i, 0)
	}
}

func tremulous() *Profile {
	p := family("tremulous", "base")
	p.Signs, p.HomeFolders = []string{"data-1.*.pk3", "data-gpp*.pk3", "vms-*.pk3"}, []string{".tremulous", "Tremulous"}
	p.StockArchives = p.Signs
	p.Limits.HunkMegs = 256
	p.addAliensAndHumans()
	return p
}

func worldOfPadman() *Profile {
	p := family("wop", "wop")
	p.Bots.AAS = 5
	p.Aliases, p.HomeFolders = []string{"worldofpadman"}, []string{".local/share/worldofpadman"}
	p.StockArchives = []string{"wop_*.pk3"}
	p.Limits.HunkMegs = 512
	p.SpawnClasses = append(p.SpawnClasses, "team_redplayer", "team_blueplayer", "team_redspawn", "team_bluespawn")
	return p
}

// smokinGuns has a flag for each material. That of water has no parm, since the name is the liquid's.
func smokinGuns() *Profile {
	p := family("smokinguns", "smokinguns")
	p.Bots.AAS, p.Player = 5, smokinGunsPlayer()
	p.HomeFolders, p.StockArchives = []string{".smokinguns"}, []string{"sg_pak*.pk3"}
	p.Mixed, p.OBJUp, p.Light.KeepLights = MixedFirstFace, "z", true
	p.Parms["metal"], p.Parms["grass"] = surface(bsp.SurfaceMetalSteps, 0), surface(0x10000000, 0)
	for i, name := range strings.Fields("wood cloth dirt glass plant sand snow stone") {
		p.Parms[name] = surface(0x80000<<i, 0)
	}
	return p
}

// reaction numbers its materials. The flag of metal steps is the number's lowest bit.
func reaction() *Profile {
	p := family("reaction", "Boomstick")
	p.Bots.AAS, p.Player = 5, reactionPlayer()
	p.HomeFolders, p.Limits.HunkMegs = []string{".Reaction", "Reaction"}, 256
	const materials = "gravel wood carpet metal2 glass grass snow mud wood2 hardmetal leaves cement marble snow2 hardsteps sand"
	for i, name := range strings.Fields(materials) {
		p.Parms["rq3_"+name] = surface(bsp.SurfaceFlags(i/2+1)*0x80000|bsp.SurfaceFlags(i%2)*bsp.SurfaceMetalSteps, 0)
	}
	return p
}

// eliteForce gives Quake III's flag for dust to force fields.
func eliteForce() *Profile {
	p := family("ef", "baseEF")
	p.Bots.AAS = 5
	p.Aliases, p.HomeFolders, p.StockArchives = []string{"eliteforce"}, []string{".ef", "Lilium Voyager"}, []string{"pak[0-9]*.pk3"}
	// Its ladders are volumes that a player swims through. They get no links, but count as a way for people.
	p.Player.LadderSpeed = p.Player.SwimSpeed
	ladder := volume(0x80, Detail|SeeThrough)
	ladder.Set.Surface = bsp.SurfaceLadder
	p.Parms["ladder"], p.Parms["shotclip"] = ladder, volume(0x40000, Detail|SeeThrough)
	p.Parms["forcefield"] = p.Parms["dust"]
	delete(p.Parms, "dust")
	p.BevelFlags &^= bsp.SurfaceDust
	return p
}

// quakeLive has Quake III's limits, as its own engine's source is not public.
func quakeLive() *Profile {
	p := family("quakelive", "baseq3")
	p.Format, p.Aliases, p.HomeFolders = bsp.IBSP47, []string{"ql"}, []string{".quakelive"}
	p.Signs, p.StockArchives = []string{"pak00.pk3"}, []string{"pak00.pk3", "bin.pk3"}
	p.ShaderKeywords, p.Advertisements, p.Limits.HunkMegs = []string{"novlcollapse"}, true, 0
	p.Bots.AAS = 5
	const snow, wood = 0x80000, 0x100000
	p.Parms["snowsteps"], p.Parms["woodsteps"], p.Parms["dmgthrough"] = surface(snow, 0), surface(wood, 0), surface(0x200000, 0)
	p.BevelFlags |= snow | wood
	return p
}

// qfusion is for Warsow and Warfork.
func qfusion() *Profile {
	p := family("qfusion", "base")
	p.Format, p.Engine, p.PatchError = bsp.FBSP, Qfusion, 4
	p.Aliases, p.HomeFolders = []string{"warsow", "warfork"}, []string{".qfusion"}
	p.NamedBases = []string{"basewsw", "basewf"}
	p.Signs, p.StockArchives = []string{"data0_*.pk3"}, []string{"data[0-9]_*.pk3", "modules_*.pk3"}
	p.SpawnClasses = append(p.SpawnClasses, "team_CTF_alphaspawn", "team_CTF_betaspawn")
	p.ShaderKeywords = strings.Fields(`fogparams forceworldoutlines glossexponent glossintensity nodepthtest nofiltering
		nomodulativedlights offsetmappingscale skip smallestmipsize softparticle stenciltest`)
	p.Bots.Instead = ".nav files in the folder navigation"
	p.Parms["nowalljump"] = surface(0x80000, 0)
	p.Limits = Limits{
		PlanarVertices: 65535, SoupVertices: 65535, Indices: 393210,
		Fogs: 256, Models: 1024, Areas: 256, Shaders: 2048, LightmapPages: 1024, Entities: 950, EntityBytes: 4096,
	}
	light := &p.Light
	light.LightmapSize, light.Overbright = bsp.FBSP.PageSize(), 1
	light.LightmapSRGB, light.TextureSRGB, light.ColorSRGB = true, true, true
	light.HalfLambert, light.KeepLights, light.PatchShadows, light.Deluxe = true, true, true, true
	p.Minimap = Minimap{Path: "../minimaps/%s.tga", Border: 1.0 / 66}
	return p
}
