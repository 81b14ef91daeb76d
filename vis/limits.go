package vis

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

const fewerPortals = "make brushes that do not divide the level detail, such as pillars, stairs, trim and terrain; " +
	"in a wide open level raise _blocksize or set _farplanedist"

// maxTableBytes bounds the tables that have a bit for each cluster: two rows for each opening, and
// three for each cluster.
const maxTableBytes = 2 << 30

func fitsMemory(portals *handover.Portals, log *diag.Log) bool {
	bytes := int64(2*len(portals.Portals)+3*portals.Clusters) * int64(portals.Clusters) / 8
	if bytes > maxTableBytes {
		log.Errorf("too-many-portals", diag.Place{}, fewerPortals,
			"vis would need %d MB for %d portals between %d clusters; the limit is %d MB",
			bytes>>20, len(portals.Portals), portals.Clusters, maxTableBytes>>20)
	}
	return bytes <= maxTableBytes
}

const (
	// districtSize is the side of the cubes among which the warning names the busiest.
	districtSize   = 512
	districtsNamed = 3
)

// warnIfSlow speaks in a draft build too, before anyone has waited for the full one.
func warnIfSlow(g *graph, mightSee matrix, log *diag.Log) {
	work := set(mightSee.words).count()
	if work < slowWork {
		return
	}
	warning := diag.Message{ID: "slow-vis", Severity: diag.Warning, Remedy: fewerPortals, Text: fmt.Sprintf(
		"a full vis will be slow: the level has %d portals, and each might see %d of its %d clusters",
		len(g.openings), work/mightSee.rows, g.clusters)}
	for _, d := range busiestDistricts(g.openings) {
		warning.Notes = append(warning.Notes, diag.Note{
			Place: diag.Place{}.At(d.sum.Scale(1 / float64(d.portals)).Array()),
			Text:  fmt.Sprintf("a cube of %d units here holds %d of the portals", districtSize, d.portals),
		})
	}
	log.Add(warning)
}

// district holds the number of portals in a cube, and the sum of their centres.
type district struct {
	portals int
	sum     geom.Vec
}

func busiestDistricts(openings []opening) []district {
	byCube := map[geom.Vec]district{}
	for i := range openings {
		at := openings[i].center.Scale(1.0 / districtSize)
		cube := geom.V(math.Floor(at.X), math.Floor(at.Y), math.Floor(at.Z))
		byCube[cube] = district{byCube[cube].portals + 1, byCube[cube].sum.Add(openings[i].center)}
	}
	districts := slices.SortedFunc(maps.Values(byCube), func(a, b district) int {
		return cmp.Or(b.portals-a.portals, a.sum.Compare(b.sum))
	})
	return districts[:min(len(districts), districtsNamed)]
}
