// Package atomicfile replaces files so that a reader, a crash or a full disk meets either the whole
// old content or the whole new. Its Guard keeps a run from replacing the wrong file.
//
// Missing folders are made. A symbolic link stays, and its target is replaced. A device or a pipe is
// simply written to.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// File is an output and its new content.
type File struct {
	Output
	Data []byte
}

// Write replaces one file with data.
func (g *Guard) Write(o Output, data []byte) error { return g.WriteAll(File{o, data}) }

// WriteAll replaces files that belong together. It replaces none until all have been written out.
func (g *Guard) WriteAll(files ...File) error {
	drafts := make([]*draft, len(files))
	for i, file := range files {
		if err := g.Claim(file.Output); err != nil {
			return err
		}
		drafts[i] = &draft{path: file.Path, sync: true, fill: func(w io.Writer) error {
			_, err := w.Write(file.Data)
			return err
		}}
	}
	return replace(drafts...)
}

// WriteWith replaces a file with what fill writes, unless fill fails. The writer is buffered.
func (g *Guard) WriteWith(o Output, fill func(w io.Writer) error) error {
	if err := g.Claim(o); err != nil {
		return err
	}
	return replace(&draft{path: o.Path, fill: fill, sync: true})
}

// Remove removes what an earlier run wrote, if it is there. A file that could not be replaced stays.
func (g *Guard) Remove(o Output) error {
	if _, err := os.Lstat(o.Path); err == nil && g.Claim(o) == nil {
		return whenFree(func() error { return os.Remove(o.Path) })
	}
	return nil
}

// WriteUnsynced is for the cache, whose names are hashes. It has no guard and does not wait for the
// disk, so a power cut may leave the file damaged.
func WriteUnsynced(path string, fill func(w io.Writer) error) error {
	return replace(&draft{path: path, fill: fill})
}

// draft is a file on its way to path.
type draft struct {
	path string
	fill func(w io.Writer) error
	sync bool
	// temporary holds the content until it is renamed to target, which is path without links.
	temporary, target string
}

func replace(drafts ...*draft) error {
	for _, d := range drafts {
		defer d.discard()
		if err := d.write(); err != nil {
			return d.explain(err)
		}
	}
	for _, d := range drafts {
		if d.temporary == "" {
			continue
		}
		if err := whenFree(func() error { return os.Rename(d.temporary, d.target) }); err != nil {
			return d.explain(err)
		}
		d.temporary = ""
	}
	return nil
}

func (d *draft) write() error {
	old, err := os.Stat(d.path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		file, err := os.OpenFile(d.path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(d.pour(file), file.Close())
	}
	d.target = resolve(d.path)
	if err := os.MkdirAll(filepath.Dir(d.target), 0o777); err != nil {
		return err
	}
	d.temporary = filepath.Join(filepath.Dir(d.target), ".gobsp-"+rand.Text()[:12]+".tmp")
	file, err := os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if exists {
		// Some file systems have no modes.
		_ = file.Chmod(old.Mode().Perm())
	}
	// A network file system may report a full disk only at Sync or Close.
	if err = d.pour(file); err == nil && d.sync {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

func (d *draft) pour(file io.Writer) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := d.fill(w); err != nil {
		return err
	}
	return w.Flush()
}

func (d *draft) discard() {
	if d.temporary != "" {
		_ = os.Remove(d.temporary)
	}
}

// explain names the file once, and never by its temporary name.
func (d *draft) explain(err error) error {
	if inRename, ok := errors.AsType[*os.LinkError](err); ok {
		err = inRename.Err
	} else if inFile, ok := errors.AsType[*fs.PathError](err); ok && (inFile.Path == d.path || inFile.Path == d.temporary) {
		err = inFile.Err
	}
	if isBusy(err) {
		return fmt.Errorf("cannot write %s: %w (close any program that has it open, and check that it is not read-only)", d.path, err)
	}
	return fmt.Errorf("cannot write %s: %w", d.path, err)
}
