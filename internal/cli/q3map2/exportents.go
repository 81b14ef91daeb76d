package q3map2

import (
	"cmp"

	"github.com/gobsp/gobsp/internal/atomicfile"
)

// runExportEntities takes the words after -exportents, and writes the entity lump in the form that -onlyents reads.
func (r *run) runExportEntities(words []string) error {
	r.file = words[len(words)-1]
	if err := takeAll(words[:len(words)-1], nil, r.log); err != nil {
		return err
	}
	output := atomicfile.Output{Path: r.beside(".ent"), Kind: atomicfile.Kind{Name: "an .ent file", Ending: ".ent"}}
	r.guard.Protect(r.beside(".bsp"))
	r.guard.Protect(r.mapPath())
	file, entities, err := r.openLevel()
	if err := cmp.Or(err, r.verdict()); err != nil {
		return err
	}
	if err := r.guard.Write(output, []byte(file.EntityText)); err != nil {
		return err
	}
	r.wrote(output.Path, "%d entities", len(entities))
	return nil
}
