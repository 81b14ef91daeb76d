package bsp

import (
	"fmt"
	"strings"
)

func contentsNames() [32]string {
	return [32]string{
		0: "solid", 3: "lava", 4: "slime", 5: "water", 6: "fog", 15: "areaportal", 16: "playerclip",
		17: "monsterclip", 20: "clusterportal", 21: "donotenter", 22: "botclip", 24: "origin", 25: "body",
		26: "corpse", 27: "detail", 28: "structural", 29: "trans", 30: "trigger", 31: "nodrop",
	}
}

func surfaceNames() [32]string {
	return [32]string{
		"nodamage", "slick", "sky", "ladder", "noimpact", "nomarks", "flesh", "nodraw", "hint", "skip",
		"nolightmap", "pointlight", "metalsteps", "nosteps", "nonsolid", "lightfilter", "alphashadow",
		"nodlight", "dust",
	}
}

// String names the contents as shader scripts do, such as "water,trans", or gives "nothing". Bits
// that Quake III does not define are in hexadecimal.
func (c Contents) String() string { return spellBits(uint32(c), contentsNames(), "nothing") }

// String names the flags as [Contents.String] does, or gives "none".
func (f SurfaceFlags) String() string { return spellBits(uint32(f), surfaceNames(), "none") }

func spellBits(bits uint32, names [32]string, none string) string {
	var words []string
	for i, name := range names {
		switch bit := uint32(1) << i; {
		case bits&bit == 0:
		case name == "":
			words = append(words, fmt.Sprintf("%#x", bit))
		default:
			words = append(words, name)
		}
	}
	if words == nil {
		return none
	}
	return strings.Join(words, ",")
}
