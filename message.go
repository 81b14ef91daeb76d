package gobsp

import (
	"errors"
	"fmt"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/stage"
)

// Errors to test for with errors.Is. Any other error is the context's, or is about the options or
// a file that cannot be read.
var (
	// ErrInput means that the map or level is at fault, and that the messages say how.
	ErrInput = diag.ErrReported
	// ErrInternal means a fault in gobsp itself. The error's text has the stack.
	ErrInternal = errors.New("internal error in gobsp")
)

// Findings have the same types here as in the single stages.
type (
	// Message is one finding.
	Message = stage.Message
	// Severity says how much a Message matters.
	Severity = stage.Severity
	// Place is where a finding lies.
	Place = stage.Place
	// Note is a remark on another place that bears on a Message.
	Note = stage.Note
)

// An Error fails the job; the others do not.
const (
	Info    = stage.Info
	Warning = stage.Warning
	Error   = stage.Error
)

// publicMessages converts by way of an Env, as package stage exports nothing that takes an internal type.
func publicMessages(messages []diag.Message) []Message {
	log := &diag.Log{}
	for _, m := range messages {
		log.Add(m)
	}
	return stage.Env{Sealed: handover.Seal(&handover.Env{Log: log})}.Messages()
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
