package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/cli"
)

// editCount is the number of edits of each kind that a median is taken of.
const editCount = 10

// An editTable gives the cost of each map's rebuilds.
type editTable struct {
	w     io.Writer
	clock func() time.Duration
}

func newEditTable(w io.Writer) editTable {
	cli.TuneMemory()
	printHead(w, "Map", "Cold CPU", "Light edit", "Share", "Brush edit", "Share", "Save to viewer")
	return editTable{w, newClock()}
}

func (t editTable) measure(b bench) error {
	text, err := os.ReadFile(b.source)
	if err != nil {
		return err
	}
	b.source = filepath.Join(b.scratch, filepath.Base(b.source))
	if err := os.WriteFile(b.source, text, 0o666); err != nil {
		return err
	}
	cold, level, err := t.coldBuild(b)
	if err != nil {
		return err
	}
	e, err := newEditor(text, level)
	if err != nil {
		return err
	}
	var light, brush, shown cost
	err = b.resident(b.words("watch", "--json"), func(output *json.Decoder) error {
		built := func() error { return awaitBuild(output) }
		if err := built(); err != nil {
			return err
		}
		if light, err = t.median(b, e, e.editLight, built); err != nil {
			return err
		}
		brush, err = t.median(b, e, e.addBrush, built)
		return err
	})
	if err != nil {
		return err
	}
	err = b.resident(b.words("view", "--json", "--port", "0"), func(output *json.Decoder) error {
		p, err := openPage(output, b.preset)
		if err != nil {
			return err
		}
		defer p.close()
		if err := p.awaitLevel(); err != nil {
			return err
		}
		shown, err = t.median(b, e, e.editLight, p.awaitLevel)
		return err
	})
	if err != nil {
		return err
	}
	share := func(c cost) string { return fmt.Sprintf("%.2f", float64(c.cpu)/float64(cold)) }
	printRow(t.w, b.name(), seconds(cold), seconds(light.cpu), share(light), seconds(brush.cpu), share(brush), seconds(shown.wall))
	return nil
}

// coldBuild returns the CPU time of the best build without a cache, and its level.
func (t editTable) coldBuild(b bench) (time.Duration, *bsp.File, error) {
	var times []time.Duration
	for range b.runs {
		debug.FreeOSMemory()
		start := t.clock()
		if err := b.runInside(context.Background(), b.coldWords(), io.Discard, nil); err != nil {
			return 0, nil, err
		}
		times = append(times, t.clock()-start)
	}
	data, err := os.ReadFile(filepath.Join(b.scratch, "gobsp.bsp"))
	if err != nil {
		return 0, nil, err
	}
	level, err := bsp.Read(data)
	return slices.Min(times), level, err
}

// resident runs a command that goes on until it is stopped, while use reads what it prints.
func (b bench) resident(words []string, use func(output *json.Decoder) error) error {
	ctx, stop := context.WithCancel(context.Background())
	reader, writer := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		writer.CloseWithError(b.runInside(ctx, words, writer, nil))
	}()
	err := use(json.NewDecoder(reader))
	stop()
	_ = reader.Close() // closing a pipe cannot fail
	<-ended
	return err
}

// awaitBuild reads the line that watch prints for a build.
func awaitBuild(output *json.Decoder) error {
	var line struct{ OK bool }
	if err := output.Decode(&line); err != nil {
		return err
	}
	if !line.OK {
		return errors.New("an edited map did not compile")
	}
	return nil
}

// median makes edits one after another, and times each from its save until await returns.
func (t editTable) median(b bench, e *editor, edit, await func() error) (cost, error) {
	var cpu, wall []time.Duration
	for range editCount {
		if err := edit(); err != nil {
			return cost{}, err
		}
		save, err := e.stage(b.source)
		if err != nil {
			return cost{}, err
		}
		used, start := t.clock(), time.Now()
		if err := save(); err != nil {
			return cost{}, err
		}
		if err := await(); err != nil {
			return cost{}, err
		}
		cpu, wall = append(cpu, t.clock()-used), append(wall, time.Since(start))
	}
	return cost{cpu: medianOf(cpu), wall: medianOf(wall)}, nil
}

func medianOf(times []time.Duration) time.Duration {
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}
