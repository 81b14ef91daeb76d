package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"slices"
)

// image/jpeg refuses some ratios of luma to chroma that libjpeg reads, such as 1x4 and 3x1. Each component
// of a sequential JPEG is coded apart from the others, so its blocks can be copied bit for bit into a grey
// JPEG of their own, which image/jpeg does read.

const (
	markerExtended     = 0xc1
	markerFirstRestart = 0xd0
	markerEnd          = 0xd9
)

func isUnsupported(err error) bool { return errors.As(err, new(jpeg.UnsupportedError)) }

func jpegConfig(r io.Reader) (image.Config, error) {
	var seen bytes.Buffer
	config, err := jpeg.DecodeConfig(io.TeeReader(r, &seen))
	if isUnsupported(err) {
		var frame jpegMeanReader
		frame.readHeaders(seen.Bytes())
		if frame.components != nil {
			return image.Config{Width: frame.width, Height: frame.height}, nil
		}
	}
	return config, err
}

func decodeJPEG(data []byte) (image.Image, error) {
	img, err := jpeg.Decode(bytes.NewReader(data))
	if isUnsupported(err) {
		if split := decodeByComponent(data); split != nil {
			return split, nil
		}
	}
	return img, err
}

// decodeByComponent returns nil for all but a sound, sequential JPEG of luma and chroma in one scan.
func decodeByComponent(data []byte) image.Image {
	var r jpegMeanReader
	tables, header, coded := r.readHeaders(data)
	if len(r.components) != 3 || r.progressive || !r.chooseTables(header) {
		return nil
	}
	across, down := 0, 0
	for _, c := range r.components {
		if min(c.across, c.down) < 1 || max(c.across, c.down) > 4 {
			return nil
		}
		across, down = max(across, c.across), max(down, c.down)
	}
	units := image.Pt((r.width-1)/(8*across)+1, (r.height-1)/(8*down)+1)
	scans := r.splitScan(coded, units.X*units.Y)
	if scans == nil {
		return nil
	}
	var planes [3]*image.Gray
	for i, c := range r.components {
		blocks := c.across * c.down
		grey, _ := jpeg.Decode(bytes.NewReader(slices.Concat([]byte(jpegMagic), tables,
			jpegSegment(markerExtended, []byte{8}, be16(8*units.Y), be16(8*units.X*blocks), []byte{1, 1, 0x11, byte(c.quantizer)}),
			jpegSegment(markerRestarts, be16(r.restartInterval*blocks)),
			jpegSegment(markerScan, []byte{1, 1, header[2+2*i], 0, 63, 0}), scans[i].data, []byte{0xff, markerEnd})))
		planes[i], _ = grey.(*image.Gray)
		if planes[i] == nil {
			return nil
		}
	}
	img := image.NewNRGBA(image.Rect(0, 0, r.width, r.height))
	for y := range r.height {
		for x := range r.width {
			var level [3]uint8
			for i, c := range r.components {
				// The blocks of one unit lie side by side in the grey image.
				u, v := x*c.across/across, y*c.down/down
				block := (u/8/c.across*c.down+v/8%c.down)*c.across + u/8%c.across
				level[i] = planes[i].GrayAt(8*block+u%8, 8*(v/8/c.down)+v%8).Y
			}
			red, green, blue := color.YCbCrToRGB(level[0], level[1], level[2])
			img.SetNRGBA(x, y, color.NRGBA{red, green, blue, 255})
		}
	}
	return img
}

// splitScan deals the coded blocks out to the components. It returns nil if they are damaged.
func (r *jpegMeanReader) splitScan(coded []byte, units int) []bitWriter {
	scans := make([]bitWriter, len(r.components))
	var bits bitReader
	for unit := range units {
		restart := unit > 0 && r.restartInterval > 0 && unit%r.restartInterval == 0
		if unit == 0 || restart {
			coded = bits.start(coded)
		}
		for i := range scans {
			if restart {
				scans[i].pad()
				scans[i].data = append(scans[i].data, 0xff, markerFirstRestart+byte((unit/r.restartInterval-1)%8))
			}
			start := bits.at
			r.readBlocks(&r.components[i], &bits)
			if bits.failed() {
				return nil
			}
			for at := start; at < bits.at; at++ {
				scans[i].put(bits.data[at/8] >> (7 - at%8) & 1)
			}
		}
	}
	for i := range scans {
		scans[i].pad()
	}
	return scans
}

// bitWriter writes coded data, in which a zero follows each 0xff.
type bitWriter struct {
	data        []byte
	next, count byte
}

func (w *bitWriter) put(bit byte) {
	w.next, w.count = w.next<<1|bit, (w.count+1)%8
	if w.count == 0 {
		w.data = append(w.data, w.next)
		if w.next == 0xff {
			w.data = append(w.data, 0)
		}
	}
}

func (w *bitWriter) pad() {
	for w.count != 0 {
		w.put(1)
	}
}

func jpegSegment(marker byte, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat([]byte{0xff, marker}, be16(2+len(body)), body)
}

func be16(n int) []byte { return binary.BigEndian.AppendUint16(nil, uint16(n)) }
