package cli

import (
	"cmp"
	"errors"
	"io"

	"github.com/gobsp/gobsp/internal/diag"
)

// checkedFile is how one file fared with lint or verify.
type checkedFile struct {
	File     string `json:"file"`
	OK       bool   `json:"ok"`
	Error    string `json:"error,omitempty"`
	Checksum string `json:"checksum,omitempty"`
}

// checkEach checks each file, whatever becomes of the others. A check writes its verdict to out.
func (s *session) checkEach(paths []string, check func(file *checkedFile, out io.Writer) error) error {
	out := s.Stdout
	if s.json {
		out = io.Discard
	}
	var files []checkedFile
	var failure error
	for _, path := range paths {
		file := checkedFile{File: path}
		err := check(&file, out)
		if s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		file.OK = err == nil
		if !file.OK {
			s.fail(path, err)
			failure = cmp.Or(failure, exitCause(err))
			if !errors.Is(err, diag.ErrReported) {
				file.Error = errorText(err)
			}
		}
		files = append(files, file)
	}
	s.result(struct {
		Files []checkedFile `json:"files"`
	}{files}, func(io.Writer) {})
	return failure
}
