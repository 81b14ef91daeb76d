//go:build !purego && (amd64 || arm64)

package shade

import (
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

//go:generate go run -C ../../../internal/asmgen ./shade

func simdKernels() kernels {
	return kernels{aimSIMD, pointSIMD, sunSIMD, areaEndSIMD, areaStartSIMD, areaEdgeSIMD, addSIMD, addDirectionSIMD, projectSIMD, mayReachSIMD}
}

//go:noescape
func aimSIMD(b *Block, active ray.Set) ray.Set

//go:noescape
func pointSIMD(b *Block, active ray.Set) ray.Set

//go:noescape
func sunSIMD(b *Block, active ray.Set) ray.Set

//go:noescape
func areaStartSIMD(b *Block, active ray.Set, normal *Vectors) ray.Set

//go:noescape
func areaEdgeSIMD(b *Block, active ray.Set, normal *Vectors)

//go:noescape
func areaEndSIMD(b *Block, active ray.Set) ray.Set

//go:noescape
func addSIMD(sum *Vectors, amount *Lanes, active ray.Set, color *rgb.Color)

//go:noescape
func addDirectionSIMD(b *Block, sum, scaled *Vectors, amount *Lanes, active ray.Set)

//go:noescape
func projectSIMD(b *Block, scaled *Vectors, active ray.Set)

//go:noescape
func mayReachSIMD(t *Target, lights *Bounds, active ray.Set) ray.Set
