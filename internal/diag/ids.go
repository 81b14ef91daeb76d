package diag

import (
	_ "embed"
	"strings"
)

//go:embed ids.txt
var ids string

// IDs lists the ID of every kind of message, so that a misspelt one in a user's settings is caught.
func IDs() []string { return strings.Fields(ids) }
