package cli

import (
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
)

// session is one run of one command.
type session struct {
	System
	// stdout is System.Stdout.
	stdout  *checkedWriter
	ctx     context.Context
	command string
	root    *cobra.Command
	flags   *pflag.FlagSet
	// firstOperand is the file to which an error of the whole command is attached.
	firstOperand string

	assetPaths                 []string
	gameName, gameFolder       string
	threads                    int
	json, quiet, verbose, help bool

	// These are set by the flags for findings and for compiling.
	policy            diag.Policy
	annotate, noCache bool
	sarifPath         string
	choices           settings.Choices

	// gameRemark is what was last said about the game.
	gameRemark string

	// guard writes every file.
	guard  *atomicfile.Guard
	stores assetStores
	meter  meter

	// messages and value make up the JSON document.
	messages []diag.Message
	value    any
	// failures holds the errors that are no findings, for SARIF.
	failures []diag.Message
}

func (s *session) declareCommonFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&s.assetPaths, "assets", nil, "a folder or pk3 of game data at `PATH`; repeat it, and later ones win")
	flags.StringVar(&s.gameName, "game", "", "the game profile's `NAME`, or its file (default: told by the folders)")
	flags.StringVar(&s.gameFolder, "game-folder", "", "find the game and its assets as for a map in `DIR`/maps")
	flags.IntVar(&s.threads, "threads", 0, "work on `N` threads (default all cores)")
	flags.BoolVar(&s.json, "json", false, "print the result as JSON")
	flags.BoolVarP(&s.quiet, "quiet", "q", false, "print no progress and no remarks")
	flags.BoolVarP(&s.verbose, "verbose", "v", false, "print more detail")
	flags.BoolVarP(&s.help, "help", "h", false, "print this help")
}

func (s *session) checkFlags() error {
	if s.threads < 0 || s.threads > par.MaxThreads {
		return usagef("--threads must be from 0 (all cores) to %d, not %d", par.MaxThreads, s.threads)
	}
	return nil
}

func (s *session) pool() par.Pool { return par.Pool{Threads: s.threads, Meter: s.Meter} }
