package build

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/vis"
)

func (c *compilation) vis() error {
	portals := c.Level.Portals
	if portals == nil {
		return nil
	}
	world := c.Level.Entities[0]
	read := []anchor{{world.Number, world.Line}}
	var place slot
	if c.Cache != nil {
		place = c.slot(inputOf("the portals", portals.Clusters, portals.Portals),
			inputOf("the vis settings", c.Settings.Vis, handover.FarPlaneKey(world.Keys)))
		c.visKey = place.key
		if old, found := load[bsp.Visibility](c, place); found && c.reuse(old.Findings, read) {
			c.File.Visibility = old.Result
			return nil
		}
	}
	messages, _, err := c.apart(func(_ *asset.Library, log *diag.Log) (err error) {
		c.File.Visibility, err = vis.Compute(c.ctx, c.Level.File, portals, c.Settings.Vis, c.Pool, log)
		return err
	})
	if err == nil {
		c.put("vis", place.key, entry[bsp.Visibility]{Result: c.File.Visibility, Findings: findingsOf(c.Name, messages, read)})
	}
	return err
}
