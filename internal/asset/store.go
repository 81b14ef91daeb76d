// Package asset gives the compiler a game's shaders, images and models.
//
// A Store holds what has been read, and any number of compiles can share it. A Library is one
// compile's view of a Store: it sends that compile the warnings about what it uses, and records
// what it used. Both read lazily and are safe for use from many goroutines.
package asset

import (
	"context"
	"image"
	"io/fs"
	"sync"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
)

// Config says where the assets are. The zero value gives only the built-in shaders of Quake III.
type Config struct {
	// Roots are folders and archives. Later ones win.
	Roots []string
	// FS holds trees of loose files that are not on disk. They beat the roots.
	FS []fs.FS
	// PackedLast lets loose files in any root beat the packed archives of all roots.
	PackedLast bool
	// Skip, unless nil, leaves out archives inside the roots by their path, whether packed or unpacked.
	Skip func(path string) bool
	// OnFind, unless nil, hears the path of each archive and loose file on disk, before it is read.
	OnFind func(path string)
	// Game is Quake III if nil.
	Game *game.Profile
	// ListedScriptsOnly reads only the scripts that shaderlist.txt names, if it names any.
	ListedScriptsOnly bool
	// Decoded, unless nil, holds what earlier stores have read.
	Decoded *Decoded
	Pool    par.Pool
}

// Store is a set of assets. It keeps what it has read, so a change on disk needs a new Store.
type Store struct {
	config  Config
	files   *vfs.FS
	scripts func() *scripts

	shaders            memo[*shader.Shader]
	sizes              memo[loaded[image.Point]]
	images, thumbnails memo[loaded[*image.NRGBA]]
	means              memo[loaded[[4]float64]]
	models             memo[loadedModel]
	decoding           decoding
	// embedded holds a model.Image by its name without the extension.
	embedded sync.Map
	// generated holds the *shader.Catalog of each generated shader, and generatedScripts the levels whose scripts were sought.
	generated        sync.Map
	generatedScripts memo[bool]
}

// Open finds the roots and reads the directories of their archives.
func Open(ctx context.Context, config Config) (*Store, error) {
	if config.Game == nil {
		config.Game = game.Quake3()
	}
	if config.Decoded == nil {
		config.Decoded = &Decoded{}
	}
	files, err := vfs.Mount(ctx, config.Pool, vfs.Config{
		Roots: config.Roots, Trees: config.FS, Archives: config.Game.Archives, Engine: config.Game.Engine,
		PackedLast: config.PackedLast, Skip: config.Skip, OnFind: config.OnFind,
	})
	if err != nil {
		return nil, err
	}
	s := &Store{config: config, files: files}
	s.scripts = sync.OnceValue(s.recallScripts)
	return s, nil
}

// Close closes the archives. What has been handed out stays valid.
func (s *Store) Close() { s.files.Close() }

// Game returns the profile that the store was opened with.
func (s *Store) Game() *game.Profile { return s.config.Game }

// Files returns the tree of files, whose use is not recorded.
func (s *Store) Files() *vfs.FS { return s.files }

// Preload outlines the shader scripts now, so that a caller can overlap that with other work.
func (s *Store) Preload() { s.scripts() }

// memo computes the value of each key once. Different keys are computed side by side.
type memo[V any] struct{ values sync.Map }

func (m *memo[V]) get(key string, compute func() V) V {
	value, ok := m.values.Load(key)
	if !ok {
		value, _ = m.values.LoadOrStore(key, sync.OnceValue(compute))
	}
	return value.(func() V)()
}

// loaded is the outcome of looking for a file and reading it.
type loaded[V any] struct {
	value V
	// file is nil if there is none, and err says why one could not be read.
	file *vfs.File
	err  error
	sum  string
}

func (l loaded[V]) ok() bool { return l.file != nil && l.err == nil }

// load reads and decodes a file, which may be nil.
func load[V any](file *vfs.File, decode func([]byte) (V, error)) loaded[V] {
	result := loaded[V]{file: file}
	if file == nil {
		return result
	}
	data, err := file.Read(vfs.MaxFileSize)
	if err != nil {
		result.err, result.sum = err, fileSum(file)
		return result
	}
	result.sum = stampSum(file, vfs.StampOf(data))
	result.value, result.err = decode(data)
	return result
}
