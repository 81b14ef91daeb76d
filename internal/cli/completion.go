package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"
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

// plainBash replaces the one function that cobra's script needs from the bash-completion package, where
// that is not installed, as on macOS.
const plainBash = `declare -F _get_comp_words_by_ref >/dev/null || __gobsp_init_completion() {
    COMPREPLY=() words=("${COMP_WORDS[@]}") cword=$COMP_CWORD cur=${COMP_WORDS[COMP_CWORD]}
}
`

func runCompletion(s *session, operands []string) (err error) {
	var script strings.Builder
	switch operands[0] {
	case "bash":
		err = s.root.GenBashCompletionV2(&script, false)
		script.WriteString(plainBash)
	case "zsh":
		err = s.root.GenZshCompletion(&script)
	case "fish":
		err = s.root.GenFishCompletion(&script, true)
	case "powershell":
		err = s.root.GenPowerShellCompletionWithDesc(&script)
	default:
		return usagef("the shell must be bash, zsh, fish or powershell, not %q", operands[0])
	}
	s.result(struct {
		Script string `json:"script"`
	}{script.String()}, func(w io.Writer) { fmt.Fprint(w, &script) })
	return err
}
