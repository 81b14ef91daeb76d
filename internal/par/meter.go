package par

import (
	"context"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A Meter predicts how long a job would take on more cores than the machine has. A Pool with a Meter
// runs each item on the calling goroutine and times it, and the Meter then deals the items out to the
// Pool's workers on paper. The job must start no goroutine of its own that uses the Pool.
type Meter struct {
	// Clock returns the time so far, which should be CPU time on a busy machine.
	Clock func() time.Duration

	// open is the item that is running, and last is when the clock was last read.
	open *Forecast
	last time.Duration
	// site is the latest loop of the open item.
	site string
}

// Forecast is the cost of a job, or of one item of a loop.
type Forecast struct {
	// Work is its time on one core, and Span that on all of the Pool's workers.
	Work, Span time.Duration
	// Waits says where in the Span workers stand idle.
	Waits []Wait
}

// Wait is a stretch of serial code, or the end of a loop whose items do not fill the workers.
type Wait struct {
	Where string
	Time  time.Duration
}

// SerialShare returns the serial share of the work that, by Amdahl's law, gives the Span on that many workers.
func (f Forecast) SerialShare(workers int) float64 {
	n := float64(workers)
	return (float64(f.Span)/float64(f.Work) - 1/n) / (1 - 1/n)
}

// Measure runs a job that uses a Pool with this Meter.
func (m *Meter) Measure(job func()) Forecast {
	m.last = m.Clock()
	return m.item("the start", job)
}

func (m *Meter) item(site string, body func()) Forecast {
	outer := m.open
	m.open, m.site = &Forecast{}, site
	defer func() { m.open = outer }()
	body()
	if len(m.open.Waits) == 0 {
		m.charge("one item of " + site)
	} else {
		m.charge("after " + m.site)
	}
	return *m.open
}

// charge adds the time since the last reading to the open item, as serial code.
func (m *Meter) charge(where string) {
	now := m.Clock()
	spent := now - m.last
	m.last = now
	m.open.Work += spent
	m.open.Span += spent
	m.open.Waits = append(m.open.Waits, Wait{where, spent})
}

// loop is ForWorker under a Meter. Each item goes to the worker that is free first, as it would.
func (m *Meter) loop(ctx context.Context, workers, n int, body func(worker, index int)) error {
	site := callSite()
	m.charge("between " + m.site + " and " + site)
	free := make([]time.Duration, workers)
	var work, end time.Duration
	var latest Forecast
	for index := 0; index < n && ctx.Err() == nil; index++ {
		item := m.item(site, func() { body(0, index) })
		worker := slices.Index(free, slices.Min(free))
		free[worker] += item.Span
		work += item.Work
		if free[worker] > end {
			end, latest = free[worker], item
		}
	}
	// Items with loops of their own cannot all have every worker at once.
	even := work / time.Duration(workers)
	end = max(end, even)
	m.open.Work += work
	m.open.Span += end
	var waited time.Duration
	for _, wait := range latest.Waits {
		waited += wait.Time
	}
	// The item that ends last takes the blame for the idle time.
	for _, wait := range latest.Waits {
		share := float64(end-even) / float64(max(waited, end-even, 1))
		m.open.Waits = append(m.open.Waits, Wait{wait.Where, time.Duration(float64(wait.Time) * share)})
	}
	m.site = site
	return ctx.Err()
}

// callSite names the nearest caller outside this package that is not a generic helper.
func callSite() string {
	var counters [12]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters[:])])
	for {
		frame, more := frames.Next()
		isHelper := strings.Contains(frame.Function, "/internal/par.") || strings.HasSuffix(frame.Function, "[...]")
		if !more || !isHelper {
			return fmt.Sprintf("%s/%s:%d", path.Base(path.Dir(frame.File)), path.Base(frame.File), frame.Line)
		}
	}
}
