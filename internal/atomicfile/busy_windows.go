package atomicfile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// isBusy reports whether an error may mean that another program has the file open.
func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
