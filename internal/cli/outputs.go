package cli

import (
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
)

// claim refuses, as a fault in the command line, outputs that would cost the user a file.
func (s *session) claim(outputs ...atomicfile.Output) error {
	if err := s.guard.Claim(outputs...); err != nil {
		return usageError{err}
	}
	return nil
}

// protectOperands tells the guard of the files that a command is given to read.
func (s *session) protectOperands(operands []string) {
	for _, path := range expand(operands) {
		if !isFolder(path) {
			s.guard.Protect(onDisk(path))
		}
	}
}

func reportFile(path string) atomicfile.Output {
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "a report", Ending: ".html", Start: "<!doctype html>"}}
}

func sarifFile(path string) atomicfile.Output {
	const start = "{\n  \"$schema\": \"https://json.schemastore.org/sarif"
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "a SARIF log", Ending: ".sarif", Start: start}}
}

func profileFile(path string) atomicfile.Output {
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "a profile", Ending: "prof", Start: "\x1f\x8b"}}
}

// typedFile is for an output whose extension the command has checked, so that only a symbolic link could
// lead to a file of another kind.
func typedFile(path string) atomicfile.Output {
	extension := strings.ToLower(filepath.Ext(path))
	return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "a " + extension + " file", Ending: extension}}
}
