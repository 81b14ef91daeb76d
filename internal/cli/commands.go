package cli

import (
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/diag"
)

// commands lists the commands in the order of the help. Each lives in a file of its name.
func commands() []command {
	return []command{
		compileCommand(),
		watchCommand(),
		verifyCommand(),
		traceCommand(),
		infoCommand(),
		diffCommand(),
		terrainCommand(),
		decompileCommand(),
		lintCommand(),
		viewCommand(),
		renderCommand(),
		packCommand(),
		q3map2Command(),
		cacheCommand(),
		completionCommand(),
		versionCommand(),
		helpCommand(),
	}
}

// command is one row of the command table.
type command struct {
	name string
	// operands names what follows the flags, and so fixes their count: "BSP", "BSP BSP", "MAP...",
	// "[NAME]".
	operands string
	// summary is one short line, in lower case and without a full stop. details may add paragraphs.
	summary, details string
	examples         []string
	// findings adds the flags for commands that judge their input, such as --strict.
	findings bool
	// compiles adds --no-cache and a flag for each setting.
	compiles bool
	// foreign hands over every word as an operand, for a command line with a syntax of its own.
	foreign bool
	// setup declares the command's own flags, and returns the action that reads them.
	setup func(flags *pflag.FlagSet) action
}

// action does a command's work. Its error sets the exit status: 2 for one from usagef, else 1. The
// error is printed unless it is diag.ErrReported.
type action func(s *session, operands []string) error

func findCommand(name string) (command, error) {
	var names []string
	for _, c := range commands() {
		if c.name == name {
			return c, nil
		}
		names = append(names, c.name)
	}
	switch {
	case strings.HasSuffix(strings.ToLower(name), ".map"):
		return command{}, usagef("the command comes first, as in: gobsp compile %s", name)
	case strings.HasPrefix(name, "-"):
		return command{}, usagef("the command comes before %s; for q3map2's options it is gobsp q3map2", name)
	}
	return command{}, usagef("there is no command %q%s", name, diag.DidYouMean(name, names))
}
