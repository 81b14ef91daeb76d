package stage

import "github.com/gobsp/gobsp/internal/diag"

// Message is one finding. Its fields mean what those of gobsp.Message do.
type Message = diag.Message

// The severities of a Message. An Error fails the stage; the others do not.
const (
	Info    = diag.Info
	Warning = diag.Warning
	Error   = diag.Error
)
