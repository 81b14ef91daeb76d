package build

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
)

// A lightScene is the light stage's own state, which it has prepared for one geometry, with what that said and used.
// It is far too large for the disk, so only a resident builder keeps it.
type lightScene struct {
	state    any
	messages []diag.Message
	uses     []asset.Use
	// settings is the key of all that an edit may not change if the state is to serve, and geometry that of all the
	// rest, but for the visibility and the lights.
	settings, geometry codec.Key
}

// lightSceneKind is the kind of entry that holds a lightScene.
const lightSceneKind = "light scene"

func (r *run) lightInput() (*handover.LightInput, error) {
	lights := r.entities.Lighting.Placed(r.Geometry.Placements.Shapes)
	return handover.NewLightInput(r.File, r.Geometry.Notes, lights, r.entities.FarPlane, r.Settings.Light)
}

func (r *run) light() error {
	in, err := r.lightInput()
	if err != nil {
		return err
	}
	r.lighting, err = step[handover.LightInput, handover.Lighting]{computeWithKeys: r.bake}.run(r, in)
	return err
}

// visBesideLight runs vis, and beside it the preparation for light, which needs no visibility. Each keeps the cores busy
// during the other's serial steps.
func (r *run) visBesideLight(ctx context.Context, env *handover.Env, in *handover.VisInput) (visibility *bsp.Visibility, err error) {
	var ended atomic.Pointer[time.Time]
	interrupt := r.Pool.Do(ctx, func() {
		visibility, err = Vis(ctx, env, in)
		ended.Store(new(time.Now()))
	}, func() {
		onProgress := func(p diag.Progress) {
			if r.OnProgress != nil && ended.Load() != nil {
				r.OnProgress(p)
			}
		}
		// The light stage will meet any error again, and report it in its turn.
		if lightIn, err := r.lightInput(); err == nil {
			if scene, err := r.prepareLight(lightIn, nil, onProgress); err == nil {
				r.lightScene = scene
			}
		}
	})
	if end := ended.Load(); end != nil {
		r.overrun = time.Since(*end)
	}
	return visibility, cmp.Or(interrupt, err)
}

// prepareLight returns the scene for an input, whose keys are given or nil. After an error it has only messages.
func (r *run) prepareLight(in *handover.LightInput, parts []codec.Part, onProgress func(diag.Progress)) (*lightScene, error) {
	scene, memory := &lightScene{}, &handover.LightMemory{PrepareOnly: true, Keep: r.Resident}
	if r.Resident {
		if parts == nil {
			parts = r.partsOf(in, new(codec.Positions))
		}
		scene.settings, scene.geometry = codec.KeyOf(r.sharedParts(), in.Settings()), codec.KeyOf(parts[:len(parts)-handover.LateLightInputs])
		if old, found := recall[lightScene](r.Builder, lightSceneKind, scene.settings); found && r.checkAssets(old.uses) == nil {
			if old.geometry == scene.geometry {
				return &old, nil
			}
			memory.State = old.state
		}
	}
	log, withMemory := &diag.Log{OnProgress: onProgress}, *in
	env := &handover.Env{Assets: r.Assets.StageLibrary(log), Log: log, Pool: r.Pool}
	withMemory.Memory = memory
	keepImages := r.recallImages()
	_, err := Light(r.ctx, env, &withMemory)
	scene.state, scene.messages, scene.uses = memory.State, log.Messages(), env.Assets.Used()
	if err == nil {
		keepImages(scene.uses)
	}
	return scene, err
}

// bake lights a level, and returns the assets that it depends on.
func (r *run) bake(env *handover.Env, in *handover.LightInput, parts []codec.Part) (_ *handover.Lighting, _ []asset.Use, err error) {
	scene := r.lightScene
	if scene == nil {
		scene, err = r.prepareLight(in, parts, r.OnProgress)
	}
	for _, m := range scene.messages {
		env.Log.Add(m)
	}
	if err != nil {
		return nil, nil, err
	}
	// The stage holds the only reference to its state, so that it can free the samples before it packs the pages.
	in.Memory = &handover.LightMemory{State: scene.state, Prepared: true, Keep: r.Resident}
	r.lightScene, scene.state = nil, nil
	lighting, err := Light(r.ctx, env, in)
	if err == nil {
		scene.state = in.Memory.State
		r.remember(lightSceneKind, scene.settings, *scene)
	}
	return lighting, scene.uses, err
}
