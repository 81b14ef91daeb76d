package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// schemaVersion rises when a JSON field goes or changes its meaning, but not when one is added.
const schemaVersion = 1

// document is the part of the JSON output that all commands share.
type document struct {
	Schema   int           `json:"schema"`
	Command  string        `json:"command"`
	OK       bool          `json:"ok"`
	Error    string        `json:"error,omitempty"`
	Messages []jsonMessage `json:"messages"`
}

type jsonPlace struct {
	File     string      `json:"file,omitempty"`
	Line     int         `json:"line,omitempty"`
	Entity   *int        `json:"entity,omitempty"`
	Brush    *int        `json:"brush,omitempty"`
	Position *[3]float64 `json:"position,omitempty"`
}

type jsonMessage struct {
	ID       string `json:"id"`
	Severity string `json:"severity"`
	Text     string `json:"text"`
	Remedy   string `json:"remedy,omitempty"`
	jsonPlace
	Notes   []jsonNote   `json:"notes,omitempty"`
	Path    [][3]float64 `json:"path,omitempty"`
	Repeats int          `json:"repeats,omitempty"`
}

type jsonNote struct {
	Text string `json:"text"`
	jsonPlace
}

func jsonMessages(messages []diag.Message) []jsonMessage {
	all := make([]jsonMessage, len(messages))
	for i, m := range messages {
		all[i] = jsonMessage{
			ID: m.ID, Severity: m.Severity.String(), Text: m.Text, Remedy: m.Remedy,
			jsonPlace: jsonPlace(m.Place), Path: m.Path, Repeats: m.Repeats,
		}
		for _, note := range m.Notes {
			all[i].Notes = append(all[i].Notes, jsonNote{note.Text, jsonPlace(note.Place)})
		}
	}
	return all
}

// printDocument prints the messages and the result so far as one line of JSON, and forgets them.
func (s *session) printDocument(outcome error) error {
	shared := document{Schema: schemaVersion, Command: s.command, OK: outcome == nil, Messages: jsonMessages(s.messages)}
	if outcome != nil && !errors.Is(outcome, diag.ErrReported) {
		shared.Error = errorText(outcome)
	}
	head, headErr := json.Marshal(shared)
	fields, fieldsErr := json.Marshal(s.value)
	s.messages, s.value = nil, nil
	if err := errors.Join(headErr, fieldsErr); err != nil {
		return fmt.Errorf("cannot give the result as JSON: %w", err)
	}
	if bytes.HasPrefix(fields, []byte(`{"`)) {
		head[len(head)-1] = ','
		head = append(head, fields[1:]...)
	}
	// JSON allows these in a string, but some readers take the first for a line's end, and GitHub
	// Actions takes the second for a command.
	fmt.Fprintln(s.Stdout, strings.NewReplacer("\u0085", `\u0085`, "##[", `##\u005b`).Replace(string(head)))
	return nil
}
