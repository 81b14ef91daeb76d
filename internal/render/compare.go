package render

import (
	"cmp"
	"context"
	"image"
	"slices"
)

// Change is one view of two builds of a level.
type Change struct {
	// Name is the camera's, or "plan".
	Name string
	// Difference is After in dim grey, green where it became brighter and red where darker.
	Before, After, Difference *image.NRGBA
	// Share is that of the pixels which differ visibly.
	Share float64
}

const (
	// mostCameras keeps a comparison short enough to read.
	mostCameras = 4
	// visibleStep is the least change of a channel, out of 255, that counts as one.
	visibleStep = 4
)

// Compare draws the plan, then the views from after's cameras that changed most, and none that did not change.
func Compare(ctx context.Context, before, after *Renderer, width, height int) ([]Change, error) {
	type trial struct {
		view  View
		share float64
	}
	var trials []trial
	for _, camera := range after.Cameras {
		small, err := compareView(ctx, before, after, View{Camera: camera, Width: width / 4, Height: height / 4, FOV: DefaultFOV})
		if err != nil {
			return nil, err
		}
		if small.Share > 0 {
			trials = append(trials, trial{View{Camera: camera, Width: width, Height: height, FOV: DefaultFOV}, small.Share})
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.share, a.share) })
	var changes []Change
	for _, t := range append([]trial{{view: Plan(after.Scene, width, height)}}, trials[:min(len(trials), mostCameras)]...) {
		change, err := compareView(ctx, before, after, t.view)
		if err != nil {
			return nil, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

func compareView(ctx context.Context, before, after *Renderer, v View) (c Change, err error) {
	c = Change{Name: v.Camera.Name, Difference: image.NewNRGBA(image.Rect(0, 0, v.Width, v.Height))}
	c.Before, err = before.Draw(ctx, v)
	if err != nil {
		return c, err
	}
	c.After, err = after.Draw(ctx, v)
	if err != nil {
		return c, err
	}
	changed := 0
	for at := 0; at < len(c.After.Pix); at += 4 {
		brighter, darker, sum := 0, 0, 0
		for i := at; i < at+3; i++ {
			step := int(c.After.Pix[i]) - int(c.Before.Pix[i])
			brighter, darker, sum = max(brighter, step), max(darker, -step), sum+int(c.After.Pix[i])
		}
		if max(brighter, darker) >= visibleStep {
			changed++
		}
		dim := sum / 9
		copy(c.Difference.Pix[at:], []uint8{uint8(min(dim+4*darker, 255)), uint8(min(dim+4*brighter, 255)), uint8(dim), 255})
	}
	c.Share = float64(changed) / float64(v.Width*v.Height)
	return c, nil
}
