package bsp

// Contents returns the bits with which a format stores some of Quake III's contents. They differ only in RBSP,
// which has no bit for a few, such as [ContentsAreaPortal]. So a test that suits any file is
//
//	shader.Contents&file.Format.Contents(bsp.ContentsWater) != 0
func (f Format) Contents(c Contents) Contents {
	if f != RBSP {
		return c
	}
	return translate(c, [][2]Contents{
		{ContentsSolid, 0x1}, {ContentsLava, 0x2}, {ContentsWater, 0x4}, {ContentsFog, 0x8}, {ContentsPlayerClip, 0x10},
		{ContentsMonsterClip, 0x20}, {ContentsBotClip, 0x40}, {ContentsBody, 0x100}, {ContentsCorpse, 0x200},
		{ContentsTrigger, 0x400}, {ContentsNoDrop, 0x800}, {ContentsSlime, 0x20000}, {ContentsDetail, 0x8000000},
		{ContentsTranslucent, 0x80000000},
	})
}

// SurfaceFlags does for Quake III's surface flags what [Format.Contents] does for its contents.
func (f Format) SurfaceFlags(flags SurfaceFlags) SurfaceFlags {
	if f != RBSP {
		return flags
	}
	return translate(flags, [][2]SurfaceFlags{
		{SurfaceSky, 0x2000}, {SurfaceSlick, 0x4000}, {SurfaceMetalSteps, 0x8000}, {SurfaceNoDamage, 0x40000},
		{SurfaceNoImpact, 0x80000}, {SurfaceNoMarks, 0x100000}, {SurfaceNoDraw, 0x200000}, {SurfaceNoSteps, 0x400000},
		{SurfaceNoDLight, 0x800000},
	})
}

func translate[Bits ~uint32](bits Bits, pairs [][2]Bits) (stored Bits) {
	for _, pair := range pairs {
		if bits&pair[0] != 0 {
			stored |= pair[1]
		}
	}
	return stored
}
