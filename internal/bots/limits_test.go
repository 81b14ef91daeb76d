package bots

import (
	"testing"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/diag"
)

func TestAFileTooLargeForTheEnginesMemoryGetsAWarning(t *testing.T) {
	for links, want := range map[int]int{90_000: 0, 300_000: 1} {
		log := &diag.Log{}
		checkMemory(&aas.File{Links: make([]aas.Link, links), Areas: make([]aas.Area, links/4)}, log)
		if got := log.Messages(); len(got) != want {
			t.Errorf("%d links: %v", links, got)
		}
	}
}
