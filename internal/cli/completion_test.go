package cli

import (
	"os/exec"
	"testing"
)

func TestBashCompletesCommandsFlagsAndValues(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("bash is not installed")
	}
	script := run(t, "completion", "bash").want(t, exitDone).stdout
	for line, want := range map[string]string{"vers": "version", "version --thr": "--threads", "compile --preset f": "final", "compile lev": ""} {
		ask := "COMP_WORDS=(gobsp " + line + `); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gobsp; printf %s "${COMPREPLY[*]}"`
		if got, err := exec.Command("bash", "-c", script+ask).CombinedOutput(); err != nil || string(got) != want {
			t.Errorf("after %q: got %q, error %v, want %q", line, got, err, want)
		}
	}
}
