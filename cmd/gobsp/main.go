// Command gobsp compiles Quake III maps, and checks, shows and packs the results.
package main

import (
	"os"

	"github.com/gobsp/gobsp/internal/cli"
)

func main() { os.Exit(cli.Main()) }
