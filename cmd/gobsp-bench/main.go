// Command gobsp-bench times gobsp by stage on any maps, beside a q3map2 if one is given.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"
)

const usage = `Usage: gobsp-bench [FLAGS] FOLDER|MAP...
       gobsp-bench --generate FOLDER NAME...

Prints a Markdown table of CPU seconds by stage, and peak memory. Its builds go to a temporary folder.
With --generate it writes maps to time: rooms-BRUSHES, detail-BRUSHES or arena-PILLARS (on a side).

`

type options struct {
	gobsp, q3map2, game, preset string
	assets                      []string
	threads, runs               int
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
	pflag.Usage = func() { fmt.Fprint(os.Stderr, usage, pflag.CommandLine.FlagUsages()) }
	pflag.Parse()
	if pflag.NArg() == 0 || o.runs < 1 || o.preset != "normal" && o.preset != "final" {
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
	results := newTable(os.Stdout, o.q3map2 != "")
	for _, source := range maps {
		b := bench{options: o, source: source, scratch: scratch}
		if row, failure := b.measure(); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", source, failure))
		} else {
			results.add(row)
		}
	}
	results.end()
	return err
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
