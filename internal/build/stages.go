package build

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/finish"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/sidefile"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/writer"
)

func (r *run) parse() (err error) {
	interrupt := r.Pool.Do(r.ctx, r.Assets.Preload, func() {
		if r.Map, err = r.readMap(); err == nil {
			r.entities = entity.Resolve(r.Map, r.Settings.Geometry, r.Assets.Game(), r.log)
			r.Entities = len(r.entities.Entities)
		}
	})
	r.Source = nil
	if !r.KeepMap {
		r.Map = nil
	}
	return cmp.Or(interrupt, err)
}

// resume takes a compiled level in place of the parse and bsp stages.
func (r *run) resume() error {
	entities, err := entity.OfFile(r.Resume.File)
	if err != nil {
		return err
	}
	r.File, r.Geometry = new(*r.Resume.File), &handover.Geometry{Portals: r.Resume.Portals, Notes: r.Resume.Notes}
	if r.Resume.Lighting != nil {
		lightscript.RestoreFromNotes(r.File, r.Resume.Notes, r.Assets)
	}
	r.entities = &entity.Map{Entities: entities, FarPlane: entity.ReadFarPlane(entities[0], r.log), Lighting: *cmp.Or(r.Resume.Lighting, &entity.Lighting{})}
	return nil
}

// geometry runs the bsp stage, and starts the file that the later stages add to.
func (r *run) geometry() (err error) {
	in := handover.NewGeometryInput(r.entities, r.Settings.Geometry)
	r.Geometry, err = step[handover.GeometryInput, handover.Geometry]{compute: Geometry, exception: seeding}.run(r, in)
	if r.Geometry == nil || r.ctx.Err() != nil {
		return err
	}
	r.Outputs = append(r.Outputs, leakOutput(r.Geometry.Leak))
	text := entity.Lump(r.entities.Placed(r.Geometry.Placements), r.Settings.KeepLights, r.Assets.Game(), r.log)
	if err != nil {
		return err
	}
	r.File = new(*r.Geometry.File)
	r.File.EntityText = text
	r.Assets.Embed(r.Geometry.Images)
	r.Images = imageFiles(r.Geometry.Images)
	r.savedOnSuccess = append(r.savedOnSuccess, ImageOutputs(r.Images)...)
	if r.SideFiles {
		r.addSideFiles()
	}
	r.entities.Shapes = nil
	return nil
}

func (r *run) addSideFiles() {
	portals, notes := Output{Kind: Portals}, slices.Clone(r.Geometry.Notes)
	if r.Geometry.Portals != nil {
		portals.Files = [][]byte{sidefile.FormatPortals(r.Geometry.Portals)}
	}
	for i := range notes {
		notes[i].Entity = r.entities.Shapes[notes[i].Entity].Number
	}
	r.savedOnSuccess = append(r.savedOnSuccess, portals, Output{Kind: Notes, Files: [][]byte{sidefile.FormatNotes(r.File, notes)}})
}

func (r *run) vis() error {
	portals, clusters := r.Geometry.Portals, 0
	if portals == nil {
		return nil
	}
	for _, leaf := range r.File.Leafs {
		clusters = max(clusters, int(leaf.Cluster)+1)
	}
	if clusters != portals.Clusters {
		r.log.Errorf("stale-portals", diag.Place{}, "run the bsp stage again, so that the .prt and the .bsp come from one build",
			"the portals are for %d clusters, but the .bsp has %d", portals.Clusters, clusters)
		return diag.ErrReported
	}
	in := handover.NewVisInput(portals, r.entities.FarPlane, r.Settings.Vis)
	compute := Vis
	if r.lights() {
		compute = r.visBesideLight
	}
	visibility, err := step[handover.VisInput, bsp.Visibility]{compute: compute}.run(r, in)
	if err == nil {
		r.File.Visibility = *visibility
	}
	return err
}

// finish completes the file, encodes it, and checks the bytes as a reader would meet them.
func (r *run) finish() (err error) {
	in := &finish.Input{
		Name: r.Assets.LevelName(r.levelPath()), Lighting: r.lighting, Entities: r.entities.Entities, Settings: r.Settings, Assets: r.Assets, Resumed: r.Resume != nil,
	}
	if r.Script, err = finish.Level(r.File, in, r.log); err != nil {
		return err
	}
	r.addLightFiles(in.Name)
	if r.Data, err = writer.Encode(r.File); err != nil {
		return err
	}
	r.savedOnSuccess = append(r.savedOnSuccess, Output{Kind: Level, Files: [][]byte{r.Data}})
	if err := verify.Quick(r.ctx, verify.Input{Name: r.Name, Data: r.Data, Game: r.Assets.Game()}, r.log, r.Pool); err != nil {
		return err
	}
	return cmp.Or(r.stampBots(), r.checkBudget())
}

// levelPath returns where the level will be saved or, if that is not known, where its source is.
func (r *run) levelPath() string {
	if r.Resume != nil {
		return cmp.Or(r.Resume.Path, r.Name)
	}
	return cmp.Or(r.Output, r.Name)
}

// addLightFiles lists the pages and their script. New geometry outdates the old ones even if it is not lit.
func (r *run) addLightFiles(level string) {
	if r.lighting != nil {
		r.Pages = r.lighting.Pages
	}
	if r.Script != nil {
		r.Assets.AddGenerated(vfs.GeneratedScript(lightscript.Prefix(level)), r.Script)
	}
	if r.Resume == nil || r.lighting != nil {
		script := ScriptOutput(level, r.Assets.Game().ShaderFolder, r.Script)
		r.savedOnSuccess = append(r.savedOnSuccess, Output{Kind: Pages, Files: r.Pages}, script)
	}
}
