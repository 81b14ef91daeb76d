package atomicfile

import "time"

// A game, an editor or a virus scanner mostly holds a file for a moment only, while it reads it.
const (
	busyPatience = 2 * time.Second
	busyPause    = 25 * time.Millisecond
)

// whenFree repeats a change to a file for as long as another program may be in its way, up to busyPatience.
func whenFree(change func() error) error {
	deadline := time.Now().Add(busyPatience)
	err := change()
	for isBusy(err) && time.Now().Before(deadline) {
		time.Sleep(busyPause)
		err = change()
	}
	return err
}
