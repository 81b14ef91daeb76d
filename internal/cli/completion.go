package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
)

func completionCommand() command {
	return command{
		name:     "completion",
		operands: "SHELL",
		summary:  "print the completion script for bash, zsh, fish or powershell",
		examples: []string{"source <(gobsp completion bash)", "gobsp completion fish > ~/.config/fish/completions/gobsp.fish"},
		setup:    func(*pflag.FlagSet) action { return runCompletion },
	}
}

// shell is a completion script, in which the lines for single words fill the three gaps.
type shell struct {
	// frame takes the commands' names, the lines for flags' values and the lines for commands' flags.
	frame string
	// after and flags each take a word and the words that may follow it.
	after, flags string
}

func shells() map[string]shell {
	bash := shell{frame: `_gobsp() {
	local word=${COMP_WORDS[COMP_CWORD]} choices=
	[[ $COMP_CWORD == 1 ]] && choices="%s"
	case ${COMP_WORDS[COMP_CWORD-1]} in
%s	esac
	[[ $word == -* ]] && case ${COMP_WORDS[1]} in
%s	esac
	COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _gobsp gobsp
`, after: "\t%s) choices=\"%s\" ;;\n", flags: "\t%s) choices=\"%s\" ;;\n"}
	zsh := bash
	zsh.frame = "autoload -U +X bashcompinit && bashcompinit\n" + bash.frame
	return map[string]shell{
		"bash": bash,
		"zsh":  zsh,
		"fish": {
			frame: "complete -c gobsp -f -n __fish_use_subcommand -a '%s'\n%s%s",
			after: "complete -c gobsp -f -n 'contains -- (commandline -opc)[-1] %s' -a '%s'\n",
			flags: "complete -c gobsp -n '__fish_seen_subcommand_from %s; and string match -q -- \"-*\" (commandline -ct)' -a '%s'\n",
		},
		"powershell": {frame: `Register-ArgumentCompleter -Native -CommandName gobsp -ScriptBlock {
	param($word, $line, $cursor)
	$before = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
	$choices = ''
	if ($before.Count -eq 1) { $choices = '%s' }
%s%s	$choices.Split(' ') | Where-Object { $_ -and $_.StartsWith($word) }
}
`,
			after: "\tif ($before[-1] -eq '%s') { $choices = '%s' }\n",
			flags: "\tif ($before[1] -eq '%s' -and $word.StartsWith('-')) { $choices = '%s' }\n",
		},
	}
}

func runCompletion(s *session, operands []string) error {
	sh, known := shells()[operands[0]]
	if !known {
		return usagef("the shell must be bash, zsh, fish or powershell, not %q", operands[0])
	}
	var names []string
	var after, flags strings.Builder
	for _, c := range commands() {
		names = append(names, c.name)
		if !c.foreign {
			set, _ := new(session).declareFlags(c)
			fmt.Fprintf(&flags, sh.flags, c.name, strings.Join(flagNames(set), " "))
		}
	}
	fmt.Fprintf(&after, sh.after, "help", strings.Join(names, " "))
	fmt.Fprintf(&after, sh.after, "--game", strings.Join(game.Names(), " "))
	for _, setting := range settings.All() {
		if setting.Words != nil {
			fmt.Fprintf(&after, sh.after, "--"+setting.Name, strings.Join(setting.Words, " "))
		}
	}
	script := struct {
		Script string `json:"script"`
	}{fmt.Sprintf(sh.frame, strings.Join(names, " "), &after, &flags)}
	s.result(script, func(w io.Writer) { fmt.Fprint(w, script.Script) })
	return nil
}
