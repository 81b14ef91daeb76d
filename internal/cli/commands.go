package cli

import (
	"github.com/spf13/pflag"
)

// commands lists the commands in the order of the help.
func commands() []command {
	return []command{
		compileCommand(),
		watchCommand(),
		botsCommand(),
		verifyCommand(),
		traceCommand(),
		infoCommand(),
		diffCommand(),
		terrainCommand(),
		decompileCommand(),
		exportCommand(),
		lintCommand(),
		viewCommand(),
		playCommand(),
		renderCommand(),
		packCommand(),
		initCommand(),
		q3map2Command(),
		bspcCommand(),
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

// helpCommand replaces cobra's own, which succeeds for a command that does not exist.
func helpCommand() command {
	return command{
		name:     "help",
		operands: "[COMMAND]",
		summary:  "list the commands, or explain one",
		examples: []string{"gobsp help compile"},
		setup:    func(*pflag.FlagSet) action { return runHelp },
	}
}

func runHelp(s *session, operands []string) error {
	s.help = true
	if len(operands) == 0 {
		return s.root.Help()
	}
	c, err := s.findCommand(operands[0])
	if err != nil {
		return err
	}
	return c.Help()
}
