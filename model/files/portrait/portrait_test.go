package portrait

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/jung-kurt/gofpdf"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	red  = color.NRGBA{R: 255, A: 255}
	blue = color.NRGBA{B: 255, A: 255}
)

// flag is blue with a red top left quarter.
func flag(width, height int) *image.NRGBA {
	return imaging.Paste(imaging.New(width, height, blue), imaging.New(width/2, height/2, red), image.Point{})
}

func written(t testing.TB, write func(io.Writer) error) []byte {
	var file bytes.Buffer
	require.NoError(t, write(&file))
	return file.Bytes()
}

func asPNG(t testing.TB, img image.Image) []byte {
	return written(t, func(w io.Writer) error { return png.Encode(w, img) })
}

func asJPEG(t testing.TB, img image.Image) []byte {
	return written(t, func(w io.Writer) error { return jpeg.Encode(w, img, nil) })
}

func fixture(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return data
}

func exif(turn byte) []byte {
	return []byte{'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, turn, 0, 0, 0, 0, 0, 0}
}

func jpegSegment(content []byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(content)+2)), content...)
}

func pngChunk(kind string, content []byte) []byte {
	body := append([]byte(kind), content...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(content))), body...), crc32.ChecksumIEEE(body))
}

func pngClaiming(width, height uint32) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return append([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(size, 8, 6, 0, 0, 0))...)
}

func webpTurned(plain []byte, width, height, turn byte) []byte {
	const hasEXIF = 8
	extended := []byte{'V', 'P', '8', 'X', 10, 0, 0, 0, hasEXIF, 0, 0, 0, width - 1, 0, 0, height - 1, 0, 0}
	body := slices.Concat([]byte("WEBP"), extended, plain[12:], []byte{'E', 'X', 'I', 'F', 26, 0, 0, 0}, exif(turn))
	return append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
}

func redCorner(img *image.NRGBA) string {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	corners := map[string]image.Point{
		"top left": {2, 2}, "top right": {width - 3, 2}, "bottom left": {2, height - 3}, "bottom right": {width - 3, height - 3},
	}
	for name, at := range corners {
		if img.NRGBAAt(at.X, at.Y).R > 200 {
			return name
		}
	}
	return "none"
}

func printable(picture Picture) error {
	pdf := gofpdf.New("P", "pt", "A4", "")
	pdf.RegisterImageOptionsReader("portrait", gofpdf.ImageOptions{ImageType: string(picture.Format)}, bytes.NewReader(picture.Data))
	return pdf.Error()
}

func TestEveryKindOfPictureBecomesPrintable(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 64, 32))
	deep.Set(2, 2, red)
	files := map[string][]byte{
		"png": asPNG(t, flag(64, 32)), "jpeg": asJPEG(t, flag(64, 32)), "16-bit png": asPNG(t, deep),
		"gif":  written(t, func(w io.Writer) error { return gif.Encode(w, flag(64, 32), nil) }),
		"webp": fixture(t, "flag.webp"), "interlaced png": fixture(t, "interlaced.png"), "cmyk jpeg": fixture(t, "cmyk.jpg"),
	}
	for name, data := range files {
		picture, err := Safe(data)
		require.NoError(t, err, name)
		assert.NoError(t, printable(picture), name)
		assert.Equal(t, [2]int{64, 32}, [2]int{picture.Width, picture.Height}, name)
		img, err := Image(picture.Data)
		require.NoError(t, err, name)
		assert.Equal(t, "top left", redCorner(img), name)
	}
}

func TestPicturesAreTurnedUpright(t *testing.T) {
	// Where EXIF says that the stored top left corner is seen, for orientations 1 to 8.
	seenAt := []string{"top left", "top right", "bottom right", "bottom left", "top left", "top right", "bottom right", "bottom left"}
	photo, drawing := asJPEG(t, flag(64, 32)), asPNG(t, flag(64, 32))
	xmp := jpegSegment([]byte("http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta/>"))
	for i, corner := range seenAt {
		turn := byte(i + 1)
		tag := jpegSegment(append([]byte("Exif\x00\x00"), exif(turn)...))
		for kind, data := range map[string][]byte{
			"jpeg":           slices.Concat(photo[:2], tag, photo[2:]),
			"jpeg after XMP": slices.Concat(photo[:2], xmp, tag, photo[2:]),
			"png":            slices.Concat(drawing[:33], pngChunk("eXIf", exif(turn)), drawing[33:]),
			"webp":           webpTurned(fixture(t, "flag.webp"), 64, 32, turn),
		} {
			picture, err := Safe(data)
			require.NoError(t, err)
			img, err := imaging.Decode(bytes.NewReader(picture.Data))
			require.NoError(t, err)
			assert.Equal(t, corner, redCorner(imaging.Clone(img)), "%s, orientation %d", kind, turn)
			assert.Equal(t, turn >= 5, picture.Height > picture.Width, "%s, orientation %d", kind, turn)
		}
	}
}

func TestCropScalesDownOnce(t *testing.T) {
	cutOut := flag(1000, 2000)
	cutOut.Set(999, 1999, color.Transparent)
	for format, img := range map[Format]image.Image{JPEG: flag(1000, 2000), PNG: cutOut} {
		path := filepath.Join(t.TempDir(), "Hero.PNG")
		require.NoError(t, os.WriteFile(path, asPNG(t, img), 0o600))
		assert.True(t, IsPicture(path))
		whole, err := Open(t.Context(), path)
		require.NoError(t, err)
		stored, err := Crop(whole, Whole(whole.Rect.Size()))
		require.NoError(t, err)
		assert.Equal(t, Picture{stored.Data, format, 320, 640}, stored)
		again, err := Safe(stored.Data)
		require.NoError(t, err)
		assert.Same(t, &stored.Data[0], &again.Data[0], "a stored %s is not encoded again", format)
	}
}

func TestBadPicturesAreRefusedWithAReason(t *testing.T) {
	photo, drawing := asJPEG(t, flag(64, 32)), asPNG(t, flag(64, 32))
	for _, bad := range []struct {
		data   []byte
		reason string
	}{
		{nil, "not a PNG, JPEG, GIF or WebP"},
		{[]byte("name: Night Heron"), "not a PNG, JPEG, GIF or WebP"},
		{photo[:len(photo)-20], "damaged"},
		{drawing[:len(drawing)-20], "damaged"},
		{pngClaiming(10_001, 10_000), "10001 by 10000 pixels; a portrait can have at most 100 megapixels"},
		{pngClaiming(1, 90_000_000), "at most 65535 a side"},
	} {
		_, err := Safe(bad.data)
		assert.ErrorContains(t, err, bad.reason)
	}
}

func FuzzSafe(f *testing.F) {
	for _, seed := range [][]byte{asPNG(f, flag(4, 4)), asJPEG(f, flag(4, 4)), webpTurned(fixture(f, "flag.webp"), 64, 32, 6)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if config, _, err := header(bytes.NewReader(data)); err == nil && config.Width*config.Height > 1e6 {
			t.Skip("too slow to fuzz")
		}
		if picture, err := Safe(data); err == nil {
			require.NoError(t, printable(picture))
		}
	})
}

func BenchmarkSafe(b *testing.B) {
	for _, photo := range []struct {
		name string
		side int
	}{{"stored", Side}, {"1 megapixel", 1000}, {"10 megapixels", 3162}} {
		b.Run(photo.name, func(b *testing.B) {
			data := asJPEG(b, flag(photo.side, photo.side))
			for b.Loop() {
				_, err := Safe(data)
				require.NoError(b, err)
			}
		})
	}
}
