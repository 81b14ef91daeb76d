package build

import (
	"context"
	"io"
	"os"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
)

// bots makes the navigation from the level as the bsp stage left it, so that an edit of the lights keeps it.
func (r *run) bots() (err error) {
	profile := r.Assets.Game()
	if !bots.Supported(profile, diag.Warning, r.log) {
		return nil
	}
	compute := func(ctx context.Context, env *handover.Env, in *bots.Input) (*aas.File, error) {
		return bots.Compile(ctx, in, profile, env.Log, env.Pool)
	}
	in := bots.NewInput(r.Geometry.File, r.entities.Placed(r.Geometry.Placements), profile)
	r.navigation, err = step[bots.Input, aas.File]{compute: compute}.run(r, in)
	return err
}

// stampBots gives the navigation the checksum of the finished level. Without navigation, it warns if the
// file of an earlier build no longer fits.
func (r *run) stampBots() (err error) {
	if r.navigation == nil {
		if sum, found := oldChecksum(r.Output); found && sum != bsp.Checksum(r.Data) {
			r.log.Warnf("stale-aas", diag.Place{File: Bots.Beside(r.Output).Path}, "compile with --bots, run gobsp bots on the level, or delete the file",
				"this file was made for another build of the level, so bots will not load")
		}
		return nil
	}
	stamped := *r.navigation
	stamped.Checksum = bsp.Checksum(r.Data)
	r.AAS, err = stamped.Encode()
	r.savedOnSuccess = append(r.savedOnSuccess, Output{Kind: Bots, Files: [][]byte{r.AAS}})
	return err
}

// oldChecksum returns the checksum in the navigation file beside a level, if there is one.
func oldChecksum(level string) (sum uint32, found bool) {
	if level == "" {
		return 0, false
	}
	file, err := os.Open(Bots.Beside(level).Path)
	if err != nil {
		return 0, false
	}
	defer func() { _ = file.Close() }()
	header, _ := io.ReadAll(io.LimitReader(file, aas.HeaderSize))
	sum, err = aas.ChecksumOf(header)
	return sum, err == nil
}
