package report

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/info"
)

func TestTextFromAMapStaysText(t *testing.T) {
	t.Parallel()
	const markup = "<b id='x'>caf\xe9"
	var page strings.Builder
	err := Write(&page, "v1", []Build{{
		Name: markup, Failure: markup,
		Messages: []diag.Message{{Severity: diag.Warning, Text: markup}, {Severity: diag.Error, Text: "worst"}},
		Limits:   []info.Limit{{Name: "fogs", Used: 8, Max: 32, Share: 0.25}},
		Stages:   []Stage{{"vis", time.Second, true}, {"light", time.Second / 2, false}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	text := page.String()
	if strings.Contains(text, "<b ") || strings.Count(text, "&lt;b id") != 3 || !utf8.ValidString(text) {
		t.Errorf("not escaped:\n%s", text)
	}
	for _, want := range []string{"worst", `class="warning"`, "8 of 32", "25%", "vis (reused)", "1.50 s"} {
		var found bool
		_, text, found = strings.Cut(text, want)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", want, page.String())
		}
	}
}
