package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/settings"
)

// workspace is what a map or a .bsp is read with: the flags, laid over its project's settings.
type workspace struct {
	config settings.Project
	// gameName is the name or the file of the profile.
	gameName string
	profile  *game.Profile
	// gameReason says why it is that game, detected that nobody named it, and unclear that the folders fit several.
	gameReason        string
	detected, unclear bool
	roots             []string
	// base is where the base game's folder was looked for, or empty.
	base string
	// assets is nil in a workspace from configure.
	assets *asset.Store
	// prefabs is nil unless a map is compiled.
	prefabs *prefab.Disk
}

// open finds the settings, the game and the assets for a file. From then on, report
// follows the project's message levels. The session closes the assets. A level may be named inside its archive.
func (s *session) open(file string) (*workspace, error) { return s.openBeside(file, file) }

// openBeside is open for a file that goes with a level, whose format then helps to tell the game.
func (s *session) openBeside(file, level string) (*workspace, error) {
	w, err := s.openGameBeside(file, level)
	if err != nil {
		return nil, err
	}
	return w, s.openAssets(s.ctx, w)
}

// openGame is open for a command that reads no assets.
func (s *session) openGame(file string) (*workspace, error) { return s.openGameBeside(file, file) }

func (s *session) openGameBeside(file, level string) (*workspace, error) {
	log := &diag.Log{}
	w, err := s.configure(onDisk(file), level, log)
	if err != nil {
		return nil, cmp.Or(s.report(log.Messages()), err)
	}
	s.policy = w.config.Policy
	// A command without a summary mentions the game only where it is not the plain default.
	line := "the game is " + w.profile.Name + ", " + w.gameReason
	if w.detected && line != s.gameRemark && (w.profile.Name != game.Default || w.unclear || s.verbose) {
		s.gameRemark = line
		s.remarkf("%s", line)
	}
	return w, nil
}

// configure returns the workspace as far as it got, after an error too.
func (s *session) configure(file, level string, log *diag.Log) (*workspace, error) {
	config, err := settings.LoadProject(file, log)
	if err != nil {
		return &workspace{}, err
	}
	if s.flags.Changed("strict") {
		config.Policy.Strict = s.policy.Strict
	}
	config.Choices = s.choices.Over(config.Choices)
	w := &workspace{config: config, gameName: cmp.Or(s.gameName, config.Game), roots: s.assetPaths}
	s.guard.Protect(config.Path)
	if game.IsFile(w.gameName) {
		s.guard.Protect(w.gameName)
	}
	if len(w.roots) == 0 && s.gameFolder == "" {
		w.roots = config.Assets
	}
	if s.gameFolder != "" {
		if !isFolder(s.gameFolder) {
			return w, usagef("--game-folder names %s, which is no folder", s.gameFolder)
		}
		file = filepath.Join(s.gameFolder, "maps", filepath.Base(file))
	}
	if err := s.chooseGame(w, file, level); err != nil {
		return w, err
	}
	if len(w.roots) == 0 || s.gameFolder != "" {
		w.roots = append(asset.DefaultRoots(file, w.profile), w.roots...)
		w.base, _ = asset.PossibleRoots(file, w.profile)
	}
	return w, nil
}

// chooseGame loads the game that the flag or the project names, or else asks the folders around a file.
func (s *session) chooseGame(w *workspace, file, level string) (err error) {
	if w.gameName == "" {
		var data []byte
		if strings.EqualFold(filepath.Ext(level), ".bsp") {
			data, _ = bsp.ReadBytes(level) // the command reports a level that cannot be read
		}
		guess := game.DetectLevel(file, w.roots, data)
		w.gameName, w.profile, w.gameReason, w.detected = guess.Profile.Name, guess.Profile, guess.Why, true
		w.unclear = guess.Unclear
		return nil
	}
	w.gameReason = "from " + settings.ProjectFile
	if s.gameName != "" {
		w.gameReason = "from the command line"
	}
	w.profile, err = game.Load(w.gameName)
	switch {
	case err == nil || game.IsFile(w.gameName):
		return err
	case s.gameName != "":
		return usageError{err}
	}
	return fmt.Errorf("%s: %w", w.config.Path, err)
}

// sought lists what has been read or looked for on behalf of a file. The workspace may be nil.
func (w *workspace) sought(file string) []string {
	paths := append(settings.ProjectPaths(file), file)
	if w == nil {
		return paths
	}
	paths = append(paths, w.roots...)
	if w.base != "" {
		paths = append(paths, w.base)
	}
	if game.IsFile(w.gameName) {
		paths = append(paths, w.gameName)
	}
	if w.prefabs != nil {
		paths = append(paths, w.prefabs.Sought...)
	}
	if w.assets != nil {
		paths = append(paths, w.assets.Files().Sought()...)
	}
	return paths
}

// assetStores lets the maps of one run share their open archives, shaders and images.
type assetStores struct {
	mutex   sync.Mutex
	open    map[string]*asset.Store
	builder build.Builder
}

func (s *session) openAssets(ctx context.Context, w *workspace) (err error) {
	s.stores.mutex.Lock()
	defer s.stores.mutex.Unlock()
	key := fmt.Sprintf("%q %q", w.gameName, w.roots)
	if w.assets = s.stores.open[key]; w.assets != nil {
		return nil
	}
	if w.assets, err = s.stores.builder.OpenAssets(ctx, asset.Config{Roots: w.roots, Game: w.profile, Pool: s.pool(), OnFind: s.guard.Protect}); err != nil {
		if len(s.assetPaths) == 0 && len(w.config.Assets) > 0 {
			return fmt.Errorf("%s: %w", w.config.Path, err)
		}
		return err
	}
	if s.stores.open == nil {
		s.stores.open = map[string]*asset.Store{}
	}
	s.stores.open[key] = w.assets
	return nil
}

// closeAssets closes all that is open, so that the next open reads the files afresh.
func (s *session) closeAssets() {
	s.stores.mutex.Lock()
	defer s.stores.mutex.Unlock()
	for _, store := range s.stores.open {
		store.Close()
	}
	s.stores.open = nil
}
