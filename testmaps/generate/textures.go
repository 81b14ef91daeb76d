package main

import "math"

const textureSize = 256

// The level's shaders. Those that need a script are in demo/scripts/demo.shader.
const (
	sandstone = "demo/sandstone"
	limestone = "demo/limestone"
	marble    = "demo/marble"
	paving    = "demo/paving"
	chequer   = "demo/chequer"
	mosaic    = "demo/mosaic"
	slate     = "demo/slate"
	roofTiles = "demo/roof"
	foliage   = "demo/foliage"
	planks    = "demo/planks"
	bronze    = "demo/bronze"
	banner    = "demo/banner"
	carpet    = "demo/carpet"
	starVault = "demo/vault"
	rose      = "demo/rose"
	crystal   = "demo/crystal"
	flame     = "demo/flame"
	water     = "demo/water"
	sky       = "demo/sky"
	caulk     = "common/caulk"
)

func textures() map[string]painter {
	return map[string]painter{
		sandstone: masonry{3, 6, 0.5, hex(0xe2b986), hex(0xc9966a), hex(0x94755a)}.paint,
		limestone: masonry{4, 1, 0, hex(0xf6ead2), hex(0xe4d2b2), hex(0xa8977c)}.paint,
		paving:    masonry{3, 3, 1.0 / 3, hex(0xd6c6ac), hex(0xb4a48f), hex(0x77704f)}.paint,
		mosaic:    masonry{16, 16, 0, hex(0x3cb0b8), hex(0x1a6c9c), hex(0x86aeb0)}.paint,
		slate:     masonry{4, 8, 0.5, hex(0xa9b1b8), hex(0x7b838f), hex(0x484c54)}.paint,
		roofTiles: masonry{8, 8, 0.5, hex(0xd2663c), hex(0xa8452c), hex(0x57261c)}.paint,
		marble:    func(u, v float64) rgb { return veined(u, v, hex(0xf8f0e0), hex(0xd2c2a8)) },
		bronze:    func(u, v float64) rgb { return hex(0x4a3820).Lerp(hex(0xb88a44), clouds(u, v, 4, 3)) },
		chequer:   paintChequer, planks: paintPlanks, banner: paintBanner, carpet: paintCarpet, starVault: paintVault,
		rose: paintRose, crystal: paintCrystal, flame: paintFlame, water: paintWater, foliage: paintFoliage,
	}
}

// masonry is rows of blocks, each shifted against the one above by part of a block.
type masonry struct {
	across, down        int
	shift               float64
	light, dark, mortar rgb
}

func (m masonry) paint(u, v float64) rgb {
	y := v * float64(m.down)
	x := u*float64(m.across) + m.shift*math.Floor(y)
	block := random(int(x)%m.across, int(y), m.down)
	stone := m.light.Lerp(m.dark, 0.65*block+0.7*clouds(u, v, 4, m.across)-0.2)
	stone = stone.Scale(0.86 + 0.28*clouds(u, v, 16, 9))
	// Distances to the joints are in texels. The upper and left edges catch the light.
	width, height := textureSize/float64(m.across), textureSize/float64(m.down)
	chipped := min(width, height) / 16 * (clouds(u, v, 16, 5) - 0.5)
	upper := min(fraction(x)*width, fraction(y)*height) + chipped
	lower := min((1-fraction(x))*width, (1-fraction(y))*height) + chipped
	stone = stone.Scale(1 + 0.08*ramp(4, 1, upper) - 0.16*ramp(5, 1, lower))
	return m.mortar.Lerp(stone, ramp(0.3, 1.6, min(upper, lower)))
}

func veined(u, v float64, ground, vein rgb) rgb {
	cloud := clouds(u, v, 3, 21)
	return ground.Lerp(vein, 0.5*ramp(0.16, 0, math.Abs(fraction(2*u+v+2.5*cloud)-0.5))+0.6*clouds(u, v, 6, 2))
}

func paintChequer(u, v float64) rgb {
	x, y := 2*(u+v), 2*(u-v+1)
	stone := veined(u, v, hex(0xeee2cc), hex(0xbba98e))
	if (int(x)+int(y))%2 == 0 {
		stone = veined(v, u, hex(0x39434a), hex(0x66757a))
	}
	return stone.Scale(1 - 0.4*ramp(0.47, 0.5, max(math.Abs(fraction(x)-0.5), math.Abs(fraction(y)-0.5))))
}

