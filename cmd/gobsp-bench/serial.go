package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/gobsp/gobsp/internal/cli"
	"github.com/gobsp/gobsp/internal/par"
)

// manyCores is the machine that the serial share is worked out for.
const manyCores = 16

// A serialTable gives the serial share of each map's cold build.
type serialTable struct {
	w      io.Writer
	shares []float64
	// waits sums, for each place in the code, its share of each build's work. The table ends with the longest.
	waits  map[string]float64
	listed int
}

func newSerialTable(w io.Writer) *serialTable {
	cli.TuneMemory()
	printHead(w, "Map", "One core", fmt.Sprint(manyCores, " cores"), "Speed-up", "Serial share")
	return &serialTable{w: w, waits: map[string]float64{}}
}

func (t *serialTable) measure(b bench) error {
	var best par.Forecast
	for run := range b.runs {
		forecast, err := b.forecast()
		if err != nil {
			return err
		}
		if run == 0 || forecast.Span < best.Span {
			best = forecast
		}
	}
	share := best.SerialShare(manyCores)
	t.shares, t.listed = append(t.shares, share), b.waits
	for _, wait := range best.Waits {
		t.waits[wait.Where] += float64(wait.Time) / float64(best.Work)
	}
	printRow(t.w, b.name(), seconds(best.Work), seconds(best.Span), fmt.Sprintf("%.1f", float64(best.Work)/float64(best.Span)), percent(share))
	return nil
}

// forecast times a cold build without the collector, whose work would be charged to whatever ran beside it.
func (b bench) forecast() (forecast par.Forecast, err error) {
	debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	b.threads = manyCores
	meter := &par.Meter{Clock: newClock()}
	forecast = meter.Measure(func() { err = b.runInside(context.Background(), b.coldWords(), io.Discard, meter) })
	return forecast, err
}

func (t *serialTable) end() {
	if len(t.shares) == 0 {
		return
	}
	count, sum := float64(len(t.shares)), 0.0
	for _, share := range t.shares {
		sum += share
	}
	fmt.Fprintf(t.w, "\nMean serial share: %s\n", percent(sum/count))
	places := slices.SortedFunc(maps.Keys(t.waits), func(a, b string) int { return cmp.Compare(t.waits[b], t.waits[a]) })
	for _, place := range places[:max(0, min(t.listed, len(places)))] {
		fmt.Fprintf(t.w, "- %.2f%% %s\n", 100*t.waits[place]/count, place)
	}
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
