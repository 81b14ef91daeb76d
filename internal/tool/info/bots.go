package info

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
)

// Bots describes the .aas file beside a level.
type Bots struct {
	Bytes int `json:"bytes"`
	// Error says why the file cannot be read, in which case the rest is zero.
	Error string `json:"error,omitempty"`
	// Fits says that it was made for this build of the level.
	Fits     bool `json:"fits"`
	Areas    int  `json:"areas"`
	Clusters int  `json:"clusters"`
	Portals  int  `json:"portals"`
	// Links counts them by kind.
	Links map[string]int `json:"links"`
}

// AddBots describes the level's bot file, unless that is nil.
func (r *Report) AddBots(data []byte) {
	if data == nil {
		return
	}
	r.Bots = &Bots{Bytes: len(data), Links: map[string]int{}}
	f, err := aas.Read(data)
	if err != nil {
		r.Bots.Error = err.Error()
		return
	}
	r.Bots.Fits = fmt.Sprintf("%08x", f.Checksum) == r.Checksum
	r.Bots.Areas, r.Bots.Clusters, r.Bots.Portals = len(f.Areas)-1, max(len(f.Clusters)-1, 0), max(len(f.Portals)-1, 0)
	for area := range f.Areas {
		for _, l := range f.LinksOf(int32(area)) {
			r.Bots.Links[l.Travel.String()]++
		}
	}
}

func (b *Bots) list(w io.Writer) {
	switch {
	case b == nil:
		return
	case b.Error != "":
		fmt.Fprintf(w, "\nThe .aas beside it cannot be read: %s\n", b.Error)
		return
	case b.Fits:
		fmt.Fprint(w, "\nThe .aas beside it fits")
	default:
		fmt.Fprint(w, "\nThe .aas beside it is for another build")
	}
	fmt.Fprintf(w, ": bytes %d, areas %d, clusters %d, portals %d\nLink\tCount\n", b.Bytes, b.Areas, b.Clusters, b.Portals)
	for _, kind := range slices.Sorted(maps.Keys(b.Links)) {
		fmt.Fprintf(w, "%s\t%d\n", kind, b.Links[kind])
	}
}
