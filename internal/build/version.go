package build

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
)

const module = "github.com/gobsp/gobsp"

// Version returns what the Go toolchain took from the git tag or commit, or "devel".
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == module && m.Replace == nil && strings.HasPrefix(m.Version, "v") {
				return m.Version
			}
		}
	}
	return "devel"
}

// identity returns a text that differs between any two programs that might compile a map differently.
// For a release or a clean commit it is the same on every platform.
func identity() (string, error) {
	version := Version()
	if version != "devel" && !strings.HasSuffix(version, "+dirty") {
		return version, nil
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
	return fmt.Sprintf("%s %x", version, hash.Sum(nil)), err
}
