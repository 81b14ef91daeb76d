package light

import (
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/memo"
)

// A memo holds the lights of a build, each sheet's light before it was stitched, and the grid.
// The next build samples only the sheets and grid points that a changed light may reach.

// remembers is false with bounce, which carries a change everywhere.
func (b *bake) remembers() bool { return b.options.Bounces == 0 }

// recall loads the memo, and narrows the atlas to what must be lit again.
func (b *bake) recall() error {
	if b.Memo == nil || !b.remembers() {
		return nil
	}
	tape := memo.Open(b.Memo)
	changes := b.engine.Compare(tape)
	if changes == nil {
		return nil
	}
	b.writer.Transfer(tape)
	b.grid.Transfer(tape)
	b.grid.Changes = changes
	surfaces := b.atlas.Level.Surfaces
	touched := make([]bool, len(surfaces))
	err := par.ForScratch(b.ctx, b.pool, len(surfaces), func(target *direct.Target, i int) {
		margin := 1.0
		if sheet := b.atlas.SheetOf[i]; sheet != nil {
			margin += sheet.Step
		}
		touched[i] = surfaces[i].Lit() && changes.TouchSurface(target, &surfaces[i], margin)
	})
	// Writing a memo costs about as much as lighting this share of the surfaces again.
	const share = 8
	count := 0
	for _, again := range touched {
		if again {
			count++
		}
	}
	b.memoServes = count*share < len(surfaces)
	b.atlas.Narrow(touched)
	return err
}

func (b *bake) remember() error {
	if b.KeepMemo && b.remembers() && !b.memoServes {
		var tape memo.Tape
		b.engine.Record(&tape)
		b.writer.Transfer(&tape)
		b.grid.Transfer(&tape)
		b.result.Memo = tape.Bytes()
	}
	return nil
}
