package cut

// A claim is that a run of a cell's slabs does not see another cell.
type claim struct {
	from run
	cell int32
	// stake is roughly what the claim saves.
	stake float64
}

// confirmed returns the share of a choice's saving that survives a direct test. Where all is open, the random
// lines miss many views by chance, and every cut would seem to pay.
func (j *judge) confirmed(l *level, c *cell, chosen choice) float64 {
	var total float64
	j.claims = j.claims[:0]
	for _, i := range j.cells.used {
		other := &l.cells[i]
		stake := float64(c.weight*float64(len(other.surfaces))) + float64(other.weight*float64(len(c.surfaces)))
		for _, from := range chosen.runs {
			if stake > 0 && j.cells.of[i].along(chosen.direction)&from.bits() == 0 {
				j.claims, total = append(j.claims, claim{from, i, stake}), total+stake
			}
		}
	}
	// The claims are taken at even steps through their stakes, so the large ones are tested most.
	held, step := 0, float64(total/probedClaims)
	ahead := float64(step / 2)
	j.next, j.walker.tree = 0, l.tree
	for _, claim := range j.claims {
		for ahead -= claim.stake; ahead < 0; ahead += step {
			if !j.refutes(l, claim, chosen.direction) {
				held++
			}
		}
	}
	return float64(held) / probedClaims
}

// refutes looks from a few points on the cell's rim toward a point that is known to be seen in the other cell.
func (j *judge) refutes(l *level, c claim, direction int) bool {
	part := &l.sight.spans[j.cells.of[c.cell].sample]
	target := l.sight.lines[part.line].at((part.from + part.to) / 2)
	for tried, rays := 0, 0; tried < len(j.ends) && rays < raysPerClaim; tried++ {
		j.next = (j.next + 1) % len(j.ends)
		if slab := j.ruler.slab(direction, j.ends[j.next]); slab >= c.from.first && slab <= c.from.last {
			if j.walker.sees(j.ends[j.next], target) {
				return true
			}
			rays++
		}
	}
	return false
}
