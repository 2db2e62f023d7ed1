package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
)

// pngEncoder writes paletted pictures in about half the time of image/png, with
// which encoding is half the cost of a turn. It relies on what these pictures
// are like: most of a row is the same as the row above. The zero value is ready.
type pngEncoder struct {
	out      []byte
	deflater deflater
}

// Values from the PNG specification.
const (
	pngSignature  = "\x89PNG\r\n\x1a\n"
	bitDepth      = 8
	indexedColour = 3
	filterUp      = 2 // a row holds its differences from the row above
)

// encode needs an opaque palette and a width that is a multiple of eight.
func (e *pngEncoder) encode(img *image.Paletted) []byte {
	e.out = append(e.out[:0], pngSignature...)
	e.chunk("IHDR", func(b []byte) []byte {
		b = binary.BigEndian.AppendUint32(b, uint32(img.Rect.Dx()))
		b = binary.BigEndian.AppendUint32(b, uint32(img.Rect.Dy()))
		return append(b, bitDepth, indexedColour, 0, 0, 0)
	})
	e.chunk("PLTE", func(b []byte) []byte {
		for _, colour := range img.Palette {
			red, green, blue, _ := colour.RGBA()
			b = append(b, byte(red>>8), byte(green>>8), byte(blue>>8))
		}
		return b
	})
	e.chunk("IDAT", func(b []byte) []byte { return e.appendPixels(b, img) })
	e.chunk("IEND", func(b []byte) []byte { return b })
	return bytes.Clone(e.out)
}

// chunk frames whatever appendData adds with its length, name and checksum.
func (e *pngEncoder) chunk(name string, appendData func([]byte) []byte) {
	start := len(e.out)
	e.out = appendData(append(append(e.out, 0, 0, 0, 0), name...))
	named := e.out[start+4:]
	binary.BigEndian.PutUint32(e.out[start:], uint32(len(named)-len(name)))
	e.out = binary.BigEndian.AppendUint32(e.out, crc32.ChecksumIEEE(named))
}

func (e *pngEncoder) appendPixels(out []byte, img *image.Paletted) []byte {
	w, d := img.Rect.Dx(), &e.deflater
	above, change := make([]byte, w), make([]byte, w)
	d.begin(out)
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:w]
		d.literal(filterUp)
		if bytes.Equal(row, above) {
			d.zeros(w)
		} else {
			subtract(change, row, above)
			d.line(change)
		}
		above = row
	}
	return d.end()
}

// subtract sets each byte of out to that of a less that of b, eight at a time.
func subtract(out, a, b []byte) {
	const tops = 0x8080808080808080 // setting these keeps a borrow within its byte
	for i := 0; i < len(out); i += 8 {
		x, y := word(a, i), word(b, i)
		binary.LittleEndian.PutUint64(out[i:], ((x|tops)-(y&^tops))^((x^^y)&tops))
	}
}
