// Package view serves a page that shows a level in the browser, and follows its builds.
//
// The page only draws. Picking, tracing and walking are asked of the server,
// so that they use the same code as the rest of gobsp.
package view

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gobsp/gobsp/internal/build"
)

//go:embed web/*.html web/*.css web/*.js web/*.svg web/lib/*.js web/lib/*.LICENSE
var web embed.FS

// Server is an http.Handler for one map. Its methods are safe for use from many goroutines.
type Server struct {
	routes *http.ServeMux
	path   string

	mutex  sync.Mutex
	level  *Snapshot
	status status
	// changed is closed, and replaced, whenever status changes.
	changed chan struct{}
}

// NewServer returns a server that has no level yet. path is that of the map or the level.
func NewServer(path string) *Server {
	s := &Server{routes: http.NewServeMux(), path: path, changed: make(chan struct{})}
	whole, _ := filepath.Abs(path) // without a working folder, the title alone tells maps apart
	s.status = status{Title: filepath.Base(path), Findings: []finding{}}
	s.status.Map = fmt.Sprintf("%.8x", sha256.Sum256([]byte(build.Stem(cmp.Or(whole, path)))))
	page, _ := fs.Sub(web, "web") // it fails only for a malformed name
	s.routes.Handle("GET /", http.FileServerFS(page))
	s.routes.HandleFunc("GET /api/status", s.streamStatus)
	s.routes.HandleFunc("GET /api/level", s.withLevel((*Snapshot).serve))
	s.routes.HandleFunc("GET /api/light", s.withLevel((*Snapshot).serveLight))
	s.routes.HandleFunc("GET /api/image", s.withLevel((*Snapshot).serveImage))
	s.routes.HandleFunc("POST /api/volumes", s.withLevel(answer((*Snapshot).volumes)))
	s.routes.HandleFunc("POST /api/portals", s.withLevel(answer((*Snapshot).portals)))
	s.routes.HandleFunc("POST /api/bots", s.withLevel(answer((*Snapshot).bots)))
	s.routes.HandleFunc("POST /api/route", s.withLevel(answer((*Snapshot).route)))
	s.routes.HandleFunc("POST /api/pick", s.withLevel(answer((*Snapshot).pick)))
	s.routes.HandleFunc("POST /api/trace", s.withLevel(answer((*Snapshot).trace)))
	s.routes.HandleFunc("POST /api/vantage", s.withLevel(answer((*Snapshot).vantage)))
	s.routes.HandleFunc("POST /api/walk", s.withLevel(answer((*Snapshot).walk)))
	return s
}

// ServeHTTP answers only this machine's own page. Another site could otherwise
// reach the server by pointing its name at the loopback address.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	switch site := r.Header.Get("Sec-Fetch-Site"); {
	case !isLoopbackName(r.Host):
		http.Error(w, "the viewer answers only to 127.0.0.1 and localhost", http.StatusForbidden)
	case strings.HasPrefix(r.URL.Path, "/api/") && site != "" && site != "same-origin":
		http.Error(w, "the viewer answers only its own page", http.StatusForbidden)
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// isLoopbackName allows any port, since a tunnel may change it.
func isLoopbackName(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return host == "127.0.0.1" || host == "::1" || strings.EqualFold(host, "localhost")
}

type levelHandler func(*Snapshot, http.ResponseWriter, *http.Request)

func (s *Server) withLevel(handle levelHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		level := s.level
		s.mutex.Unlock()
		if level == nil {
			http.Error(w, "no level has been built yet", http.StatusServiceUnavailable)
			return
		}
		handle(level, w, r)
	}
}

// answer makes a handler of a function from one JSON value to another.
func answer[Question, Answer any](ask func(*Snapshot, Question) Answer) levelHandler {
	return func(l *Snapshot, w http.ResponseWriter, r *http.Request) {
		const longestQuestion = 4096
		var question Question
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, longestQuestion)).Decode(&question); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		body, err := json.Marshal(ask(l, question))
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(body) // a page that has gone needs no answer
	}
}
