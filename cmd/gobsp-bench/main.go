// Command gobsp-bench times gobsp by stage on any maps, beside a q3map2 if one is given.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"
)

const usage = `Usage: gobsp-bench [FLAGS] FOLDER|MAP...
       gobsp-bench --serial|--edits [FLAGS] FOLDER|MAP...
       gobsp-bench --generate FOLDER NAME...

Prints a Markdown table of CPU seconds by stage, and peak memory. Its builds go to a temporary folder.
With --serial it predicts the speed-up on 16 cores, and with --edits it times rebuilds under watch and view.
Those two measure the gobsp that is built into this program.
With --generate it writes maps to time: rooms-BRUSHES, detail-BRUSHES or arena-PILLARS (on a side).

`

type options struct {
	gobsp, q3map2, game, preset string
	assets                      []string
	threads, runs, waits        int
	serial, edits               bool
}

func main() {
	var o options
	pflag.StringVar(&o.gobsp, "gobsp", "gobsp", "the gobsp `PROGRAM`")
	pflag.StringVar(&o.q3map2, "q3map2", "", "a q3map2 `PROGRAM` to time on the same maps")
	pflag.StringVar(&o.game, "game", "quake3", "the game profile's `NAME`")
	pflag.StringVar(&o.preset, "preset", "normal", "the preset's `NAME`: normal or final")
	pflag.StringArrayVar(&o.assets, "assets", nil, "a `FOLDER` of game data (default: the one above each map's)")
	// The system counts a parent's peak memory into that of its child process, so generating maps in the
	// same run would spoil the measurements.
	folder := pflag.String("generate", "", "write the named maps in `FOLDER`/maps, with their assets")
	pflag.IntVar(&o.threads, "threads", 2, "give each program `N` threads")
	pflag.IntVar(&o.runs, "runs", 1, "keep the best of `N` runs")
	pflag.BoolVar(&o.serial, "serial", false, "measure the serial share of a cold build")
	pflag.IntVar(&o.waits, "waits", 0, "with --serial, list the `N` places where cores wait longest")
	pflag.BoolVar(&o.edits, "edits", false, "measure rebuilds after edits to a light and to a detail brush")
	pflag.Usage = func() { fmt.Fprint(os.Stderr, usage, pflag.CommandLine.FlagUsages()) }
	pflag.Parse()
	if pflag.NArg() == 0 || o.runs < 1 || o.serial && o.edits || o.preset != "normal" && o.preset != "final" {
		pflag.Usage()
		os.Exit(2)
	}
	var err error
	if *folder != "" {
		err = generate(*folder, pflag.Args())
	} else {
		err = run(o, pflag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gobsp-bench:", err)
		os.Exit(1)
	}
}

func run(o options, operands []string) (err error) {
	scratch, err := os.MkdirTemp("", "gobsp-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	var maps []string
	for _, operand := range operands {
		found, err := mapsIn(operand)
		if err != nil {
			return err
		}
		maps = append(maps, found...)
	}
	measure, end := o.mode(os.Stdout)
	for _, source := range maps {
		b, failure := newBench(o, source, scratch)
		if failure == nil {
			failure = measure(b)
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", source, failure))
		}
	}
	end()
	return err
}

// mode prints the head of the chosen table, and returns what adds a map's row and what ends the table.
func (o options) mode(w io.Writer) (measure func(bench) error, end func()) {
	switch {
	case o.serial:
		results := newSerialTable(w)
		return results.measure, results.end
	case o.edits:
		return newEditTable(w).measure, func() {}
	}
	results := newTable(w, o.q3map2 != "")
	return func(b bench) error {
		r, err := b.measure()
		if err == nil {
			results.add(r)
		}
		return err
	}, results.end
}

func mapsIn(path string) ([]string, error) {
	if filepath.Ext(path) == ".map" {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	var maps []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".map" {
			maps = append(maps, filepath.Join(path, entry.Name()))
		}
	}
	if err == nil && maps == nil {
		err = fmt.Errorf("%s holds no .map file", path)
	}
	return maps, err
}
