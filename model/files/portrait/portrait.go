// Package portrait turns a user's picture into the small, upright image that a character file holds.
package portrait

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // registers the format
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format
)

const (
	// MostPixels is the largest picture that is read.
	MostPixels = 100_000_000
	// Side is the longest side of a stored portrait: over two inches at 300 dots an inch.
	Side = 640

	// croppedSide is the longest side of a picture while it is cropped, so that a small part of it is still sharp.
	croppedSide = 4 * Side
	// longestSide refuses a thread-thin picture, whose scaling would cost far more than its pixels.
	longestSide = 65_535
	jpegQuality = 85
)

// Extensions lists the endings of the picture files that can be read.
var Extensions = []string{".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp"}

// IsPicture reports whether a file's name ends as a readable picture's does.
func IsPicture(path string) bool {
	return slices.Contains(Extensions, strings.ToLower(filepath.Ext(path)))
}

// Format is the kind of file that a Picture holds, named as gofpdf names it.
type Format string

// A portrait is a JPEG unless it has transparent parts.
const (
	JPEG Format = "JPG"
	PNG  Format = "PNG"
)

// Picture is an upright portrait of at most Side pixels a side, which gofpdf accepts.
type Picture struct {
	Data          []byte
	Format        Format
	Width, Height int
}

// Open reads a PNG, JPEG, GIF or WebP file for Crop. Nothing of the file but its pixels
// is kept, so a photo's place and time do not travel with a character.
func Open(ctx context.Context, path string) (*image.NRGBA, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// Closing the file is what stops a decoder.
	defer context.AfterFunc(ctx, func() { file.Close() })()
	img, err := decode(file, croppedSide)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return img, nil
}

// Safe returns a character's portrait ready to print. One that Crop made comes back as it is.
// Anything else, such as bytes pasted into a file by hand, is converted or refused with a reason.
func Safe(data []byte) (Picture, error) {
	if picture, ready := asStored(data); ready {
		return picture, nil
	}
	img, err := Image(data)
	if err != nil {
		return Picture{}, err
	}
	return encode(img)
}

// Image returns a character's portrait ready to show, upright and of at most Side pixels a side.
func Image(data []byte) (*image.NRGBA, error) { return decode(bytes.NewReader(data), Side) }

// asStored recognizes a picture that needs no converting.
func asStored(data []byte) (picture Picture, ready bool) {
	config, format, err := header(bytes.NewReader(data))
	if err != nil || max(config.Width, config.Height) > Side {
		return Picture{}, false
	}
	picture = Picture{Data: data, Width: config.Width, Height: config.Height}
	switch format {
	case "jpeg":
		const endOfImage = "\xff\xd9"
		picture.Format = JPEG
		ready = config.ColorModel == color.YCbCrModel && bytes.HasSuffix(data, []byte(endOfImage))
	case "png":
		picture.Format, ready = PNG, isPlainPNG(data)
	}
	return picture, ready && orientationOf(bytes.NewReader(data), format) == upright
}

// isPlainPNG reports whether a PNG is whole, 8-bit, not interlaced, and starts its pixels right after
// its header. gofpdf unpacks PNGs itself, and fails on other kinds.
func isPlainPNG(data []byte) bool {
	const depthAt, interlaceAt, secondChunkAt = 24, 28, 37
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
		return false
	}
	return data[depthAt] == 8 && data[interlaceAt] == 0 && bytes.HasPrefix(data[secondChunkAt:], []byte("IDAT"))
}

// header checks a picture's kind and size without reading its pixels.
func header(r io.Reader) (image.Config, string, error) {
	config, format, err := image.DecodeConfig(r)
	if _, known := metadataFormats[format]; !known {
		return config, format, errors.New("this is not a PNG, JPEG, GIF or WebP picture")
	}
	switch width, height := config.Width, config.Height; {
	case err != nil:
		err = unreadable(err)
	case width < 1 || height < 1:
		err = errors.New("the picture is empty")
	case int64(width)*int64(height) > MostPixels:
		err = fmt.Errorf("the picture is %d by %d pixels; a portrait can have at most %d megapixels", width, height, MostPixels/1_000_000)
	case max(width, height) > longestSide:
		err = fmt.Errorf("the picture is %d by %d pixels; a portrait can have at most %d a side", width, height, longestSide)
	}
	return config, format, err
}

func unreadable(cause error) error {
	return fmt.Errorf("the picture is damaged, or of a kind that cannot be read, such as an animated WebP (%w)", cause)
}

func decode(r io.ReaderAt, side int) (*image.NRGBA, error) {
	fromStart := func() io.ReadSeeker { return io.NewSectionReader(r, 0, 1<<62) }
	_, format, err := header(fromStart())
	if err != nil {
		return nil, err
	}
	img, _, err := image.Decode(fromStart())
	if err != nil {
		return nil, unreadable(err)
	}
	if img.Bounds().Empty() {
		return nil, errors.New("the picture is empty")
	}
	return orientationOf(fromStart(), format).undo(imaging.Fit(img, side, side, imaging.CatmullRom)), nil
}

func encode(img *image.NRGBA) (picture Picture, err error) {
	var file bytes.Buffer
	if img.Opaque() {
		picture.Format, err = JPEG, jpeg.Encode(&file, img, &jpeg.Options{Quality: jpegQuality})
	} else {
		picture.Format, err = PNG, png.Encode(&file, img)
	}
	picture.Data, picture.Width, picture.Height = file.Bytes(), img.Rect.Dx(), img.Rect.Dy()
	return picture, err
}
