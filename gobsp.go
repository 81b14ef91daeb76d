// Package gobsp compiles Quake III maps, and verifies the results.
//
// Compile and Verify do the work of the commands of those names. They print nothing, read neither the
// environment nor gobsp.toml, and may run many times at once. To read a level, see package bsp; to
// trace through one, package trace; to run the stages one by one, package stage; to read or write a .map, package parse.
package gobsp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/settings"
)

// Options steers Compile and Verify. The zero value does what the commands do without flags, except
// that it uses no cache.
type Options struct {
	// Source, unless nil, is the content of the input file, which is then not read from disk. Its
	// prefabs then come from the maps folder of the assets.
	Source []byte
	// Game is the name of a game profile, or the path of one in a .toml file. The default is the game
	// that the folders around the map or its assets tell, or else "quake3".
	Game string
	// Assets lists folders and pk3 files, and AssetFS further trees of files. Later ones win. With
	// neither, they are found from the path of a map that is read from disk.
	Assets  []string
	AssetFS []fs.FS
	// Preset chooses the quality, and StopAfter the last stage to run.
	Preset    Preset
	StopAfter LastStage
	// AllowLeak builds a map that leaks, without vis.
	AllowLeak bool
	// Bots also makes the navigation file for bots.
	Bots bool
	// Light changes single settings of the preset.
	Light LightOptions
	// Settings holds the flags of gobsp compile by name, such as "preset": "final", "bounces": "2" or
	// "allow-leak": "true". It wins over the fields above. A setting that is absent follows the preset and the game.
	Settings map[string]string
	// Strict makes errors of warnings.
	Strict bool
	// Threads is 0 or less for all cores, and is capped at 1024. It has no effect on the result.
	Threads int
	// CacheDir, unless empty, is a folder in which stages keep their results for later compiles.
	CacheDir string
	// Progress, unless nil, hears how far each step is. Calls come from any goroutine, one at a time.
	Progress func(step string, done, total int)
}

// Result is the outcome of a compile.
type Result struct {
	// BSP is the content of the .bsp file. It is nil after an error.
	BSP []byte
	// Lightmaps holds the TGA files of a level with external lightmaps, in page order.
	Lightmaps [][]byte
	// Script, unless nil, defines the shaders that draw light styles or large lightmaps in a format that lacks them.
	// The game needs it among its scripts. It names the Lightmaps by the map's name.
	Script []byte
	// Images holds the pictures that lay inside glTF models, by their path from the level's folder.
	// The game needs them there.
	Images map[string][]byte
	// AAS is the content of the .aas file, if Bots asked for one and the game's bots read it.
	AAS []byte
	// Messages has the errors last.
	Messages []Message
	Stages   []Stage

	// name is what the game calls the level, and scriptFolder the game's folder of shader scripts.
	name, scriptFolder string
	// others are the outputs of the build that no field above stands for.
	others []build.Output
}

// Stage tells how long one stage of a compile took.
type Stage struct {
	Name     string
	Duration time.Duration
	// Reused is true if the stage's result came from the cache.
	Reused bool
}

// Compile compiles the .map at path, and checks the result. It writes no file but those of the cache.
// The Result is never nil, so that its Messages can be shown after an error too.
func Compile(ctx context.Context, path string, options Options) (*Result, error) {
	return options.compile(orBackground(ctx), &build.Builder{Cache: options.cache()}, path, nil)
}

// Builder compiles one map again and again. It keeps the decoded images and the results of the stages in
// memory, so a rebuild redoes only what an edit has changed, and gives the bytes that Compile would.
// Calls may overlap.
type Builder struct {
	path    string
	options Options
	builder build.Builder
}

// NewBuilder returns a Builder for the .map at path.
func NewBuilder(path string, options Options) *Builder {
	if progress := options.Progress; progress != nil {
		var oneAtATime sync.Mutex
		options.Progress = func(step string, done, total int) {
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			progress(step, done, total)
		}
	}
	return &Builder{path, options, build.Builder{Resident: true, Cache: options.cache()}}
}

// Rebuild compiles the map and its assets as they are now. source, unless nil, is the map's text in
// place of the file or Options.Source; the game, the assets and the prefabs are found as without it.
// The Result is as that of Compile.
func (b *Builder) Rebuild(ctx context.Context, source []byte) (*Result, error) {
	if b == nil {
		return &Result{}, errors.New("gobsp: the Builder is nil")
	}
	return b.options.compile(orBackground(ctx), &b.builder, b.path, source)
}

// compile takes unsaved, unless it is nil, as the text of the map.
func (o Options) compile(ctx context.Context, builder *build.Builder, path string, unsaved []byte) (*Result, error) {
	built, name, scriptFolder := &build.Result{}, "", ""
	err := par.Catch(func() error {
		job, err := o.job(ctx, builder, path, unsaved)
		if job.Assets != nil {
			defer job.Assets.Close()
		}
		if err == nil {
			name, scriptFolder = job.Assets.LevelName(path), job.Assets.Game().ShaderFolder
			built, err = builder.Build(ctx, job)
		}
		return err
	})
	return resultOf(built, err, name, scriptFolder), publicError(err, built.Messages)
}

