package cut

// A hiddenView is another cell that no line has joined to a run of a cell's slabs.
type hiddenView struct {
	from run
	cell int32
	// saving is roughly what hiding it saves.
	saving float64
}

// confirmed returns the share of a choice's saving that survives a direct test. Where all is open, the random
// lines miss many views by chance, and every cut would seem to pay.
func (ch *chooser) confirmed(l *level, c *cell, chosen choice) float64 {
	var total float64
	ch.hidden = ch.hidden[:0]
	for _, i := range ch.cells.used {
		other := &l.cells[i]
		saving := float64(c.weight*float64(len(other.surfaces))) + float64(other.weight*float64(len(c.surfaces)))
		for _, from := range chosen.runs {
			if saving > 0 && ch.cells.of[i].along(chosen.direction)&from.bits() == 0 {
				ch.hidden, total = append(ch.hidden, hiddenView{from, i, saving}), total+saving
			}
		}
	}
	// The views are taken at even steps through their savings, so the large ones are tested most.
	held, step := 0, float64(total/testedViews)
	ahead := float64(step / 2)
	ch.next, ch.walker.tree = 0, l.tree
	for _, view := range ch.hidden {
		for ahead -= view.saving; ahead < 0; ahead += step {
			if !ch.isSeen(l, view, chosen.direction) {
				held++
			}
		}
	}
	return float64(held) / testedViews
}

// isSeen looks from a few points on the cell's rim toward a point that is known to be seen in the other cell.
func (ch *chooser) isSeen(l *level, c hiddenView, direction int) bool {
	part := &l.sight.spans[ch.cells.of[c.cell].sample]
	target := l.sight.lines[part.line].at((part.from + part.to) / 2)
	for tried, rays := 0, 0; tried < len(ch.ends) && rays < raysPerView; tried++ {
		ch.next = (ch.next + 1) % len(ch.ends)
		if slab := ch.slicer.slab(direction, ch.ends[ch.next]); slab >= c.from.first && slab <= c.from.last {
			if ch.walker.sees(ch.ends[ch.next], target) {
				return true
			}
			rays++
		}
	}
	return false
}
