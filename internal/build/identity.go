package build

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gobsp/gobsp/internal/version"
)

// identity returns a text that differs between any two programs that might compile a map differently.
// For a release or a clean commit it is the same on every platform.
func identity() (string, error) {
	release := version.Current()
	if release != "devel" && !strings.HasSuffix(release, "+dirty") {
		return release, nil
	}
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = program.Close() }()
	// The linker puts the build ID, a hash of all the code, within the first 32 KiB.
	hash := sha256.New()
	_, err = io.Copy(hash, io.LimitReader(program, 64<<10))
	return fmt.Sprintf("%s %x", release, hash.Sum(nil)), err
}
