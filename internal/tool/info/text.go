package info

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/gobsp/gobsp/internal/diag"
)

// Text returns the report as tables. Entities are counted by class, unless each is asked for.
func (r *Report) Text(eachEntity bool) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%d bytes, checksum %s, %s\n", r.Bytes, r.Checksum, r.Format)
	fmt.Fprintf(w, "%d triangles, %d patches, %d clusters that see %.1f%% of each other\n",
		r.Counts.Triangles, r.Counts.Patches, r.Counts.Clusters, 100*r.Counts.VisibleShare)

	fmt.Fprint(w, "\nLump\tCount\tBytes\n")
	for _, l := range r.Lumps {
		fmt.Fprintf(w, "%s\t%d\t%d\n", l.Name, l.Count, l.Bytes)
	}
	fmt.Fprint(w, "\nLimit\tUsed\tOf\tShare\n")
	for _, l := range r.Limits {
		fmt.Fprintf(w, "%s\t%d\t%d\t%.0f%%\n", l.Name, l.Used, l.Max, 100*l.Share)
	}
	r.Bots.list(w)
	fmt.Fprint(w, "\nShader\tSurfaces\tSides\tContents\tFlags\n")
	for _, s := range r.Shaders {
		fmt.Fprintf(w, "%s\t%d\t%d\t%v\t%v\n", diag.Plain(s.Name), s.Surfaces, s.Sides, r.words.Contents(s.Contents), r.words.Surface(s.Flags))
	}
	if eachEntity {
		r.listEntities(w)
	} else {
		r.countEntities(w)
	}
	_ = w.Flush() // a strings.Builder takes everything
	return text.String()
}

func (r *Report) countEntities(w *tabwriter.Writer) {
	classes := map[string]int{}
	for _, e := range r.Entities {
		classes[e["classname"]]++
	}
	fmt.Fprint(w, "\nEntity class\tCount\n")
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		fmt.Fprintf(w, "%s\t%d\n", diag.Plain(class), classes[class])
	}
}

func (r *Report) listEntities(w *tabwriter.Writer) {
	for i, e := range r.Entities {
		fmt.Fprintf(w, "\nEntity %d\n", i)
		for _, key := range slices.Sorted(maps.Keys(e)) {
			fmt.Fprintf(w, "  %s\t%s\n", diag.Plain(key), diag.Plain(e[key]))
		}
	}
}
