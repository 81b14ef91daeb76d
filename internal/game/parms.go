package game

import "github.com/gobsp/gobsp/bsp"

func familyParms() map[string]Parm {
	const unlit = bsp.SurfaceNoLightmap | bsp.SurfacePointLight
	return map[string]Parm{
		"lightgrid":  surface(0, LightGrid),
		"antiportal": surface(0, AntiPortal),
		"skip":       surface(0, Skip),

		"trans":      marker(bsp.ContentsTranslucent, SeeThrough),
		"detail":     marker(bsp.ContentsDetail, Detail),
		"structural": marker(bsp.ContentsStructural, Structural),
		"nonsolid":   {Set: Flags{Surface: bsp.SurfaceNonSolid}, Clear: Plain()},

		"origin":        volume(bsp.ContentsOrigin, Origin|SeeThrough),
		"areaportal":    volume(bsp.ContentsAreaPortal, AreaPortal|SeeThrough),
		"trigger":       volume(bsp.ContentsTrigger, SeeThrough),
		"water":         volume(bsp.ContentsWater, Liquid|SeeThrough),
		"slime":         volume(bsp.ContentsSlime, Liquid|SeeThrough),
		"lava":          volume(bsp.ContentsLava, Liquid|SeeThrough),
		"playerclip":    volume(bsp.ContentsPlayerClip, Detail|SeeThrough),
		"monsterclip":   volume(bsp.ContentsMonsterClip, Detail|SeeThrough),
		"nodrop":        volume(bsp.ContentsNoDrop, SeeThrough),
		"clusterportal": volume(bsp.ContentsClusterPortal, SeeThrough),
		"donotenter":    volume(bsp.ContentsDoNotEnter, SeeThrough),
		"botclip":       volume(bsp.ContentsBotClip, SeeThrough),
		"fog":           volume(bsp.ContentsFog, Fog),

		"hint":        surface(bsp.SurfaceHint, Hint),
		"nodraw":      surface(bsp.SurfaceNoDraw, NoDraw),
		"alphashadow": surface(bsp.SurfaceAlphaShadow, AlphaShadow|SeeThrough),
		"lightfilter": surface(bsp.SurfaceLightFilter, LightFilter|SeeThrough),
		"nolightmap":  surface(unlit, VertexLit),
		"pointlight":  surface(unlit, VertexLit),
		"sky":         surface(bsp.SurfaceSky, Sky),
		"nomarks":     surface(bsp.SurfaceNoMarks, NoMarks),
		"slick":       surface(bsp.SurfaceSlick, 0),
		"noimpact":    surface(bsp.SurfaceNoImpact, 0),
		"ladder":      surface(bsp.SurfaceLadder, 0),
		"nodamage":    surface(bsp.SurfaceNoDamage, 0),
		"metalsteps":  surface(bsp.SurfaceMetalSteps, 0),
		"flesh":       surface(bsp.SurfaceFlesh, 0),
		"nosteps":     surface(bsp.SurfaceNoSteps, 0),
		"nodlight":    surface(bsp.SurfaceNoDLight, 0),
		"dust":        surface(bsp.SurfaceDust, 0),
	}
}

// volume returns a parm whose contents take the place of solid.
func volume(contents bsp.Contents, compile Compile) Parm {
	return Parm{Set: Flags{Contents: contents, Compile: compile}, Clear: Plain()}
}

// marker returns a parm whose contents are added to whatever else fills the brush.
func marker(contents bsp.Contents, compile Compile) Parm {
	return Parm{Set: Flags{Contents: contents, Compile: compile}}
}

func surface(flags bsp.SurfaceFlags, compile Compile) Parm {
	return Parm{Set: Flags{Surface: flags, Compile: compile}}
}
