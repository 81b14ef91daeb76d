package vis

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
)

// farPlane hides portals from each other by distance. The zero value hides none.
type farPlane struct {
	distance float64
	// mode is the letter after the number, which says how to measure, or 0.
	mode byte
}

func readFarPlane(file *bsp.File, log *diag.Log) (farPlane, error) {
	entities, err := file.Entities()
	if err != nil {
		return farPlane{}, fmt.Errorf("reading the entities for vis: %w", err)
	}
	if len(entities) == 0 {
		return farPlane{}, nil
	}
	key := handover.FarPlaneKey(entities[0])
	far, ok := parseFarPlane(key.Value)
	if !ok {
		log.Warnf("bad-far-plane", diag.Entity(0, 0), "give a distance such as 4096, which may end in o, r or e",
			"%s is %q, so vis uses no far plane", key.Key, key.Value)
	}
	return far, nil
}

func parseFarPlane(text string) (far farPlane, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return farPlane{}, true
	}
	if last := len(text) - 1; strings.ContainsRune("ore", rune(text[last])) {
		far.mode, text = text[last], strings.TrimSpace(text[:last])
	}
	distance, err := strconv.ParseFloat(text, 64)
	if err != nil || distance < 0 || math.IsNaN(distance) || math.IsInf(distance, 0) {
		return farPlane{}, false
	}
	far.distance = distance
	return far, true
}

// near has a bit for each of up to 64 sources that the far plane does not part from the target.
func (f farPlane) near(sources []opening, target *opening) uint64 {
	near := ^uint64(0)
	for i := 0; i < len(sources) && f.distance > 0; i++ {
		if f.parts(&sources[i], target) {
			near &^= 1 << i
		}
	}
	return near
}

// parts reports whether the portals are too far apart. The sky shows at any distance.
func (f farPlane) parts(a, b *opening) bool {
	if a.sky || b.sky {
		return false
	}
	apart, radii := a.center.Sub(b.center).Len(), a.radius+b.radius
	switch f.mode {
	case 'o':
		return apart > f.distance
	case 'r':
		return radii > f.distance
	case 'e':
		return apart+radii > 2*f.distance
	}
	return apart-radii > f.distance
}
