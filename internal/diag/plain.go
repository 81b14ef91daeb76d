package diag

import (
	"strconv"
	"strings"
	"unicode"
)

// Plain makes text from a file, or a file's name, safe to print as part of one line. It spells as Go
// does whatever could start another line, drive a terminal, or pass for a command to GitHub Actions,
// which obeys "::" at the start of a line and "##[" anywhere. Text that is plain already stays as it is.
func Plain(text string) string {
	var b strings.Builder
	leading := true
	for _, r := range strings.ReplaceAll(text, "##[", `##\x5b`) {
		switch {
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		case r == ':' && leading:
			b.WriteString(`\x3a`)
		default:
			b.WriteRune(r)
		}
		leading = leading && unicode.IsSpace(r)
	}
	return b.String()
}
