package light

import (
	"fmt"
	"math/bits"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/memo"
)

// A memo holds the lights of a build, each sheet's light before it was stitched, and the grid.
// The next build samples only the sheets and grid points that a changed light may reach.

// memoFormat must change whenever the types on the tape do.
const memoFormat = 2

// remembers is false with bounce, which carries a change everywhere.
func (b *bake) remembers() bool { return b.options.Bounces == 0 }

// memoKey guards against a memo of another level, or one made with other settings or world keys.
func (b *bake) memoKey() (key memo.Sum) {
	memo.Add(&key, memoFormat, bits.UintSize, len(b.atlas.Sheets))
	memo.Add(&key, fmt.Append(nil, *b.options, b.fill, b.engine.HalfLambert, b.gridLayout())...)
	memo.Add(&key, b.File.Surfaces...)
	memo.Add(&key, b.File.Vertices...)
	memo.Add(&key, b.File.Indices...)
	memo.Add(&key, b.File.Planes...)
	memo.Add(&key, b.File.Sides...)
	memo.Add(&key, b.File.Visibility.Bits...)
	numbers := make([]float64, 0, 9*len(b.Notes))
	for i, note := range b.Notes {
		offset := b.atlas.Level.Surfaces[i].Offset
		numbers = append(numbers, float64(note.CastShadows), float64(note.ReceiveShadows), note.SampleSize,
			note.Ambient.X, note.Ambient.Y, note.Ambient.Z, offset.X, offset.Y, offset.Z)
	}
	memo.Add(&key, numbers...)
	return key
}

func (b *bake) gridLayout() string { return fmt.Sprint(b.File.Grid()) }

// recall loads the memo, if it fits, and narrows the atlas to what must be lit again.
func (b *bake) recall() error {
	if b.Memo == nil || !b.remembers() {
		return nil
	}
	tape := memo.Open(b.Memo, b.memoKey())
	if tape == nil {
		return nil
	}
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
		b.result.Memo = tape.Seal(b.memoKey())
	}
	return nil
}
