//go:build purego || !(amd64 || arm64)

package shade

import (
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

func aimSIMD(b *Block, active ray.Set) ray.Set     { return aimGo(b, active) }
func pointSIMD(b *Block, active ray.Set) ray.Set   { return pointGo(b, active) }
func sunSIMD(b *Block, active ray.Set) ray.Set     { return sunGo(b, active) }
func areaEndSIMD(b *Block, active ray.Set) ray.Set { return areaEndGo(b, active) }

func areaStartSIMD(b *Block, active ray.Set, normal *Vectors) ray.Set {
	return areaStartGo(b, active, normal)
}

func areaEdgeSIMD(b *Block, active ray.Set, normal *Vectors) { areaEdgeGo(b, active, normal) }

func addSIMD(sum *Vectors, amount *Lanes, active ray.Set, color *rgb.Color) {
	addGo(sum, amount, active, color)
}

func leanSIMD(b *Block, sum, beams *Vectors, amount *Lanes, active ray.Set) {
	leanGo(b, sum, beams, amount, active)
}

func projectSIMD(b *Block, beams *Vectors, active ray.Set) { projectGo(b, beams, active) }
