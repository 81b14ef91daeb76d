package finish

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/query"
)

// listAdvertisements fills Quake Live's lump from the entities of that class, each of which must be one patch.
func (in *Input) listAdvertisements(file *bsp.File, entities []bsp.Entity, log *diag.Log) {
	f := query.Compiled{File: file}
	f.Advertisements = nil
	for _, e := range entities {
		if !strings.EqualFold(e.Value("classname"), "advertisement") {
			continue
		}
		cell, _ := query.Numbers(e.Value("cellId"))
		model, _ := f.ModelOf(e)
		surfaces := query.Part(f.Surfaces, f.Models[model].Surfaces)
		if model == 0 || len(surfaces) != 1 || surfaces[0].Type != bsp.Patch {
			log.Errorf("advertisement-shape", in.placeOfAdvertisement(e), "make it of a single flat patch, and draw that as a curve",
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
}

func (in *Input) placeOfAdvertisement(kept bsp.Entity) diag.Place {
	for _, e := range in.Entities {
		if strings.EqualFold(e.Keys.Value("classname"), "advertisement") && e.Keys.Value("cellId") == kept.Value("cellId") {
			return e.Place()
		}
	}
	return diag.Place{}
}
