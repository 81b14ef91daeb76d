// Command gobsp compiles Quake III maps, and checks, shows and packs the results.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/gobsp/gobsp/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args, cli.System{Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv}))
}
