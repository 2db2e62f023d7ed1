package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// patchy draws data with runs and repeats of every length and distance.
func patchy(t *rapid.T, size int) []byte {
	var data []byte
	for len(data) < size {
		data = append(data, rapid.SliceOfN(rapid.Byte(), 1, 12).Draw(t, "bytes")...)
		distance := rapid.IntRange(1, len(data)).Draw(t, "distance")
		for range rapid.IntRange(0, 2*maxMatch).Draw(t, "length") {
			data = append(data, data[len(data)-distance])
		}
	}
	return data[:size]
}

func TestPNGRoundTrips(t *testing.T) {
	var palette color.Palette
	for i := range 256 {
		palette = append(palette, color.RGBA{byte(i), byte(i * 3), byte(i * 7), 0xff})
	}
	var d deflater
	rapid.Check(t, func(t *rapid.T) {
		w, h := 8*rapid.IntRange(1, 2*width/8).Draw(t, "words"), rapid.IntRange(1, 20).Draw(t, "height")
		want := image.NewPaletted(image.Rect(0, 0, w, h), palette)
		row := make([]byte, w)
		for y := range h {
			if rapid.Bool().Draw(t, "changes") {
				for x, change := range patchy(t, w) {
					row[x] += change
				}
			}
			copy(want.Pix[y*w:], row)
		}
		var strips []strip
		for top, bottom := 0, 0; top < h; top = bottom {
			bottom = rapid.IntRange(top+1, h).Draw(t, "bottom")
			strips = append(strips, compress(&d, want.SubImage(image.Rect(0, top, w, bottom)).(*image.Paletted)))
		}
		decoded, err := png.Decode(bytes.NewReader(encodePNG(w, palette, strips...)))
		if err != nil {
			t.Fatal(err)
		}
		got := decoded.(*image.Paletted)
		if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(got.Palette, palette) {
			t.Fatal("image/png reads another picture")
		}
	})
}
