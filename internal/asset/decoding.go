package asset

import (
	"sync"

	"github.com/gobsp/gobsp/internal/asset/vfs"
)

// decodingBudget is how many bytes of images are decoded at once, on any number of threads. A larger image
// is decoded alone.
const decodingBudget = 64 << 20

// decoding counts the bytes of the images that are being decoded.
type decoding struct {
	// queue is held by the image that is waiting for memory, so that smaller images cannot overtake it for
	// ever. mutex guards bytes.
	queue, mutex sync.Mutex
	freed        sync.Cond
	bytes        int64
}

func (d *decoding) enter(bytes int64) {
	d.queue.Lock()
	defer d.queue.Unlock()
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.freed.L = &d.mutex
	for d.bytes > 0 && d.bytes+bytes > decodingBudget {
		d.freed.Wait()
	}
	d.bytes += bytes
}

func (d *decoding) leave(bytes int64) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.bytes -= bytes
	d.freed.Signal()
}

// loadPixels is load for an image. It waits until there is room for the file and its pixels.
func loadPixels[V any](d *decoding, file *vfs.File, decode func([]byte) (V, error)) loaded[V] {
	if file != nil {
		size, _ := readSize(file) // decode reports a bad header
		bytes := file.Size() + 4*int64(size.X)*int64(size.Y)
		d.enter(bytes)
		defer d.leave(bytes)
	}
	return load(file, decode)
}
