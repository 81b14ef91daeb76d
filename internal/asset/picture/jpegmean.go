package picture

import "encoding/binary"

// The mean of a JPEG block is its first coefficient, so an image's mean needs no transform and no
// pixels. This file reads those coefficients in the usual kinds of JPEG, and declines all others.

const (
	markerBaseline    = 0xc0
	markerProgressive = 0xc2
	markerHuffman     = 0xc4
	markerLastFrame   = 0xcf
	markerScan        = 0xda
	markerQuantizers  = 0xdb
	markerRestarts    = 0xdd
	markerAdobe       = 0xee
)

type jpegComponent struct {
	id, across, down, quantizer int
	dc, ac                      *huffman
	// last is the first coefficient of the last block, and sum adds up those of all blocks.
	last, sum int64
}

type jpegMeanReader struct {
	width, height, restartInterval int
	progressive                    bool
	components                     []jpegComponent
	// steps holds each quantizer's first entry.
	steps [4]int
	// tables holds four for first coefficients, then four for the others.
	tables [8]*huffman
}

// jpegMean reports false if the image has to be decoded in full.
func jpegMean(data []byte) (mean [4]float64, ok bool) {
	var r jpegMeanReader
	if _, header, coded := r.readHeaders(data); header != nil {
		return r.scan(header, coded)
	}
	return mean, false
}

// readHeaders reads up to the first scan. It returns the segments that hold tables, the scan's header, and what
// follows that. All are nil if it does not get there.
func (r *jpegMeanReader) readHeaders(data []byte) (tables, header, coded []byte) {
	for data = data[2:]; len(data) >= 4 && data[0] == 0xff; {
		marker, end := data[1], 2+int(binary.BigEndian.Uint16(data[2:]))
		if end < 4 || end > len(data) {
			break
		}
		if marker == markerScan {
			return tables, data[4:end], data[end:]
		}
		if !r.segment(marker, data[4:end]) {
			break
		}
		if marker == markerHuffman || marker == markerQuantizers {
			tables = append(tables, data[:end]...)
		}
		data = data[end:]
	}
	return nil, nil, nil
}

func (r *jpegMeanReader) segment(marker byte, body []byte) (ok bool) {
	switch {
	case marker == markerHuffman:
		return r.readTables(body)
	case marker >= markerBaseline && marker <= markerLastFrame:
		r.progressive = marker == markerProgressive
		return marker <= markerProgressive && r.readFrame(body)
	case marker == markerQuantizers:
		for ; len(body) > 64 && body[0] < 4; body = body[65:] {
			r.steps[body[0]] = int(body[1])
		}
		return len(body) == 0
	case marker == markerRestarts && len(body) == 2:
		r.restartInterval = int(binary.BigEndian.Uint16(body))
	case marker == markerAdobe: // its last byte is 0 if the components are not luma and chroma
		return len(body) >= 12 && body[11] != 0
	}
	return true
}

func (r *jpegMeanReader) readTables(body []byte) (ok bool) {
	for len(body) > 17 && body[0]&^0x13 == 0 {
		slot := body[0]>>2 | body[0]&3
		if r.tables[slot], body = readHuffman(body[1:]); r.tables[slot] == nil {
			return false
		}
	}
	return len(body) == 0
}

func (r *jpegMeanReader) readFrame(body []byte) (ok bool) {
	if len(body) != 6+3*1 && len(body) != 6+3*3 || body[0] != 8 || body[6] == 'R' || r.components != nil {
		return false
	}
	r.height, r.width = int(binary.BigEndian.Uint16(body[1:])), int(binary.BigEndian.Uint16(body[3:]))
	for c := body[6:]; len(c) > 0; c = c[3:] {
		r.components = append(r.components, jpegComponent{id: int(c[0]), across: int(c[1] >> 4), down: int(c[1] & 15), quantizer: int(c[2] & 3)})
	}
	if len(r.components) == 1 {
		r.components[0].across, r.components[0].down = 1, 1
	}
	return true
}

// units returns the number of interleaved groups of blocks, or 0 if they overhang the image, whose
// padding would then count toward the mean.
func (r *jpegMeanReader) units() int {
	across, down := 0, 0
	for _, c := range r.components {
		if c.across == 0 || c.down == 0 {
			return 0
		}
		across, down = max(across, 8*c.across), max(down, 8*c.down)
	}
	if across == 0 || r.width%across != 0 || r.height%down != 0 {
		return 0
	}
	return r.width / across * (r.height / down)
}

// chooseTables reads a scan's header, and reports whether the scan starts every component.
func (r *jpegMeanReader) chooseTables(header []byte) bool {
	if len(header) != 4+2*len(r.components) || header[len(header)-3] != 0 {
		return false
	}
	for i := range r.components {
		c, choice := &r.components[i], header[2+2*i]
		c.dc, c.ac = r.tables[choice>>4&3], r.tables[4+choice&3]
		if int(header[1+2*i]) != c.id || c.dc == nil || c.ac == nil && !r.progressive {
			return false
		}
	}
	return true
}

func (r *jpegMeanReader) scan(header, data []byte) (mean [4]float64, ok bool) {
	units := r.units()
	if units == 0 || !r.chooseTables(header) {
		return mean, false
	}
	var bits bitReader
	for unit := range units {
		if unit == 0 || r.restartInterval > 0 && unit%r.restartInterval == 0 {
			data = bits.start(data)
			for i := range r.components {
				r.components[i].last = 0
			}
		}
		for i := range r.components {
			r.readBlocks(&r.components[i], &bits)
		}
		if bits.failed() {
			return mean, false
		}
	}
	return r.mean(units, header[len(header)-1]&15), true
}

func (r *jpegMeanReader) readBlocks(c *jpegComponent, bits *bitReader) {
	for range c.across * c.down {
		c.last += bits.difference(c.dc)
		c.sum += c.last
		if !r.progressive { // or else the others are in later scans
			bits.skipCoefficients(c.ac)
		}
	}
}

// mean converts the sums. A progressive image's first scan lacks their lowest bits.
func (r *jpegMeanReader) mean(units int, lowBits uint8) [4]float64 {
	if !r.progressive {
		lowBits = 0
	}
	var level [3]float64
	for i, c := range r.components {
		blocks, unknown := int64(units*c.across*c.down), int64(1)<<lowBits-1
		twiceSum := 2*c.sum<<lowBits + blocks*unknown
		level[i] = float64(twiceSum*int64(r.steps[c.quantizer])) / float64(16*blocks)
	}
	channel := func(blue, red float64) float64 {
		return min(max(128+level[0]+float64(blue*level[1])+float64(red*level[2]), 0), 255)
	}
	return [4]float64{channel(0, 1.402), channel(-0.344136, -0.714136), channel(1.772, 0), 255}
}
