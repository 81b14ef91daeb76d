package game

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// MaterialPrefix starts the names of the parms that q3map_material chooses among.
const MaterialPrefix = "*mat_"

// Naming returns a profile that knows the flags of a level in some format: p, or else that format's first game.
func (p *Profile) Naming(format bsp.Format) *Profile {
	if (p.Format == bsp.RBSP) == (format == bsp.RBSP) {
		return p
	}
	return firstWith(format)
}

func firstWith(format bsp.Format) *Profile {
	profiles := builtIn()
	return profiles[slices.IndexFunc(profiles, func(p *Profile) bool { return p.Format == format })]
}

// Words holds a game's name for each bit of the contents and of the surface flags, and its numbered materials.
type Words struct {
	contents, surface [32]string
	materials         []string
}

// Words returns the game's names. They are Quake III's, unless the game has a parm of its own for the bit.
func (p *Profile) Words() Words {
	var w Words
	name := func(names *[32]string, bit uint32, word string) {
		if bits.OnesCount32(bit) == 1 && !strings.HasPrefix(word, "0x") {
			names[bits.TrailingZeros32(bit)] = word
		}
	}
	for i := range 32 {
		contents, flag := bsp.Contents(1)<<i, bsp.SurfaceFlags(1)<<i
		name(&w.contents, uint32(p.Format.Contents(contents)), contents.String())
		name(&w.surface, uint32(p.Format.SurfaceFlags(flag)), flag.String())
	}
	shared := familyParms()
	if p.Format == bsp.RBSP {
		w.materials = strings.Fields(ravenMaterials)
		name(&w.contents, uint32(ravenOpaque), "opaque")
		name(&w.contents, uint32(ravenLadder), "ladder")
	}
	for _, parm := range slices.Sorted(maps.Keys(p.Parms)) {
		if _, isShared := shared[parm]; !isShared && !strings.HasPrefix(parm, MaterialPrefix) {
			name(&w.contents, uint32(p.Parms[parm].Set.Contents), parm)
			name(&w.surface, uint32(p.Parms[parm].Set.Surface), parm)
		}
	}
	return w
}

// Contents names contents as shader scripts do, such as "water,trans".
func (w *Words) Contents(c bsp.Contents) string {
	return cmp.Or(strings.Join(spell(uint32(c), &w.contents), ","), "nothing")
}

// Surface names surface flags in the same way.
func (w *Words) Surface(flags bsp.SurfaceFlags) string {
	var words []string
	if number := flags & ravenMaterial; w.materials != nil && number != 0 {
		words, flags = []string{w.materials[number]}, flags&^ravenMaterial
	}
	return cmp.Or(strings.Join(append(words, spell(uint32(flags), &w.surface)...), ","), "none")
}

func spell(set uint32, names *[32]string) (words []string) {
	for i, name := range names {
		if bit := uint32(1) << i; set&bit != 0 {
			words = append(words, cmp.Or(name, fmt.Sprintf("%#x", bit)))
		}
	}
	return words
}
