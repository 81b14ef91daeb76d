package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"
)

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
		printOverview(s.Stdout)
		return nil
	}
	c, err := findCommand(operands[0])
	if err == nil {
		printHelp(s.Stdout, c)
	}
	return err
}

func printOverview(w io.Writer) {
	fmt.Fprint(w, "gobsp compiles Quake III maps.\n\nUsage: gobsp COMMAND [FLAGS] [FILES]\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(w, "  %-12s%s\n", c.name, c.summary)
	}
	fmt.Fprint(w, "\nExample:\n  gobsp compile maps/level.map\n\nRun 'gobsp help COMMAND' for its flags and examples.\n")
}

func printHelp(w io.Writer, c command) {
	fmt.Fprintln(w, strings.TrimSpace("Usage: gobsp "+c.name+" "+c.operands))
	fmt.Fprintf(w, "\n%s%s.\n", strings.ToUpper(c.summary[:1]), c.summary[1:])
	if c.details != "" {
		fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(c.details))
	}
	fmt.Fprintf(w, "\nExamples:\n  %s\n", strings.Join(c.examples, "\n  "))
	if c.foreign {
		return
	}
	own, common := newFlagSet(), newFlagSet()
	c.setup(own)
	if c.findings {
		new(session).declareFindingFlags(own)
	}
	if c.compiles {
		new(session).declareSettingFlags(own)
	}
	if own.HasAvailableFlags() {
		fmt.Fprint(w, "\nFlags:\n", flagHelp(own))
	}
	new(session).declareCommonFlags(common)
	fmt.Fprint(w, "\nFlags of every command:\n", flagHelp(common))
}

func flagHelp(flags *pflag.FlagSet) string {
	const width, noise = 110, "[=true|false]"
	return strings.ReplaceAll(flags.FlagUsagesWrapped(width), noise, strings.Repeat(" ", len(noise)))
}
