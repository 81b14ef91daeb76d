package light

import (
	"bytes"
	"slices"

	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/page"
)

// A memo is what one build leaves for the next, if that differs only in its lights. The next build then shades only
// the charts and grid points that a changed light may reach. There is none with bounce, which carries a change everywhere.
type memo struct {
	Lights []direct.Record
	Packed page.State
}

// recall returns what the input's memo had packed, and the lights that have changed since. The changes are nil if
// everything must be lit.
func recall(in *handover.LightInput, geometry *level.Geometry, lights *sources) (page.State, *direct.Changes) {
	m, err := codec.Decode[memo](in.Memo)
	if err != nil || in.Options.Bounces > 0 {
		return page.State{}, nil
	}
	return m.Packed, direct.Compare(geometry, m.Lights, lights.Records())
}

// wantsMemo is false if so little was lit again that the next build can as well start from the old memo.
func wantsMemo(in *handover.LightInput, placement *atlas.Placement) bool {
	// Writing a memo costs about as much as lighting one in this many surfaces.
	const oneIn = 8
	relit := slices.DeleteFunc(slices.Clone(placement.Placed), func(placed bool) bool { return !placed })
	return in.KeepMemo && in.Options.Bounces == 0 && len(relit)*oneIn >= len(placement.Placed)
}

func (m memo) encode() ([]byte, error) {
	var data bytes.Buffer
	err := codec.Encode(&data, m)
	return data.Bytes(), err
}
