// Package annotate gives findings in the forms that CI systems show beside the source.
package annotate

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// GitHub returns a finding as one workflow command of GitHub Actions. Paths are made relative to
// root, the top of the checkout.
func GitHub(m diag.Message, root string) string {
	text := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	properties := "title=" + property.Replace(m.ID)
	if m.File != "" {
		properties += ",file=" + diag.Plain(property.Replace(relative(m.File, root)))
	}
	if m.Line > 0 {
		properties += fmt.Sprint(",line=", m.Line)
	}
	level := [...]string{diag.Info: "notice", diag.Warning: "warning", diag.Error: "error"}[m.Severity]
	return fmt.Sprintf("::%s %s::%s", level, properties, text.Replace(body(m)))
}

// body is the message as it is printed, less the file, line and severity that have fields of their own.
func body(m diag.Message) string {
	m.File = ""
	return strings.TrimPrefix(m.String(), m.Severity.String()+": ")
}

// relative returns a path with forward slashes: from root if it lies there, else from the top.
func relative(path, root string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if inside, err := filepath.Rel(root, path); err == nil && filepath.IsLocal(inside) {
		path = inside
	}
	return filepath.ToSlash(path)
}
