package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/cli/q3map2"
	"github.com/gobsp/gobsp/internal/par"
)

func q3map2Command() command {
	return command{
		name:     "q3map2",
		operands: "WORD...",
		summary:  "run one stage from q3map2's command line",
		details: "The stages are -bsp (the default), -vis, -light, -onlyents, -info, -minimap, -convert, -scale and -exportents.\n" +
			"The last word names the map.\n" +
			"A copy of gobsp or a link to it that is named q3map2 does the same. docs/q3map2.md lists every option.",
		examples: []string{
			"gobsp q3map2 -game quake3 -fs_basepath ~/quake3 -meta level.map",
			"gobsp q3map2 -vis -saveprt level.map",
			"gobsp q3map2 -game quake3 -fs_basepath ~/quake3 -light -fast -patchshadows level.map",
		},
		foreign: true,
		setup:   func(*pflag.FlagSet) action { return runQ3map2 },
	}
}

func runQ3map2(s *session, words []string) error {
	if len(words) == 0 || slices.Contains([]string{"-h", "-help", "--help"}, words[0]) {
		return runHelp(s, []string{"q3map2"})
	}
	return q3map2.Run(s.ctx, words, q3map2.Console{
		Print:  func(text string) { fmt.Fprint(s.Stdout, text) },
		Remark: s.printLine, Show: s.show, Progress: s.showProgress, Getenv: s.Getenv, MaxThreads: par.MaxThreads,
	})
}