func (o Options) cache() *cache.Store {
	if o.CacheDir == "" {
		return nil
	}
	return &cache.Store{Dir: o.CacheDir}
}

func orBackground(ctx context.Context) context.Context {
	if ctx == nil {
		return context.Background()
	}
	return ctx
}

func (o Options) job(ctx context.Context, builder *build.Builder, path string, unsaved []byte) (job build.Job, err error) {
	job = build.Job{Name: path, Source: o.Source, Policy: o.policy(), OnProgress: o.onProgress(), Pool: o.pool()}
	if unsaved != nil {
		job.Source = unsaved
	}
	if job.Source == nil {
		if job.Source, err = build.ReadSource(path); err != nil {
			return job, err
		}
	}
	if o.Source == nil {
		job.Prefabs = prefab.Beside(path)
	} else {
		path = "" // it is only a name, so the folders around it tell nothing
	}
	if job.Assets, err = o.openAssets(ctx, builder, path); err != nil {
		return job, err
	}
	job.Settings, err = settings.Resolve(job.Assets.Game(), settings.Choices(o.Settings).Over(o.typedChoices()))
	return job, err
}

func resultOf(built *build.Result, err error, name, scriptFolder string) *Result {
	result := &Result{Messages: publicMessages(built.Messages), name: name, scriptFolder: scriptFolder}
	if err == nil {
		result.BSP, result.AAS, result.Images, result.Script = built.Data, built.AAS, built.Images, built.Script
		// A Builder keeps the pages, so the caller gets copies.
		for _, page := range built.Pages {
			result.Lightmaps = append(result.Lightmaps, slices.Clone(page))
		}
		inFields := result.fieldOutputs()
		result.others = slices.DeleteFunc(slices.Clone(built.Outputs), func(o build.Output) bool {
			// A leak's line is for an editor, and no part of the level.
			return o.Kind == build.Leak || slices.ContainsFunc(inFields, func(field build.Output) bool { return field.Kind == o.Kind })
		})
	}
	for _, stage := range built.Stages {
		result.Stages = append(result.Stages, Stage{stage.Name, stage.Duration, stage.Reused})
	}
	return result
}

// WriteFile writes the .bsp, its AAS and Images, and any external lightmaps in a folder of its name. The file at path is
// replaced whole or not at all, and only if it is a level itself. A Script goes in the game's folder of scripts, beside
// the folder maps or else beside the level, and the level must then keep the map's name.
func (r *Result) WriteFile(path string) error {
	if r == nil || r.BSP == nil {
		return errors.New("gobsp: the compile failed, so there is nothing to write")
	}
	if _, inMaps := game.InMaps(path); r.Script != nil && !slices.Contains([]string{"", inMaps, build.Stem(filepath.Base(path))}, r.name) {
		return fmt.Errorf("gobsp: the level's shaders look for their lightmaps in maps/%s, so write it as maps/%[1]s.bsp, or compile it under the other name", r.name)
	}
	return build.Save(&atomicfile.Guard{}, path, slices.Concat(r.others, r.fieldOutputs()))
}

// fieldOutputs returns the outputs that the exported fields hold, which the caller may have changed. The level is last.
func (r *Result) fieldOutputs() []build.Output {
	outputs := append(build.ImageOutputs(r.Images), build.Output{Kind: build.Pages, Files: r.Lightmaps})
	if r.AAS != nil {
		outputs = append(outputs, build.Output{Kind: build.Bots, Files: [][]byte{r.AAS}})
	}
	if r.scriptFolder != "" {
		outputs = append(outputs, build.ScriptOutput(r.name, r.scriptFolder, r.Script))
	}
	return append(outputs, build.Output{Kind: build.Level, Files: [][]byte{r.BSP}})
}

func (o Options) pool() par.Pool { return par.Pool{Threads: o.Threads} }

func (o Options) policy() diag.Policy { return diag.Policy{Strict: o.Strict} }

func (o Options) onProgress() func(diag.Progress) {
	if o.Progress == nil {
		return nil
	}
	return func(p diag.Progress) { o.Progress(p.Step, p.Done, p.Total) }
}

// openAssets falls back on the folders around a map, unless its path is empty.
func (o Options) openAssets(ctx context.Context, builder *build.Builder, mapPath string) (*asset.Store, error) {
	if slices.Contains(o.AssetFS, nil) {
		return nil, errors.New("gobsp: Options.AssetFS holds a nil file system")
	}
	profile, err := game.Load(o.Game)
	if err != nil {
		return nil, err
	}
	if o.Game == "" && mapPath != "" {
		profile = game.Detect(mapPath, o.Assets).Profile
	}
	config := asset.Config{Roots: o.Assets, FS: o.AssetFS, Game: profile, Pool: o.pool()}
	if len(o.Assets)+len(o.AssetFS) == 0 && mapPath != "" {
		config.Roots = asset.DefaultRoots(mapPath, profile)
	}
	return builder.OpenAssets(ctx, config)
}
