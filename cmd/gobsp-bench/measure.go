package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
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

func (b bench) measure() (r row, err error) {
	r.name = strings.TrimSuffix(filepath.Base(b.source), ".map")
	if b.source, err = filepath.Abs(b.source); err != nil {
		return r, err
	}
	if b.assets == nil {
		b.assets = []string{filepath.Dir(filepath.Dir(b.source))}
	}
	if r.gobsp, err = b.measureGobsp(); err == nil && b.q3map2 != "" {
		r.q3map2, err = b.measureQ3map2()
	}
	return r, err
}

// measureGobsp makes three cold builds, each one stage longer.
func (b bench) measureGobsp() (c costs, err error) {
	common := []string{"compile", "-q", "--no-cache", "--game", b.game, "--preset", b.preset,
		"--threads", strconv.Itoa(b.threads), "-o", filepath.Join(b.scratch, "gobsp.bsp"), b.source}
	for _, root := range b.assets {
		common = append(common, "--assets", root)
	}
	for i, stage := range []string{"bsp", "vis", "light"} {
		if c[i], err = b.best(b.gobsp, append(common, "--stop-after", stage)); err != nil {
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
