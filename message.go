package gobsp

import (
	"errors"
	"fmt"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/par"
)

// Errors to test for with errors.Is. Any other error is the context's, or is about the options or
// a file that cannot be read.
var (
	// ErrInput means that the map or level is at fault, and that the messages say how.
	ErrInput = diag.ErrReported
	// ErrInternal means a fault in gobsp itself. The error's text has the stack.
	ErrInternal = errors.New("internal error in gobsp")
)

// Severity says how much a Message matters.
type Severity uint8

// An Error fails the job; the others do not.
const (
	Info    = Severity(diag.Info)
	Warning = Severity(diag.Warning)
	Error   = Severity(diag.Error)
)

func (s Severity) String() string { return diag.Severity(s).String() }

// Place is where a finding lies. A part that does not apply is zero or nil.
type Place struct {
	File string
	// Line counts from 1.
	Line int
	// Entity and Brush count from 0 in file order, as editors do; patches count as brushes.
	Entity, Brush *int
	Position      *[3]float64
}

// Message is one finding.
type Message struct {
	// ID names the kind of finding, such as "leak". IDs do not change; texts may.
	ID       string
	Severity Severity
	Place
	// Text says what is wrong, and Remedy what to do.
	Text, Remedy string
	Notes        []Note
	// Path is a line through the world that shows the finding, such as the way out of a leak.
	Path [][3]float64
	// Repeats counts further findings with the same ID and Text.
	Repeats int
}

// Note is a remark on another place that bears on a Message.
type Note struct {
	Place
	Text string
}

// String gives the message as the command prints it.
func (m Message) String() string {
	inner := diag.Message{ID: m.ID, Severity: diag.Severity(m.Severity), Place: diag.Place(m.Place), Text: m.Text, Remedy: m.Remedy, Repeats: m.Repeats}
	for _, note := range m.Notes {
		inner.Notes = append(inner.Notes, diag.Note{Place: diag.Place(note.Place), Text: note.Text})
	}
	return inner.String()
}

func publicMessages(messages []diag.Message) []Message {
	var all []Message
	for _, m := range messages {
		public := Message{m.ID, Severity(m.Severity), Place(m.Place), m.Text, m.Remedy, nil, m.Path, m.Repeats}
		for _, note := range m.Notes {
			public.Notes = append(public.Notes, Note{Place(note.Place), note.Text})
		}
		all = append(all, public)
	}
	return all
}

// publicError quotes the first error among the messages, for callers who show nothing else.
func publicError(err error, messages []diag.Message) error {
	if errors.As(err, new(*par.Panic)) {
		return fmt.Errorf("%w: %v", ErrInternal, err)
	}
	if !errors.Is(err, diag.ErrReported) {
		return err
	}
	for _, m := range messages {
		if m.Severity == diag.Error {
			m.Notes, m.Remedy = nil, ""
			return fmt.Errorf("%w: %v", ErrInput, m)
		}
	}
	return ErrInput
}
