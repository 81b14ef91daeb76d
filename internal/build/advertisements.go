package build

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/query"
)

// listAdvertisements fills Quake Live's lump from the entities of that class, each of which must be one patch.
func (r *run) listAdvertisements(entities []bsp.Entity) error {
	f := query.Compiled{File: r.File}
	f.Advertisements = nil
	for _, e := range entities {
		if !strings.EqualFold(e.Value("classname"), "advertisement") {
			continue
		}
		cell, _ := query.Numbers(e.Value("cellId"))
		model, _ := f.ModelOf(e)
		surfaces := query.Part(f.Surfaces, f.Models[model].Surfaces)
		if model == 0 || len(surfaces) != 1 || surfaces[0].Type != bsp.Patch {
			r.log.Errorf("advertisement-shape", r.placeOfAdvertisement(e), "make it of a single flat patch, and draw that as a curve",
				"the advertisement with cellId %d is not one patch", int32(cell.X))
			continue
		}
		s := &surfaces[0]
		points := query.Part(f.Vertices, s.Vertices)
		ad := bsp.Advertisement{Cell: int32(cell.X), Normal: points[0].Normal, Model: e.Value("model")}
		for i, point := range [4]int32{s.PatchWidth - 1, s.Vertices.Count - 1, s.Vertices.Count - s.PatchWidth, 0} {
			ad.Corners[i] = points[point].Position
		}
		f.Advertisements = append(f.Advertisements, ad)
	}
	return r.log.Err()
}

func (r *run) placeOfAdvertisement(kept bsp.Entity) diag.Place {
	for _, e := range r.entities.Entities {
		if strings.EqualFold(e.Keys.Value("classname"), "advertisement") && e.Keys.Value("cellId") == kept.Value("cellId") {
			return e.Place()
		}
	}
	return diag.Place{}
}
