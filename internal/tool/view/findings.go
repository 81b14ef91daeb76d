package view

import (
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// finding is a message as the page lists it.
type finding struct {
	Severity string        `json:"severity"`
	Lines    []findingLine `json:"lines"`
	Path     [][3]float64  `json:"path"`
}

// findingLine is one line of a message as the command prints it, with the places that it names.
type findingLine struct {
	Text  string `json:"text"`
	Links []link `json:"links"`
}

// link is a place to fly to.
type link struct {
	Label string `json:"label"`
	// Box holds the lowest and the highest corner, which are the same for a point.
	Box [2][3]float64 `json:"box"`
}

// findingOf puts the link that best shows the fault first. It leaves out the folder of the map at a path.
func findingOf(m diag.Message, path string) finding {
	f := finding{Severity: m.Severity.String(), Path: m.Path}
	m.Remedy = strings.TrimSuffix(m.Remedy, diag.SeeLeakFile)
	// A message has one line of its own, then one for each note, and then the remedy.
	for text := range strings.SplitSeq(m.String(), "\n") {
		text = strings.TrimSpace(text)
		if rest, inMap := strings.CutPrefix(text, path+":"); inMap {
			text = filepath.Base(path) + ":" + rest
		}
		f.Lines = append(f.Lines, findingLine{text, []link{}})
	}
	head := &f.Lines[0]
	if m.Gap != nil {
		head.Links = append(head.Links, link{"Show the gap", *m.Gap})
	}
	head.linkTo(m.Place)
	if len(head.Links) == 0 && len(m.Path) > 0 {
		head.linkTo(diag.Place{}.At(m.Path[0]))
	}
	for i, note := range m.Notes {
		f.Lines[1+i].linkTo(note.Place)
	}
	return f
}

func (line *findingLine) linkTo(at diag.Place) {
	if at.Position == nil {
		return
	}
	label := "Show the place"
	if at.Brush != nil {
		label = "Show the brush"
	} else if at.Entity != nil {
		label = "Show the entity"
	}
	line.Links = append(line.Links, link{label, [2][3]float64{*at.Position, *at.Position}})
}
