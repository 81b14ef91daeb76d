package pack

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"context"
	"hash/crc32"
	"io"
	"unicode/utf8"

	"github.com/gobsp/gobsp/internal/par"
)

// Write writes entries as a zip file whose bytes depend on nothing else.
func Write(ctx context.Context, w io.Writer, entries []Entry, pool par.Pool) error {
	headers, bodies := make([]zip.FileHeader, len(entries)), make([][]byte, len(entries))
	if err := pool.For(ctx, len(entries), func(i int) { headers[i], bodies[i] = compress(entries[i]) }); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for i := range entries {
		file, err := archive.CreateRaw(&headers[i])
		if err != nil {
			return err
		}
		if _, err := file.Write(bodies[i]); err != nil {
			return err
		}
	}
	return archive.Close()
}

// compress uses the standard library's deflate, whose choices involve no floating point and so are
// the same on every machine.
func compress(entry Entry) (zip.FileHeader, []byte) {
	const (
		version            = 20
		utf8Names          = 0x800
		firstOfJanuary1980 = 1<<5 | 1
	)
	// With a valid level and a buffer to write to, none of these can fail.
	var deflated bytes.Buffer
	deflater, _ := flate.NewWriter(&deflated, flate.DefaultCompression)
	_, _ = deflater.Write(entry.Data)
	_ = deflater.Close()

	method, body := zip.Deflate, deflated.Bytes()
	if len(body) >= len(entry.Data) {
		method, body = zip.Store, entry.Data
	}
	header := zip.FileHeader{
		Name: entry.Name, Method: method, CreatorVersion: version, ReaderVersion: version,
		CRC32: crc32.ChecksumIEEE(entry.Data), CompressedSize64: uint64(len(body)), UncompressedSize64: uint64(len(entry.Data)),
		ModifiedDate: firstOfJanuary1980, // CreateRaw does not read Modified
	}
	if utf8.ValidString(entry.Name) {
		header.Flags = utf8Names
	}
	return header, body
}
