// Package version tells which release of gobsp a program holds.
package version

import (
	"runtime/debug"
	"strings"
)

const module = "github.com/gobsp/gobsp"

// Current returns what the Go toolchain took from the git tag or commit, or "devel".
func Current() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == module && m.Replace == nil && strings.HasPrefix(m.Version, "v") {
				return m.Version
			}
		}
	}
	return "devel"
}
