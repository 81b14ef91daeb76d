// Package savedtext reads text files as editors save them.
package savedtext

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text with no byte-order mark and no padding at its end. UTF-16 that has a
// mark becomes UTF-8; any other encoding keeps its bytes.
func Decode(data []byte) string {
	text := string(data)
	// Every mark starts with a byte beyond ASCII, and the decoder is slow to copy a large text that has none.
	if text != "" && text[0] >= utf8.RuneSelf {
		// The decoders cannot fail: they replace a broken UTF-16 character with U+FFFD.
		text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text)
	}
	return strings.TrimRight(text, "\x00\x1a")
}
