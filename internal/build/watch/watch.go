// Package watch runs a build again whenever one of its inputs is saved.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/gobsp/gobsp/internal/par"
)

// settle is how long the files must be still before a build starts. One save is several events, and
// between them the file may be missing or half written.
const settle = 60 * time.Millisecond

// clockTick is how far a file's time may lag the moment at which it was saved, as systems take it from a coarse clock.
const clockTick = 20 * time.Millisecond

// Run calls build, and again after each change to an input, until ctx ends. The inputs are the file and
// the paths that the last build returned: all that it read, or looked for in vain. A path that ends
// like "*.pk3" stands for all such entries of its folder. A change cancels the build under way, and
// builds never overlap. The error is ctx's, or says why the files cannot be watched.
func Run(ctx context.Context, file string, build func(ctx context.Context) []string) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer func() { _ = notifier.Close() }()
	w := &watcher{notifier: notifier, file: file, due: time.NewTimer(0)}
	defer w.stopBuild()
	for err = w.follow(nil); err == nil; {
		err = w.step(ctx, build)
	}
	return err
}

type watcher struct {
	notifier *fsnotify.Watcher
	file     string
	inputs   *inputSet
	due      *time.Timer
	// cancel and ended belong to the build under way, and are nil between builds.
	cancel context.CancelFunc
	ended  chan ending
}

type ending struct {
	inputs []string
	// cancelled says that the build may have stopped short of some inputs.
	cancelled bool
	started   time.Time
	panic     error
}

func (w *watcher) step(ctx context.Context, build func(ctx context.Context) []string) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case event := <-w.notifier.Events:
		if w.inputs.changedBy(event) {
			w.outdate()
		}
	case err := <-w.notifier.Errors:
		if !errors.Is(err, fsnotify.ErrEventOverflow) {
			return fmt.Errorf("cannot watch files: %w", err)
		}
		w.outdate()
	case <-w.due.C:
		if w.ended != nil {
			w.due.Reset(settle)
			return nil
		}
		// The change may have been a new folder or link, behind which the build is about to read.
		if err := w.follow(w.inputs.paths); err != nil {
			return err
		}
		w.startBuild(ctx, build)
	case end := <-w.ended:
		w.cancel()
		w.cancel, w.ended = nil, nil
		return errors.Join(end.panic, w.adopt(end))
	}
	return nil
}

func (w *watcher) outdate() {
	if w.cancel != nil {
		w.cancel()
	}
	w.due.Reset(settle)
}

func (w *watcher) startBuild(ctx context.Context, build func(ctx context.Context) []string) {
	ctx, cancel := context.WithCancel(ctx)
	ended := make(chan ending, 1)
	w.cancel, w.ended = cancel, ended
	go func() {
		end := ending{started: time.Now()}
		end.panic = par.Catch(func() error {
			end.inputs = build(ctx)
			return nil
		})
		end.cancelled = ctx.Err() != nil
		ended <- end
	}()
}

func (w *watcher) stopBuild() {
	if w.ended != nil {
		w.cancel()
		<-w.ended
	}
}

// adopt follows the inputs of a build that has ended.
func (w *watcher) adopt(end ending) error {
	before := w.inputs
	if end.cancelled {
		end.inputs = append(end.inputs, before.paths...)
	}
	if err := w.follow(end.inputs); err != nil {
		return err
	}
	// A file that was not yet watched may have been saved after the build read it.
	for file, saved := range w.inputs.saved {
		if !before.holds(file) && saved.After(end.started.Add(-clockTick)) && saved.Before(time.Now()) {
			w.outdate()
		}
	}
	return nil
}

// follow watches folders rather than files, since an editor may save by renaming a new file into place.
func (w *watcher) follow(paths []string) error {
	w.inputs = newInputSet(append(paths, w.file))
	for _, folder := range w.notifier.WatchList() {
		if !w.inputs.folders[folder] {
			_ = w.notifier.Remove(folder) // it may have gone
		}
	}
	for folder := range w.inputs.folders {
		// A user may pass through a folder above the project without the right to list it.
		if err := w.notifier.Add(folder); err != nil && isFolder(folder) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s: %w", folder, err)
		}
	}
	// What came into a folder just before its watch began has sent no event, so the paths are walked again.
	watched := w.inputs.folders
	w.inputs = newInputSet(w.inputs.paths)
	if !maps.Equal(watched, w.inputs.folders) {
		w.outdate()
	}
	return nil
}
