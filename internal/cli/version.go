package cli

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

func versionCommand() command {
	return command{
		name:     "version",
		summary:  "print the version",
		examples: []string{"gobsp version --json"},
		setup:    func(*pflag.FlagSet) action { return runVersion },
	}
}

func runVersion(s *session, _ []string) error {
	about := struct {
		Version  string `json:"version"`
		Go       string `json:"go"`
		Platform string `json:"platform"`
	}{version(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	s.result(about, func(w io.Writer) { fmt.Fprintln(w, "gobsp", about.Version, about.Go, about.Platform) })
	return nil
}

// version is what the Go toolchain took from the git tag or commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}
