// Package atomicfile replaces files so that a reader, a crash or a full disk meets either the whole
// old content or the whole new.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	return WriteWith(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteWith replaces the file at path with what fill writes, unless fill fails. The writer is
// buffered. A symbolic link stays, and its target is replaced; a device or a pipe is written to.
func WriteWith(path string, fill func(w io.Writer) error) error {
	return write(path, fill, (*os.File).Sync)
}

// WriteUnsynced is WriteWith without the wait for the disk, so a power cut may leave the file damaged.
func WriteUnsynced(path string, fill func(w io.Writer) error) error {
	return write(path, fill, func(*os.File) error { return nil })
}

func write(path string, fill func(w io.Writer) error, sync func(*os.File) error) error {
	if err := replace(path, fill, sync); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err, path))
	}
	return nil
}

func replace(path string, fill func(w io.Writer) error, sync func(*os.File) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return writeInPlace(path, fill)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), ".gobsp-"+rand.Text()[:12]+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temporary) }()
	if exists {
		// Some file systems have no modes.
		_ = file.Chmod(old.Mode().Perm())
	}
	// A network file system may report a full disk only at Sync or Close.
	if err := errors.Join(buffered(file, fill), sync(file), file.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func writeInPlace(path string, fill func(w io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(file, fill), file.Close())
}

func buffered(file io.Writer, fill func(w io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}

// cause drops the name of the target, which is said already, or of the temporary file.
func cause(err error, path string) error {
	var inRename *os.LinkError
	if errors.As(err, &inRename) {
		return inRename.Err
	}
	var inFile *fs.PathError
	if errors.As(err, &inFile) && (inFile.Path == path || filepath.Ext(inFile.Path) == ".tmp") {
		return inFile.Err
	}
	return err
}
