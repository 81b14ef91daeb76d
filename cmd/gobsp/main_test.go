//go:build linux

package main

import (
	"bufio"
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gobsp/gobsp/internal/testkit/enginetest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

const demo = "../../testmaps/demo/maps/demo.map"

// TestMain lets the tests start this program as gobsp itself.
func TestMain(m *testing.M) {
	if os.Getenv("GOBSP_TEST_AS_COMMAND") != "" {
		main()
	}
	os.Exit(m.Run())
}

func gobsp(t *testing.T, words ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], words...)
	command.Env = append(os.Environ(), "GOBSP_TEST_AS_COMMAND=1", "GOBSP_CACHE="+t.TempDir())
	return command
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func succeed(t *testing.T, command *exec.Cmd) []byte {
	t.Helper()
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	return output
}

// roomWithOldLevel returns a map, and the .bsp of an earlier build beside it.
func roomWithOldLevel(t *testing.T) (source, level string) {
	m := maptest.Room(0, 0, 0, 512, 512, 256)
	m.Light(128, 128, 96, 300)
	source = m.Write(t)
	level = strings.TrimSuffix(source, "map") + "bsp"
	must(t, os.WriteFile(level, []byte("old"), 0o666))
	return source, level
}

func wantFailure(t *testing.T, command *exec.Cmd, level, text string) {
	t.Helper()
	output, _ := command.CombinedOutput()
	kept, _ := os.ReadFile(level)
	if command.ProcessState.ExitCode() != 1 || !bytes.Contains(output, []byte(text)) || string(kept) != "old" {
		t.Errorf("%v, with a .bsp of %d bytes; want %q in:\n%s", command.ProcessState, len(kept), text, output)
	}
	if litter, _ := filepath.Glob(filepath.Join(filepath.Dir(level), ".*")); litter != nil {
		t.Errorf("it left %v", litter)
	}
}

func TestAKilledCompileLeavesAWholeLevelAndAUsableCache(t *testing.T) {
	source, level := roomWithOldLevel(t)
	start := time.Now()
	succeed(t, gobsp(t, "compile", source))
	span := time.Since(start)
	whole, _ := os.ReadFile(level)
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		must(t, os.WriteFile(level, []byte("old"), 0o666))
		command := gobsp(t, "compile", source)
		must(t, command.Start())
		time.Sleep(time.Duration(random.Int64N(int64(span))))
		_, _ = command.Process.Kill(), command.Wait()
		if got, _ := os.ReadFile(level); string(got) != "old" && !bytes.Equal(got, whole) {
			t.Fatalf("the .bsp has %d of %d bytes", len(got), len(whole))
		}
		again := gobsp(t, "compile", source)
		again.Env = command.Env
		succeed(t, again)
		if got, _ := os.ReadFile(level); !bytes.Equal(got, whole) {
			t.Fatal("the build after the kill differs")
		}
	}
}

func TestCtrlCEndsACompile(t *testing.T) {
	level := filepath.Join(t.TempDir(), "demo.bsp")
	command := gobsp(t, "compile", demo, "-o", level, "--preset", "final", "--sample-size", "4")
	progress, err := command.StderrPipe()
	must(t, err, command.Start())
	_, err = bufio.NewReader(progress).ReadString('\n')
	must(t, err, command.Process.Signal(os.Interrupt))
	_ = command.Wait()
	if _, err := os.Stat(level); command.ProcessState.ExitCode() != 130 || err == nil {
		t.Errorf("%v; looking for the .bsp: %v", command.ProcessState, err)
	}
}

func TestAFullDiskKeepsTheOldLevel(t *testing.T) {
	source, level := roomWithOldLevel(t)
	// A limit on file size fails a write halfway, as a full disk does. It hits the cache too.
	limited := gobsp(t, "compile", source)
	limited.Path, limited.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 8 && exec "$@"`, "sh"}, limited.Args...)
	wantFailure(t, limited, level, "cannot write "+level+": file too large")
}

func TestAReadOnlyFolderKeepsTheOldLevel(t *testing.T) {
	source, level := roomWithOldLevel(t)
	command := gobsp(t, "compile", source, "--no-cache")
	if os.Geteuid() == 0 {
		runAsNobody(t, command, source)
	}
	must(t, os.Chmod(filepath.Dir(level), 0o555))
	defer func() { must(t, os.Chmod(filepath.Dir(level), 0o755)) }()
	wantFailure(t, command, level, "cannot write "+level+": permission denied")
}

// runAsNobody is for root, whom no folder's mode stops. It opens the test's own folders to that user.
func runAsNobody(t *testing.T, command *exec.Cmd, source string) {
	program, err := os.ReadFile(os.Args[0])
	command.Path = filepath.Join(filepath.Dir(source), "gobsp")
	must(t, err, os.WriteFile(command.Path, program, 0o755), os.Chmod(filepath.Dir(t.TempDir()), 0o755))
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
}

func TestBotsPlayTheDemoLevelInTheEngine(t *testing.T) {
	enginetest.Need(t)
	stem := filepath.Join(t.TempDir(), "demo")
	succeed(t, gobsp(t, "compile", demo, "--bots", "--strict", "-o", stem+".bsp"))
	level, levelErr := os.ReadFile(stem + ".bsp")
	navigation, err := os.ReadFile(stem + ".aas")
	must(t, levelErr, err)
	log := enginetest.Play(t, level, navigation, 120, "sarge", "grism", "major", "kyonshi")
	pickups, frags := strings.Count(log, "Item: "), strings.Count(log, "Kill: ")-strings.Count(log, "<world> killed")
	t.Logf("%d pickups and %d frags", pickups, frags)
	if pickups < 25 || frags < 5 {
		t.Error("the bots hardly played")
	}
}

func TestBashCompletesCommandsFlagsAndValues(t *testing.T) {
	command := gobsp(t, "completion", "bash")
	script := string(succeed(t, command))
	for line, want := range map[string]string{
		"vers": "version", "help li": "lint", "version --thr": "--threads", "compile --preset f": "final", "lint --game xo": "xonotic", "compile lev": "",
	} {
		ask := `compopt() { :; }; COMP_WORDS=("$0" ` + line + `); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); __start_gobsp; printf %s "${COMPREPLY[*]}"`
		bash := exec.CommandContext(t.Context(), "bash", "-c", script+ask, os.Args[0])
		bash.Env = command.Env
		if got := succeed(t, bash); string(got) != want {
			t.Errorf("after %q: got %q, want %q", line, got, want)
		}
	}
}
