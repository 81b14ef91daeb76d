//go:build !windows

package atomicfile

// isBusy is false here, since only Windows refuses to replace a file that is open.
func isBusy(error) bool { return false }
