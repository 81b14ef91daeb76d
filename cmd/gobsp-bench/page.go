package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// A page makes the requests that the viewer's page makes after a build. It draws nothing.
type page struct {
	address, preset string
	events          io.ReadCloser
	lines           *bufio.Reader
	// version and shape name the level that was fetched last.
	version, shape string
}

// openPage connects to the address that view prints.
func openPage(output *json.Decoder, preset string) (*page, error) {
	var line struct{ URL string }
	if err := output.Decode(&line); err != nil {
		return nil, err
	}
	response, err := http.Get(line.URL + "api/status") //nolint:bodyclose // close does
	if err != nil {
		return nil, err
	}
	return &page{address: line.URL, preset: preset, events: response.Body, lines: bufio.NewReader(response.Body)}, nil
}

func (p *page) close() { _ = p.events.Close() }

// awaitLevel returns once it has fetched a new level that is no draft.
func (p *page) awaitLevel() error {
	for {
		line, err := p.lines.ReadBytes('\n')
		if err != nil {
			return err
		}
		data, isEvent := bytes.CutPrefix(line, []byte("data: "))
		if !isEvent {
			continue
		}
		var status struct {
			Version, Text string
			Busy, Failed  bool
		}
		if err := json.Unmarshal(data, &status); err != nil {
			return err
		}
		if status.Failed {
			return errors.New(status.Text)
		}
		if !status.Busy && status.Version != p.version && strings.HasPrefix(status.Text, p.preset) {
			p.version = status.Version
			return p.fetch()
		}
	}
}

// fetch asks for the light alone, and for the whole level if more than that has changed.
func (p *page) fetch() error {
	status, _, err := p.get("api/light?shape=" + p.shape)
	if err != nil || status == http.StatusOK {
		return err
	}
	status, p.shape, err = p.get("api/level")
	if err == nil && status != http.StatusOK {
		return fmt.Errorf("the viewer answered %s", http.StatusText(status))
	}
	return err
}

// get reads a whole answer, and returns its status and the shape of the level in it.
func (p *page) get(route string) (status int, shape string, err error) {
	response, err := http.Get(p.address + route)
	if err != nil {
		return 0, "", err
	}
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, response.Header.Get("Gobsp-Shape"), cmp.Or(err, response.Body.Close())
}
