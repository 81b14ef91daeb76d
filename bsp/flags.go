package bsp

// Contents says what fills a brush.
type Contents uint32

// The contents that Quake III defines. Other games add their own.
const (
	ContentsSolid         Contents = 0x1
	ContentsLava          Contents = 0x8
	ContentsSlime         Contents = 0x10
	ContentsWater         Contents = 0x20
	ContentsFog           Contents = 0x40
	ContentsAreaPortal    Contents = 0x8000
	ContentsPlayerClip    Contents = 0x10000
	ContentsMonsterClip   Contents = 0x20000
	ContentsClusterPortal Contents = 0x100000
	ContentsDoNotEnter    Contents = 0x200000
	ContentsBotClip       Contents = 0x400000
	ContentsOrigin        Contents = 0x1000000
	ContentsBody          Contents = 0x2000000
	ContentsCorpse        Contents = 0x4000000
	ContentsDetail        Contents = 0x8000000
	ContentsStructural    Contents = 0x10000000
	ContentsTranslucent   Contents = 0x20000000
	ContentsTrigger       Contents = 0x40000000
	ContentsNoDrop        Contents = 0x80000000
)

// SurfaceFlags says how a surface behaves when it is drawn, hit or walked on.
type SurfaceFlags uint32

// The surface flags that Quake III defines. Other games add their own.
const (
	SurfaceNoDamage    SurfaceFlags = 0x1
	SurfaceSlick       SurfaceFlags = 0x2
	SurfaceSky         SurfaceFlags = 0x4
	SurfaceLadder      SurfaceFlags = 0x8
	SurfaceNoImpact    SurfaceFlags = 0x10
	SurfaceNoMarks     SurfaceFlags = 0x20
	SurfaceFlesh       SurfaceFlags = 0x40
	SurfaceNoDraw      SurfaceFlags = 0x80
	SurfaceHint        SurfaceFlags = 0x100
	SurfaceSkip        SurfaceFlags = 0x200
	SurfaceNoLightmap  SurfaceFlags = 0x400
	SurfacePointLight  SurfaceFlags = 0x800
	SurfaceMetalSteps  SurfaceFlags = 0x1000
	SurfaceNoSteps     SurfaceFlags = 0x2000
	SurfaceNonSolid    SurfaceFlags = 0x4000
	SurfaceLightFilter SurfaceFlags = 0x8000
	SurfaceAlphaShadow SurfaceFlags = 0x10000
	SurfaceNoDLight    SurfaceFlags = 0x20000
	SurfaceDust        SurfaceFlags = 0x40000
)
