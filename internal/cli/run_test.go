package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// outcome is what a run of the command leaves.
type outcome struct {
	status         int
	stdout, stderr string
}

// run runs gobsp in this process, with an empty cache of its own.
func run(t *testing.T, words ...string) outcome {
	t.Helper()
	return runWith(t, map[string]string{"GOBSP_CACHE": t.TempDir()}, words...)
}

func runWith(t *testing.T, environment map[string]string, words ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	system := System{Stdout: &stdout, Stderr: &stderr, Getenv: func(name string) string { return environment[name] }}
	status := Run(t.Context(), append([]string{"gobsp"}, words...), system)
	return outcome{status, stdout.String(), stderr.String()}
}

// want checks the exit status, and that each text was printed on one of the two streams.
func (o outcome) want(t *testing.T, status int, texts ...string) outcome {
	t.Helper()
	if o.status != status {
		t.Fatalf("exit status %d, want %d:\n%s%s", o.status, status, o.stdout, o.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(o.stdout+o.stderr, text) {
			t.Errorf("the output lacks %q:\n%s%s", text, o.stdout, o.stderr)
		}
	}
	return o
}

// decode reads the JSON on standard output.
func (o outcome) decode(t *testing.T, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), into); err != nil {
		t.Fatalf("%v in:\n%s", err, o.stdout)
	}
}

func TestWrongUsageExitsWith2(t *testing.T) {
	run(t).want(t, exitUsage, "Commands:")
	run(t, "help", "verison").want(t, exitUsage, "did you mean version?")
	run(t, "completion", "csh").want(t, exitUsage, "bash, zsh")
	run(t, "verison").want(t, exitUsage, "did you mean version?")
	run(t, "version", "--thread", "2").want(t, exitUsage, "did you mean --threads?")
	run(t, "version", "--threads", "-1").want(t, exitUsage, "--threads must be")
	run(t, "compile", "a.map", "-light").want(t, exitUsage, "gobsp q3map2")
	run(t, "compile", "a.map", "--dirt", "false").want(t, exitUsage, "equals sign")
	run(t, "a.map").want(t, exitUsage, "gobsp compile a.map")
	run(t, "-meta", "a.map").want(t, exitUsage, "gobsp q3map2")
	run(t, "version", "extra").want(t, exitUsage, `"extra" is one operand too many`, "gobsp help version")
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	for _, c := range commands() {
		run(t, "--help").want(t, exitDone, c.name, c.summary)
		run(t, "help", c.name).want(t, exitDone, "Examples:\n  ", "gobsp "+c.name)
		if len(c.examples) == 0 {
			t.Errorf("%s has no example", c.name)
		}
	}
}

func TestJSONHoldsTheResultOrTheError(t *testing.T) {
	var got struct {
		document
		Go string
	}
	run(t, "version", "--json").want(t, exitDone).decode(t, &got)
	if got.Schema != 1 || got.Command != "version" || !got.OK || !strings.HasPrefix(got.Go, "go") {
		t.Errorf("got %+v", got)
	}
	run(t, "version", "--json", "extra").want(t, exitUsage).decode(t, &got)
	if got.OK || !strings.Contains(got.Error, "too many") {
		t.Errorf("got %+v", got)
	}
}

func TestEveryCommandNamesAMissingFileAlike(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{
		"compile a.map", "lint a.map", "view a.map", "verify a.bsp", "info a.bsp", "diff a.bsp b.bsp", "trace a.bsp --from 0,0,0",
		"render a.bsp -o b.png", "pack a.bsp -o b.pk3", "decompile a.bsp -o b.map", "terrain a.png -o b.map", "export a.bsp -o b.glb",
	} {
		words := strings.Fields(line)
		run(t, words...).want(t, exitFailed, "gobsp: cannot read "+words[1]+": ")
	}
}

func TestMissingAssetsAreTracedToTheSettingsFile(t *testing.T) {
	source := maptest.Room(0, 0, 0, 256, 256, 256).Write(t)
	if err := os.WriteFile(filepath.Join(filepath.Dir(source), "gobsp.toml"), []byte(`assets = ["absent"]`), 0o666); err != nil {
		t.Fatal(err)
	}
	run(t, "compile", source).want(t, exitFailed, "gobsp.toml: cannot open the assets at ")
}
