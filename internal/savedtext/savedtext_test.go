package savedtext

import (
	"strings"
	"testing"
)

func TestOnlyAMarkChangesTheEncoding(t *testing.T) {
	for saved, want := range map[string]string{
		"": "", "a": "a", "\ufeff": "", "\ufeffé": "é", "a\x1a\x00": "a",
		"\xff\xfea\x00\xe9\x00": "aé", "\xfe\xff\x00a\x00\xe9": "aé",
		"caf\xe9": "caf\xe9", "\ufeffcaf\xe9": "caf\xe9", "\x00a\x00b": "\x00a\x00b",
		"\xff\xfe" + strings.Repeat("\x3d\xd8\x00\xdea\x00", 999): strings.Repeat("😀a", 999),
	} {
		if got := Decode([]byte(saved)); got != want {
			t.Errorf("%.40q gives %.40q, want %.40q", saved, got, want)
		}
	}
}
