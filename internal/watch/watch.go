// Package watch runs a build again whenever one of its inputs is saved.
package watch

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/gobsp/gobsp/internal/par"
)

// settle is how long the files must be still before a build starts. One save is several events, and
// between them the file may be missing or half written.
const settle = 60 * time.Millisecond

// Run calls build, and again after each change to an input, until ctx ends. The inputs are the first
// ones and all that build has returned since. A change cancels the build under way, and builds never
// overlap. The error is ctx's, or says why the files cannot be watched.
func Run(ctx context.Context, first Inputs, build func(ctx context.Context) Inputs) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer func() { _ = notifier.Close() }()
	w := &watcher{notifier: notifier, inputs: newInputSet(), due: time.NewTimer(0)}
	defer w.stopBuild()
	for err = w.add(first); err == nil; {
		err = w.step(ctx, build)
	}
	return err
}

type watcher struct {
	notifier *fsnotify.Watcher
	inputs   inputSet
	due      *time.Timer
	// cancel and ended belong to the build under way, and are nil between builds.
	cancel context.CancelFunc
	ended  chan ending
}

type ending struct {
	inputs Inputs
	panic  error
}

func (w *watcher) step(ctx context.Context, build func(ctx context.Context) Inputs) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case event := <-w.notifier.Events:
		if event.Op != fsnotify.Chmod && w.inputs.holds(event.Name) {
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
		} else {
			w.startBuild(ctx, build)
		}
	case end := <-w.ended:
		w.cancel()
		w.cancel, w.ended = nil, nil
		return errors.Join(end.panic, w.add(end.inputs))
	}
	return nil
}

func (w *watcher) outdate() {
	if w.cancel != nil {
		w.cancel()
	}
	w.due.Reset(settle)
}

func (w *watcher) startBuild(ctx context.Context, build func(ctx context.Context) Inputs) {
	ctx, cancel := context.WithCancel(ctx)
	ended := make(chan ending, 1)
	w.cancel, w.ended = cancel, ended
	go func() {
		var end ending
		end.panic = par.Catch(func() error {
			end.inputs = build(ctx)
			return nil
		})
		ended <- end
	}()
}

func (w *watcher) stopBuild() {
	if w.ended != nil {
		w.cancel()
		<-w.ended
	}
}

// add watches folders rather than files, since an editor may save by renaming a new file into place.
func (w *watcher) add(inputs Inputs) error {
	w.inputs.add(inputs)
	for _, folder := range w.inputs.watched() {
		if err := w.notifier.Add(folder); err != nil && isFolder(folder) {
			return fmt.Errorf("cannot watch %s: %w", folder, err)
		}
	}
	return nil
}
