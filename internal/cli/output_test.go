package cli

import (
	"context"
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// writerFunc hands each write to a function.
type writerFunc func(text string) error

func (f writerFunc) Write(data []byte) (int, error) { return len(data), f(string(data)) }

func runOn(ctx context.Context, t *testing.T, stdout, stderr io.Writer, line string) int {
	environment := map[string]string{"GOBSP_CACHE": t.TempDir()}
	return Run(ctx, strings.Fields("gobsp "+line), System{Stdout: stdout, Stderr: stderr, Getenv: func(name string) string { return environment[name] }})
}

func TestAFailedStandardOutputFailsTheCommand(t *testing.T) {
	inGame(t)
	full := writerFunc(func(string) error { return errors.New("the disk is full") })
	for _, line := range []string{
		"version", "version --json", "help", "completion bash", "cache", "info maps/test.bsp", "diff maps/test.bsp maps/test.bsp",
		"trace maps/test.bsp --from 1,1,1", "lint maps/test.map", "pack maps/test.bsp -o a.pk3", "q3map2 -info maps/test.bsp",
		"watch maps/test.map --json --stop-after=bsp", "view maps/test.bsp --port 0",
	} {
		var stderr strings.Builder
		if status := runOn(t.Context(), t, full, &stderr, line); status != exitFailed || strings.Count(stderr.String(), "standard output: the disk is full") != 1 {
			t.Errorf("%s: status %d:\n%s", line, status, &stderr)
		}
	}
}

func TestForeignTextStartsNoLine(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("file names cannot hold these characters here")
	}
	inGame(t)
	const forged = "::x\n::x\r::x\v::x\u0085::x\u2028::x\x1b##[x]"
	stand := strings.Repeat("z", len(forged))
	m := litRoom()
	m.Add(maptest.Box(100, 100, 0, 132, 132, 32, stand).Detail())
	m.Point(stand, 64, 64, 64, stand, stand)
	m.Point("misc_model", 64, 64, 64, "model", stand)
	saveFile(t, "maps/a.map", m.Text())
	run(t, "compile", "maps/a.map", "--preset=draft").want(t, exitDone)
	level := saveFile(t, forged+".bsp", []byte(strings.ReplaceAll(contentOf("maps/a.bsp"), stand, forged)))
	source := saveFile(t, forged+"2.map", []byte(strings.ReplaceAll(string(m.Text()), `"`+stand, `"`+forged)))
	harmful := regexp.MustCompile(`(?m)^\s*::x|##\[|[\r\v\x1b\x{85}\x{2028}]`)
	for _, line := range []string{
		"compile MAP -v --preset=draft --github-annotations", "compile MAP --json --preset=draft", "lint MAP -v", "info BSP", "info BSP -v", "info BSP --json",
		"diff maps/test.bsp BSP -v", "trace BSP --from 116,116,64 --to 116,116,0 --explain", "verify BSP", "pack BSP -o a.pk3",
		"decompile BSP -o MAP.map", "render BSP --size 8x8 -o BSP.png", "info BSP.absent", "q3map2 MAP", "q3map2 -info BSP",
	} {
		words := strings.Fields(line)
		for i, word := range words {
			words[i] = strings.NewReplacer("MAP", source, "BSP", level).Replace(word)
		}
		out := run(t, words...)
		if text := out.stdout + out.stderr; harmful.MatchString(text) || !strings.Contains(text, "::x") {
			t.Errorf("%s printed:\n%s", line, text)
		}
	}
}

func TestAMessageComesOnceBeforeTheWaitAndOutlivesAnInterrupt(t *testing.T) {
	t.Chdir(t.TempDir())
	saveFile(t, "a.map", roomWithAWarning().Text())
	const warning = "test/absent has no image"
	whole := run(t, "compile", "a.map").want(t, exitDone).stderr
	if before, _, _ := strings.Cut(whole, "light"); strings.Count(before, warning) != 1 || strings.Count(whole, warning) != 1 {
		t.Errorf("the output is:\n%s", whole)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var stdout, stderr strings.Builder
	status := runOn(ctx, t, &stdout, writerFunc(func(text string) error {
		if strings.Contains(text, "light") {
			interrupt()
		}
		stderr.WriteString(text)
		return nil
	}), "compile a.map --json")
	if status != exitInterrupted || strings.Count(stderr.String(), warning) != 1 || strings.Count(stdout.String(), warning) != 1 {
		t.Errorf("status %d:\n%s%s", status, &stderr, &stdout)
	}
}
