package diag

import (
	"cmp"
	"slices"
)

// Policy is a user's view of how much findings matter. It never lowers an error, since the stage
// that found it has stopped.
type Policy struct {
	// Strict makes errors of warnings.
	Strict bool
	// Levels holds one of LevelNames by ID.
	Levels map[string]string
}

// LevelNames lists what a Policy can make of a finding.
func LevelNames() []string { return []string{"info", "warning", "error", "off"} }

// Apply returns the messages as the policy has them, with errors last, and ErrReported if there are any.
func (p Policy) Apply(messages []Message) (kept []Message, err error) {
	for _, m := range messages {
		if level := p.Levels[m.ID]; level != "" && m.Severity != Error {
			if level == "off" {
				continue
			}
			m.Severity = Severity(slices.Index(LevelNames(), level))
		}
		if m.Severity == Error || m.Severity == Warning && p.Strict {
			m.Severity, err = Error, ErrReported
		}
		kept = append(kept, m)
	}
	slices.SortStableFunc(kept, func(a, b Message) int { return cmp.Compare(a.Severity, b.Severity) })
	return kept, err
}
