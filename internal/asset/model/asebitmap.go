package model

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// asePlacement is how a material lays its bitmap on the mesh's coordinates. The zero value changes nothing.
type asePlacement struct {
	// A tiling of 0, which some exporters write for none, counts as 1.
	offset, tiling [2]float64
	radians        float64
}

func (p *asePlacement) read(r *aseReader) {
	into := map[string]*float64{
		"*UVW_U_OFFSET": &p.offset[0], "*UVW_V_OFFSET": &p.offset[1],
		"*UVW_U_TILING": &p.tiling[0], "*UVW_V_TILING": &p.tiling[1], "*UVW_ANGLE": &p.radians,
	}[r.keyword]
	if into != nil {
		*into = r.number()
	}
}

// apply repeats, moves and turns the bitmap about its top left corner, as id's own reader in Doom 3 does.
func (p *asePlacement) apply(triangle *triangle) {
	if *p == (asePlacement{}) || *p == (asePlacement{tiling: [2]float64{1, 1}}) {
		return
	}
	sin, cos := geom.SinCosDegrees(float64(p.radians * (180 / math.Pi)))
	for i := range triangle {
		st := &triangle[i].ST
		// The file's v runs up the image, and t runs down.
		s, t := float64(st[0]*cmp.Or(p.tiling[0], 1))-p.offset[0], float64(st[1]*cmp.Or(p.tiling[1], 1))+p.offset[1]
		*st = [2]float64{float64(s*cos) + float64(t*sin), float64(t*cos) - float64(s*sin)}
	}
}
