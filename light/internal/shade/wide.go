//go:build !purego && amd64

package shade

import (
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

func wideKernels() kernels {
	return kernels{aimWide, pointWide, sunWide, areaEndWide, areaStartWide, areaEdgeWide, addWide, addDirectionWide, projectWide, mayReachWide}
}

//go:noescape
func aimWide(b *Block, active ray.Set) ray.Set

//go:noescape
func pointWide(b *Block, active ray.Set) ray.Set

//go:noescape
func sunWide(b *Block, active ray.Set) ray.Set

//go:noescape
func areaStartWide(b *Block, active ray.Set, normal *Vectors) ray.Set

//go:noescape
func areaEdgeWide(b *Block, active ray.Set, normal *Vectors)

//go:noescape
func areaEndWide(b *Block, active ray.Set) ray.Set

//go:noescape
func addWide(sum *Vectors, amount *Lanes, active ray.Set, color *rgb.Color)

//go:noescape
func addDirectionWide(b *Block, sum, scaled *Vectors, amount *Lanes, active ray.Set)

//go:noescape
func projectWide(b *Block, scaled *Vectors, active ray.Set)

//go:noescape
func mayReachWide(t *Target, lights *Bounds, active ray.Set) ray.Set
