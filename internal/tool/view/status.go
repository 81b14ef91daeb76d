package view

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/gobsp/gobsp/internal/diag"
)

// status is all that the page shows of the builds. It is sent whole on every change.
type status struct {
	Title string `json:"title"`
	// Map tells one map from another of the same name. It is the same after a restart.
	Map string `json:"map"`
	// Version is new for each level shown, also after a restart, and empty before the first.
	Version string `json:"version"`
	// Text says what is being done or what came of it.
	Text string `json:"text"`
	// Progress runs from 0 to 1 in each step of a build.
	Progress float64   `json:"progress"`
	Busy     bool      `json:"busy"`
	Failed   bool      `json:"failed"`
	Findings []finding `json:"findings"`
}

func (s *Server) update(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

// Progress tells the page how far a build is. build is a short name for it.
func (s *Server) Progress(build string, p diag.Progress) {
	s.update(func() {
		s.status.Busy, s.status.Failed = true, false
		s.status.Text, s.status.Progress = build+": "+p.Step, float64(p.Done)/float64(max(p.Total, 1))
	})
}

// Outcome is what came of a build.
type Outcome struct {
	// Level is nil if there is nothing new to show. The page then keeps what it has.
	Level    *Snapshot
	Summary  string
	Failed   bool
	Messages []diag.Message
}

// Show tells the page of a finished build.
func (s *Server) Show(o Outcome) {
	findings := make([]finding, len(o.Messages))
	for i, m := range o.Messages {
		findings[i] = findingOf(m, s.path)
	}
	s.update(func() {
		s.status = status{Title: s.status.Title, Map: s.status.Map, Version: s.status.Version, Text: o.Summary, Failed: o.Failed, Findings: findings}
		if o.Level != nil {
			s.level = o.Level
			s.status.Version = rand.Text()
		}
	})
}

// streamStatus sends server-sent events. A slow reader skips to the latest.
func (s *Server) streamStatus(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.mutex.Lock()
		now, changed := s.status, s.changed
		s.mutex.Unlock()
		text, err := json.Marshal(now)
		if err != nil {
			return
		}
		fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", text)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
