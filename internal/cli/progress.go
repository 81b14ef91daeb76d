package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/gobsp/gobsp/internal/diag"
)

const (
	// barDelay keeps the bars of short steps from flickering past.
	barDelay = 150 * time.Millisecond
	// linePeriod is the time between two plain lines on one step.
	linePeriod = 5 * time.Second
)

// meter shows the step under way: as a bar on a terminal, and as plain lines elsewhere.
type meter struct {
	mutex sync.Mutex
	step  string
	since time.Time
	bar   *progressbar.ProgressBar
}

func (s *session) showProgress(p diag.Progress) {
	if s.quiet {
		return
	}
	m := &s.meter
	m.mutex.Lock()
	defer m.mutex.Unlock()
	started := p.Step != m.step
	if started {
		m.clear()
		m.step, m.since = p.Step, time.Now()
	}
	switch {
	case s.onTerminal():
		m.draw(s.Stderr, p)
	case started:
		fmt.Fprintf(s.Stderr, "%s...\n", p.Step)
	case time.Since(m.since) > linePeriod && p.Total > 0:
		fmt.Fprintf(s.Stderr, "%s %d%%\n", p.Step, 100*int64(p.Done)/int64(p.Total))
		m.since = time.Now()
	}
}

func (s *session) onTerminal() bool {
	file, ok := s.Stderr.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && s.Getenv("TERM") != "dumb"
}

func (m *meter) draw(w io.Writer, p diag.Progress) {
	if p.Done >= p.Total || time.Since(m.since) < barDelay {
		m.clear()
		return
	}
	if m.bar == nil {
		m.bar = progressbar.NewOptions(p.Total, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(30),
			progressbar.OptionSetDescription(fmt.Sprintf("%-14s", p.Step)), progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(false), progressbar.OptionThrottle(50*time.Millisecond))
	}
	// A terminal that cannot be written to is no reason to stop a build.
	_ = m.bar.Set(p.Done)
}

func (m *meter) clear() {
	if m.bar != nil {
		_ = m.bar.Clear()
		m.bar = nil
	}
}

// printLine prints on standard error, in place of any bar. What the text quotes must have been through diag.Plain.
func (s *session) printLine(text string) {
	s.meter.mutex.Lock()
	defer s.meter.mutex.Unlock()
	s.meter.clear()
	fmt.Fprintln(s.Stderr, text)
}
