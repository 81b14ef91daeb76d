package cli

import (
	"fmt"
	"io"
	"runtime"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/version"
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
	}{version.Current(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	s.result(about, func(w io.Writer) { fmt.Fprintln(w, "gobsp", about.Version, about.Go, about.Platform) })
	return nil
}
