package asset

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// Library is one compile's view of a Store. What it returns is shared, and must not be changed.
type Library struct {
	store *Store
	log   *diag.Log
	// shaders goes from a name as it was asked for to its shader.
	shaders memo[*shader.Shader]
	// reported holds the findings that have been logged. used holds a checksum for each asset that was read,
	// by which a later build can tell whether it has changed.
	reported, used sync.Map
}

// Library returns a view that sends its warnings to a log, which may be nil. They start with those of ReportGaps.
func (s *Store) Library(log *diag.Log) *Library {
	if log == nil {
		log = &diag.Log{}
	}
	s.ReportGaps(log)
	return s.StageLibrary(log)
}

// StageLibrary returns a view that warns only of the assets that are read through it, so that its
// warnings hold for as long as those stay the same.
func (s *Store) StageLibrary(log *diag.Log) *Library { return &Library{store: s, log: log} }

// ReportGaps warns of the archives that cannot be read and the packages that are missing.
func (s *Store) ReportGaps(log *diag.Log) {
	for _, err := range s.files.Skipped {
		log.Warnf("bad-archive", diag.Place{}, "replace or remove it", "an archive cannot be read, and is left out: %v", err)
	}
	for _, m := range s.files.Missing {
		log.Warnf("missing-package", diag.Line(m.File, m.Line), "put it beside this package, or name its folder with --assets",
			"DEPS asks for the package %q, which is not among the assets", m.Name)
	}
}

// Store returns the store behind the library.
func (l *Library) Store() *Store { return l.store }

// Game returns the profile that the store was opened with.
func (l *Library) Game() *game.Profile { return l.store.Game() }

// Shader returns the shader of a full name, such as "textures/base/wall". It is never nil, and all
// spellings of a name give the same pointer.
func (l *Library) Shader(name string) *shader.Shader {
	return l.shaders.get(name, func() *shader.Shader {
		scripts := l.store.scripts()
		if _, again := l.used.LoadOrStore(useScripts, scripts.sum); !again {
			l.report(scripts.findings...)
		}
		found := l.store.Shader(name)
		if found.Source == shader.Implicit {
			l.size(found.Name) // its spelling comes from the image
		}
		l.report(found.Findings...)
		return found
	})
}

// ReadFile returns a file's contents. For one that is absent the error is fs.ErrNotExist.
func (l *Library) ReadFile(name string) ([]byte, error) {
	read := load(l.store.files.Find(name), func(data []byte) ([]byte, error) { return data, nil })
	l.record(useFile, name, read.sum)
	switch {
	case read.file == nil:
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	case read.err != nil:
		return nil, fmt.Errorf("%s: %w", read.file.Where(), read.err)
	}
	return read.value, nil
}

// report logs each finding the first time that it comes up.
func (l *Library) report(findings ...diag.Message) {
	type key struct {
		file, text string
		line       int
	}
	for _, m := range findings {
		if _, again := l.reported.LoadOrStore(key{m.File, m.Text, m.Line}, true); !again {
			l.log.Add(m)
		}
	}
}

func unreadable(file *vfs.File, kind string, err error) diag.Message {
	return diag.Message{
		ID: "bad-" + kind, Severity: diag.Warning, Place: diag.Line(file.Where(), 0),
		Text: fmt.Sprintf("the %s %s cannot be read: %v", kind, file.Name, err), Remedy: "save it again, or replace it",
	}
}
