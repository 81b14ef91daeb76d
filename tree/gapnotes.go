package tree

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// mostNotes keeps the list of brushes of each kind short enough to read.
const mostNotes = 4

func describeGap(gap geom.Box) string {
	size := gap.Size().Array()
	slices.Sort(size[:])
	return fmt.Sprintf("a gap of %s by %s units at %s", diag.Number(size[2]), diag.Number(size[1]), diag.Point(gap.Center().Array()))
}

func cornersOf(gap geom.Box) *[2][3]float64 { return &[2][3]float64{gap.Min.Array(), gap.Max.Array()} }

// notesOnGap names what stands in a gap without sealing it, and the brushes around it.
func (b *builder) notesOnGap(gap geom.Box) []diag.Note {
	// A brush that fails to seal may stand on either face of the wall that the gap goes through.
	across := geom.Vec{}
	for axis := range 3 {
		if gap.Size().At(axis) < geom.OnPlane {
			across = geom.Axis(axis).Scale(wallDepth)
		}
	}
	notes := b.nonSealing(gap.Grow(-geom.SameDistance).Union(geom.Box{Min: gap.Center(), Max: gap.Center()}),
		[]geom.Vec{gap.Center().Sub(across), gap.Center().Add(across)})
	var around []*scene.Brush
	for i := range b.scene.World().Brushes {
		if brush := &b.scene.World().Brushes[i]; brush.Seals() && brush.Bounds.Overlaps(gap.Grow(geom.OnPlane)) {
			around = append(around, brush)
		}
	}
	distance := func(brush *scene.Brush) float64 {
		return gap.Center().Max(brush.Bounds.Min).Min(brush.Bounds.Max).Sub(gap.Center()).Len()
	}
	slices.SortStableFunc(around, func(x, y *scene.Brush) int { return cmp.Compare(distance(x), distance(y)) })
	for _, brush := range around[:min(len(around), mostNotes)] {
		notes = append(notes, diag.Note{Place: brush.Place(), Text: "this brush borders the gap"})
	}
	return notes
}

// nonSealing names the brushes and patches that look like walls, in a box or across a line, but do
// not seal. Those across the line come first.
func (b *builder) nonSealing(box geom.Box, line []geom.Vec) []diag.Note {
	var across, beside []diag.Note
	consider := func(bounds geom.Box, place diag.Place, text string) {
		for i := 1; i < len(line); i++ {
			if bounds.Overlaps(geom.BoxOf(line[i-1 : i+1])) {
				across = append(across, diag.Note{Place: place, Text: text})
				return
			}
		}
		if bounds.Overlaps(box) {
			beside = append(beside, diag.Note{Place: place, Text: text})
		}
	}
	for i := range b.scene.Models {
		model := &b.scene.Models[i]
		for j := range model.Brushes {
			if brush := &model.Brushes[j]; (i > 0 || !brush.Seals()) && !brush.Compile.Has(game.AreaPortal|game.Hint) {
				bounds := brush.Bounds.Moved(model.Origin)
				consider(bounds, brush.Place().At(bounds.Center().Array()), whyNoSeal(brush, i > 0))
			}
		}
	}
	for i := range b.scene.World().Patches {
		patch := &b.scene.World().Patches[i]
		consider(patch.Controls.Bounds(), patch.Place(), "this patch stands there, but patches do not seal")
	}
	if len(across) == 0 {
		across = beside
	}
	return across[:min(len(across), mostNotes)]
}

func whyNoSeal(brush *scene.Brush, inEntity bool) string {
	if inEntity {
		return fmt.Sprintf("this brush stands there, but it belongs to a %s, and entity brushes do not seal", brush.Owner.Class)
	}
	for _, side := range brush.Sides {
		if side.Shader.Compile.Has(game.SeeThrough) {
			return fmt.Sprintf("this brush stands there, but %s makes it see-through, so it does not seal", side.Shader.Name)
		}
	}
	return "this brush stands there, but it is detail, so it does not seal"
}
