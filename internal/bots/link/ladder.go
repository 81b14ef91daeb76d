package link

import (
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
)

// addLadders links the floor or the liquid at the foot of each ladder with the ledges at its top. The way
// down is a drop.
func (f *finder) addLadders() error {
	return f.gather(len(f.zones), func(_ *scratch, i int) (links []Link) {
		z := &f.zones[i]
		if len(z.ledges) == 0 || f.fill(z.areas[0]).Contents&(world.NearLadder|world.Harmful) != world.NearLadder {
			return nil
		}
		for _, d := range f.dropsOf(z, dropReach) {
			linked := slices.ContainsFunc(links, func(l Link) bool { return l.From == d.below })
			if linked || !f.fill(d.below).Has(world.NearLadder) {
				continue
			}
			top := f.onFloor(d.area, d.top, d.Out.Neg(), landingInset)
			l := move.Link{From: d.below, To: d.area, Travel: aas.Ladder, Start: d.bottom, End: top.Add(up(ladderAim))}
			if proved, _, ok := f.prove(l, f.approaches(l)); ok {
				links = append(links, proved)
			}
		}
		return links
	})
}
