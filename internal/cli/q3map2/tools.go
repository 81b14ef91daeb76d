package q3map2

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/tool/decompile"
	"github.com/gobsp/gobsp/internal/tool/export"
	"github.com/gobsp/gobsp/internal/tool/info"
	"github.com/gobsp/gobsp/internal/tool/minimap"
	"github.com/gobsp/gobsp/parse"
)

func (r *run) runInfo(files []string) error {
	for _, r.file = range files {
		path := r.beside(".bsp")
		data, err := bsp.ReadBytes(path)
		if err != nil {
			return err
		}
		report, err := info.Describe(data, r.profile)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		text := diag.Plain(path) + ": " + report.Text(false)
		r.Print(text)
		r.editor.say(levelInfo, text)
	}
	return nil
}

func (r *run) runMinimap() error {
	name := strings.ReplaceAll(r.profile.Minimap.Path, "%s", filepath.Base(r.beside("")))
	path := cmp.Or(r.output, filepath.Join(filepath.Dir(r.file), name))
	outputs := []atomicfile.Output{{Path: path, Kind: atomicfile.Kind{Name: "a .tga file", Ending: ".tga"}}}
	if r.profile.Minimap.Zones {
		outputs = append(outputs, atomicfile.Output{Path: build.Stem(path) + ".minimap", Kind: atomicfile.Kind{Name: "a .minimap file", Ending: ".minimap"}})
	}
	for _, source := range append(asset.ArtFolders(r.possibleRoots()), r.beside(".bsp")) {
		r.guard.Protect(source)
	}
	if err := r.guard.Claim(outputs...); err != nil {
		return err
	}
	file, _, err := r.openLevel()
	if err != nil {
		return err
	}
	picture, err := minimap.Draw(r.ctx, file, r.minimap, r.pool)
	if err != nil {
		return err
	}
	files := []atomicfile.File{{Output: outputs[0], Data: picture.TGA()}}
	if r.profile.Minimap.Zones {
		image := build.Stem(strings.TrimPrefix(name, "../"))
		files = append(files, atomicfile.File{Output: outputs[1], Data: picture.Zones(image)})
	}
	if err := r.guard.WriteAll(files...); err != nil {
		return err
	}
	// In the form of a line of Xonotic's .mapinfo.
	r.wrote(path, "size %s %s", diag.Point(picture.Bounds.Min.Array()), diag.Point(picture.Bounds.Max.Array()))
	return nil
}

func (r *run) runConvert() error {
	if format, ok := export.FormatOf("." + cmp.Or(r.format, "ase")); ok && format != export.GLB {
		return r.convertToModel(format)
	}
	syntax, ok := map[string]parse.Syntax{"map": parse.Classic, "map_220": parse.Valve220, "map_bp": parse.Primitives}[strings.ToLower(r.format)]
	if !ok {
		return errors.New("-convert needs -format ase, obj, map, map_220 or map_bp; gobsp writes no other format")
	}
	if r.names(".map") && !r.readBSP || r.model.readMap {
		return errors.New("-convert needs the name of a .bsp, or -readbsp; gobsp does not convert one .map to another")
	}
	output := build.MapFile(r.beside("_converted.map"))
	r.guard.Protect(r.beside(".bsp"))
	if err := r.guard.Claim(output); err != nil {
		return err
	}
	file, _, err := r.openLevel()
	if err != nil {
		return err
	}
	store, err := r.openAssets()
	if err != nil {
		return err
	}
	defer store.Close()
	r.log.File = r.beside(".bsp")
	m, err := decompile.Map(r.ctx, file, decompile.Options{Syntax: syntax, MarkUndrawn: r.markUndrawn, Assets: store.Library(r.log), Pool: r.pool}, r.log)
	if err := cmp.Or(err, r.verdict()); err != nil {
		return err
	}
	if err := build.SaveMap(&r.guard, output.Path, m); err != nil {
		return err
	}
	r.wrote(output.Path, "%d entities", len(m.Entities))
	return nil
}
