package build

import (
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/settings"
)

// LightmapPages counts the pages inside and beside the file.
func (r *Result) LightmapPages() int { return len(r.File.Pages()) + len(r.Pages) }

func (r *run) checkBudget() error {
	const id = "over-budget"
	budget := r.Settings.Budget
	if size := settings.Size(len(r.Data)); budget.FileSize > 0 && size > budget.FileSize {
		r.log.Errorf(id, diag.Place{}, "see which lumps are large with gobsp info, or raise max-file-size",
			"the .bsp has %d bytes; the budget is %d", size, budget.FileSize)
	}
	if pages := r.LightmapPages(); budget.LightmapPages > 0 && pages > budget.LightmapPages {
		r.log.Errorf(id, diag.Place{}, "raise _lightmapscale where light is even, or raise max-lightmap-pages",
			"the map has %d lightmap pages; the budget is %d", pages, budget.LightmapPages)
	}
	if budget.TrianglesInView > 0 {
		if triangles, where := query.Busiest(r.File); triangles > budget.TrianglesInView {
			r.log.Errorf(id, diag.Place{}.At(where), "block the view with structural brushes and hints, or raise max-triangles-in-view",
				"%d triangles may be in view; the budget is %d", triangles, budget.TrianglesInView)
		}
	}
	return r.log.Err()
}