func paintPlanks(u, v float64) rgb {
	x := 8 * u
	wood := hex(0x6e4526).Lerp(hex(0xb98450), 0.4*random(int(x), 0, 1)+0.6*noise(u, v+random(int(x), 1, 1), 96, 4, 7))
	if strap := math.Abs(fraction(2*v) - 0.5); strap < 0.06 {
		stud := ramp(0.18, 0.08, math.Hypot(fraction(x)-0.5, 4*strap))
		return hex(0x34343a).Lerp(hex(0x9a9aa0), 0.3*clouds(u, v, 8, 1)+0.6*stud)
	}
	return wood.Scale(1 - 0.6*ramp(0.42, 0.5, math.Abs(fraction(x)-0.5)))
}

// band is 1 where x is within a half-width of a value, with soft edges.
func band(x, at, half float64) float64 { return ramp(half+0.004, half-0.004, math.Abs(x-at)) }

func embroidered(u, v, gold float64) rgb {
	return hex(0xb3202a).Lerp(hex(0xf5c451), clamp(gold)).Scale(0.8 + 0.2*noise(u, v, 128, 128, 1) + 0.2*clouds(u, v, 4, 6))
}

// paintBanner is for a cloth twice as long as wide.
func paintBanner(u, v float64) rgb {
	x, y := u-0.5, 2*(v-0.45)
	radius := math.Hypot(x, y)
	rays := ramp(0.01, -0.01, radius-0.19-0.26*math.Abs(fraction(math.Atan2(y, x)*6/math.Pi)-0.5)) * ramp(0.15, 0.16, radius)
	return embroidered(u, v, rays+band(radius, 0, 0.12)+band(math.Abs(x), 0.43, 0.018)+band(v, 0.93, 0.02)+band(v, 0.06, 0.008))
}

func paintCarpet(u, v float64) rgb {
	x := math.Abs(u - 0.5)
	return embroidered(u, v, band(x, 0.45, 0.018)+band(x, 0.39, 0.005)+0.6*band(x+0.5*math.Abs(v-0.5), 0.2, 0.01))
}

func paintVault(u, v float64) rgb {
	x, y := math.Abs(fraction(3*u+0.5*math.Floor(4*v))-0.5)/3, math.Abs(fraction(4*v)-0.5)/4
	return hex(0x23408c).Lerp(hex(0x3f6cc0), clouds(u, v, 4, 8)).Lerp(hex(0xffe08a), ramp(0.24, 0.2, math.Sqrt(x)+math.Sqrt(y)))
}

func paintRose(u, v float64) rgb {
	radius := 2 * math.Hypot(u-0.5, v-0.5)
	turn := 6 + math.Atan2(v-0.5, u-0.5)*6/math.Pi
	aside := math.Abs(fraction(turn) - 0.5)
	ring := 3.6*radius + 1.6*aside*aside*ramp(0.1, 0.4, radius)
	panes := []int{0xffe27a, 0xff5a3c, 0x4f9dff, 0xffc04a, 0xffe27a, 0xff8a3c, 0x9b6bff, 0x3fd0b0}
	glass := hex(panes[min(int(ring), 3)+4*(int(turn)%2)]).Scale(0.65 + 0.7*clouds(u, v, 12, 4))
	lead := max(ramp(0.4, 0.45, math.Abs(fraction(ring)-0.5))*ramp(0.1, 0.2, radius), ramp(0.03, 0.015, (0.5-aside)*radius)*ramp(0.2, 0.25, radius))
	return glass.Lerp(hex(0x201a18), lead)
}

func paintFoliage(u, v float64) rgb {
	return hex(0x1f3d1c).Lerp(hex(0x86b048), ramp(0.25, 0.85, 0.55*noise(u, v, 48, 24, 1)+0.45*clouds(u, v, 8, 2)))
}

func paintCrystal(u, v float64) rgb {
	return hex(0x2aa8f0).Lerp(hex(0xd8ffff), ramp(0.3, 0.8, 0.5*clouds(u, v, 4, 2)+0.5*noise(u, v, 16, 3, 1)))
}

func paintFlame(u, v float64) rgb {
	width := 0.42 * math.Sqrt(v) * ramp(1.1, 0.75, v)
	heat := clamp(1-math.Abs(u-0.5+0.2*(noise(u, v, 5, 4, 3)-0.5))/width) * ramp(0.05, 0.8, v) * ramp(1, 0.92, v) * (0.6 + 0.9*noise(u, v, 12, 4, 5))
	return rgb{X: ramp(0, 0.45, heat), Y: 0.85 * ramp(0.08, 0.9, heat), Z: 0.6 * ramp(0.55, 1.2, heat)}
}

// paintWater is added to what lies below, so it is dark but for the glints.
func paintWater(u, v float64) rgb {
	ridge := math.Abs(noise(u+0.08*noise(u, v, 6, 6, 2), v+0.08*noise(u, v, 6, 6, 3), 6, 6, 1) - 0.5)
	return hex(0x04181e).Lerp(hex(0x28464c), ramp(0.12, 0, ridge)*clouds(u, v, 3, 4)*1.6)
}
