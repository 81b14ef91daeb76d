package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
)

// dispatch runs the command that the first word names.
func (s *session) dispatch(words []string) error {
	s.root = &cobra.Command{
		Use: "gobsp", Long: "gobsp compiles Quake III maps.", Example: "  gobsp compile maps/level.map",
		SilenceErrors: true, SilenceUsage: true,
	}
	for _, c := range commands() {
		s.root.AddCommand(s.cobraCommand(c))
	}
	if len(words) == 0 {
		s.root.SetOut(s.Stderr)
		return usageError{cmp.Or(s.root.Help(), diag.ErrReported)}
	}
	// A shell's completion script calls a command that cobra adds by itself.
	if !strings.HasPrefix(words[0], cobra.ShellCompRequestCmd) {
		if _, err := s.findCommand(words[0]); err != nil {
			return err
		}
		s.command = words[0]
	}
	s.root.SetFlagErrorFunc(func(c *cobra.Command, err error) error {
		s.json = slices.Contains(words, "--json")
		return flagError(err, c.Flags())
	})
	s.root.SetOut(s.Stdout)
	s.root.SetErr(s.Stderr)
	s.root.SetArgs(words)
	return s.root.Execute()
}

// cobraCommand turns a row of the command table into a command whose flags set the fields of s.
func (s *session) cobraCommand(c command) *cobra.Command {
	made := &cobra.Command{
		Use: strings.TrimSpace(c.name + " " + c.operands), Short: c.summary,
		Long:               strings.ToUpper(c.summary[:1]) + c.summary[1:] + ".\n\n" + c.details,
		Example:            "  " + strings.Join(c.examples, "\n  "),
		DisableFlagParsing: c.foreign,
	}
	flags := made.Flags()
	flags.SortFlags = false
	act := c.setup(flags)
	made.RunE = func(_ *cobra.Command, operands []string) error {
		s.flags = flags
		if c.foreign {
			return act(s, operands)
		}
		if len(operands) > 0 {
			s.firstOperand = operands[0]
		}
		s.protectOperands(operands)
		if err := cmp.Or(s.claimSARIF(), s.checkFlags(), checkOperands(c, operands, flags.ArgsLenAtDash())); err != nil {
			return err
		}
		return act(s, operands)
	}
	if c.findings {
		s.declareFindingFlags(flags)
	}
	if c.compiles {
		s.declareSettingFlags(flags)
		for _, setting := range settings.All() {
			completeFlag(made, setting.Name, setting.Words)
		}
	}
	if !c.foreign {
		s.declareCommonFlags(flags)
		// Listing the games builds every profile, which is too slow to do for each command on every run.
		_ = made.RegisterFlagCompletionFunc("game", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return game.Names(), cobra.ShellCompDirectiveDefault
		})
	}
	if c.name == "help" {
		s.root.SetHelpCommand(made)
		made.ValidArgs = s.commandNames()
	}
	return made
}

func completeFlag(c *cobra.Command, flag string, words []string) {
	if words != nil {
		// This fails only for a flag that does not exist.
		_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveDefault))
	}
}

func (s *session) commandNames() (names []string) {
	for _, c := range s.root.Commands() {
		names = append(names, c.Name())
	}
	return names
}

func (s *session) findCommand(name string) (*cobra.Command, error) {
	names := s.commandNames()
	switch i := slices.Index(names, name); {
	case i >= 0:
		return s.root.Commands()[i], nil
	case strings.HasSuffix(strings.ToLower(name), ".map"):
		return nil, usagef("the command comes first, as in: gobsp compile %s", name)
	case strings.HasPrefix(name, "-"):
		return nil, usagef("the command comes before %s; for q3map2's options it is gobsp q3map2", name)
	}
	return nil, usagef("there is no command %q%s", name, diag.DidYouMean(name, names))
}

func flagError(err error, flags *pflag.FlagSet) error {
	var unknown *pflag.NotExistError
	var invalid *pflag.InvalidValueError
	switch {
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "":
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		return usagef("%v%s", err, diag.DidYouMean("--"+unknown.GetSpecifiedName(), names))
	case unknown != nil && len(unknown.GetSpecifiedShortnames()) > 1:
		return usagef("%v; long flags start with --, and q3map2's words are for gobsp q3map2", err)
	case errors.As(err, &invalid):
		if _, explained := invalid.GetFlag().Value.(choiceFlag); explained {
			return usageError{invalid.Unwrap()}
		}
	}
	return usageError{err}
}

// checkOperands takes the number of operands before "--", or -1 if there is none.
func checkOperands(c command, given []string, dash int) error {
	if dash < 0 {
		dash = len(given)
	}
	if slices.Contains(given[:dash], "true") || slices.Contains(given[:dash], "false") {
		return usagef("a switch takes its value after an equals sign, as in --strict=false")
	}
	wanted := strings.Fields(c.operands)
	if len(given) < len(wanted) && !strings.HasPrefix(wanted[len(given)], "[") {
		return usagef("%s is missing", strings.TrimSuffix(wanted[len(given)], "..."))
	}
	if len(given) > len(wanted) && !strings.Contains(c.operands, "...") {
		return usagef("%q is one operand too many", given[len(wanted)])
	}
	return nil
}
