package portrait

import (
	"image"
	"io"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging"
)

// orientation is the EXIF number, 1 to 8, that says how the camera was held.
type orientation uint16

const upright orientation = 1

// metadataFormats holds the formats that are read, under the names that package image gives them.
var metadataFormats = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "gif": imagemeta.GIF, "webp": imagemeta.WebP,
}

var corrections = map[orientation]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

func orientationOf(r io.ReadSeeker, format string) orientation {
	found := upright
	// Damaged metadata is no reason to refuse good pixels.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: r, ImageFormat: metadataFormats[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if number, isNumber := tag.Value.(uint16); isNumber {
				found = orientation(number)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// undo turns an image the right way up.
func (o orientation) undo(img *image.NRGBA) *image.NRGBA {
	if correct, needed := corrections[o]; needed {
		return correct(img)
	}
	return img
}
