package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gobsp/gobsp/internal/cli"
	"github.com/gobsp/gobsp/internal/par"
)

// cost is what a process, or several in a row, took.
type cost struct {
	cpu, wall time.Duration
	peakBytes int64
}

// costs holds the running total after bsp, after vis and after light.
type costs [3]cost

type row struct {
	name          string
	gobsp, q3map2 costs
}

type bench struct {
	options
	source, scratch string
}

func newBench(o options, source, scratch string) (bench, error) {
	source, err := filepath.Abs(source)
	if o.assets == nil {
		o.assets = []string{filepath.Dir(filepath.Dir(source))}
	}
	return bench{o, source, scratch}, err
}

func (b bench) name() string { return strings.TrimSuffix(filepath.Base(b.source), ".map") }

// words returns gobsp's arguments for a command on the map.
func (b bench) words(command string, more ...string) []string {
	words := []string{command, b.source, "--game", b.game, "--preset", b.preset, "--threads", strconv.Itoa(b.threads)}
	for _, root := range b.assets {
		words = append(words, "--assets", root)
	}
	return append(words, more...)
}

func (b bench) coldWords() []string {
	return b.words("compile", "-q", "--no-cache", "-o", filepath.Join(b.scratch, "gobsp.bsp"))
}

// runInside runs gobsp in this process, with its cache in the scratch folder.
func (b bench) runInside(ctx context.Context, words []string, stdout io.Writer, meter *par.Meter) error {
	var stderr strings.Builder
	environment := map[string]string{"GOBSP_CACHE": filepath.Join(b.scratch, "cache")}
	system := cli.System{Stdout: stdout, Stderr: &stderr, Getenv: func(name string) string { return environment[name] }, Meter: meter}
	if status := cli.Run(ctx, append([]string{"gobsp"}, words...), system); status != 0 {
		return fmt.Errorf("gobsp ended with status %d\n%s", status, stderr.String()[max(0, stderr.Len()-2000):])
	}
	return nil
}

func (b bench) measure() (r row, err error) {
	r.name = b.name()
	if r.gobsp, err = b.measureGobsp(); err == nil && b.q3map2 != "" {
		r.q3map2, err = b.measureQ3map2()
	}
	return r, err
}

// measureGobsp makes three cold builds, each one stage longer.
func (b bench) measureGobsp() (c costs, err error) {
	for i, stage := range []string{"bsp", "vis", "light"} {
		if c[i], err = b.best(b.gobsp, append(b.coldWords(), "--stop-after", stage)); err != nil {
			return c, err
		}
	}
	return c, nil
}

// measureQ3map2 works on a copy, since q3map2 writes beside its input.
func (b bench) measureQ3map2() (c costs, err error) {
	text, err := os.ReadFile(b.source)
	if err != nil {
		return c, err
	}
	source := filepath.Join(b.scratch, "q3map2.map")
	if err := os.WriteFile(source, text, 0o666); err != nil {
		return c, err
	}
	light := "-light -fast -patchshadows"
	if b.preset == "final" {
		light += " -samples 3 -bounce 8 -dirty"
	}
	var sum cost
	for i, stage := range []string{"-meta", "-vis -saveprt", light} {
		step, err := b.best(b.q3map2, append(append(b.q3map2Options(), strings.Fields(stage)...), source))
		if err != nil {
			return c, err
		}
		sum = cost{sum.cpu + step.cpu, sum.wall + step.wall, max(sum.peakBytes, step.peakBytes)}
		c[i] = sum
	}
	return c, nil
}

func (b bench) q3map2Options() []string {
	game := strings.Replace(b.game, "openarena", "quake3", 1)
	words := []string{"-game", game, "-threads", strconv.Itoa(b.threads), "-fs_basepath", b.scratch, "-fs_homepath", b.scratch}
	for _, root := range b.assets {
		words = append(words, "-fs_pakpath", root)
	}
	return words
}

func (b bench) best(program string, words []string) (least cost, err error) {
	for run := range b.runs {
		command, start := exec.Command(program, words...), time.Now()
		if output, err := command.CombinedOutput(); err != nil {
			return least, fmt.Errorf("%s: %w\n%s", program, err, output[max(0, len(output)-2000):])
		}
		state := command.ProcessState
		if c := (cost{state.UserTime() + state.SystemTime(), time.Since(start), peakBytes(state)}); run == 0 || c.cpu < least.cpu {
			least = c
		}
	}
	return least, nil
}
