// Package atomicfile replaces files so that a reader, a crash or a full disk meets either the whole
// old content or the whole new.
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

// Write replaces the file at path with data.
func Write(path string, data []byte) error { return WriteAll(File{path, data}) }

// File is a path and its new content.
type File struct {
	Path string
	Data []byte
}

// WriteAll replaces files that belong together. It replaces none until all have been written out.
func WriteAll(files ...File) error {
	drafts := make([]*draft, len(files))
	for i, file := range files {
		drafts[i] = &draft{path: file.Path, sync: true, fill: func(w io.Writer) error {
			_, err := w.Write(file.Data)
			return err
		}}
	}
	return replace(drafts...)
}

// WriteWith replaces the file at path with what fill writes, unless fill fails. The writer is buffered.
func WriteWith(path string, fill func(w io.Writer) error) error {
	return replace(&draft{path: path, fill: fill, sync: true})
}

// WriteUnsynced is WriteWith without the wait for the disk, so a power cut may leave the file damaged.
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
		if err := os.Rename(d.temporary, d.target); err != nil {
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
	resolved, _ := filepath.EvalSymlinks(d.path)
	d.target = cmp.Or(resolved, d.path)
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
	return fmt.Errorf("cannot write %s: %w", d.path, err)
}
