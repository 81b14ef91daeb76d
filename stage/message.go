package stage

import "github.com/gobsp/gobsp/internal/diag"

// Message is one finding. It has the fields and the String method of gobsp.Message.
type Message = diag.Message

// The severities of a Message. An Error fails the stage; the others do not.
const (
	Info    = diag.Info
	Warning = diag.Warning
	Error   = diag.Error
)
