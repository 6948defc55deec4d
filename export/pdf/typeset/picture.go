package typeset

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"

	"github.com/jung-kurt/gofpdf"

	"faserip/model/files/portrait"
)

// Picture is an image that has been added to a document.
type Picture struct {
	name string
	// Aspect is its width divided by its height.
	Aspect float64
}

// AddPicture adds a portrait to the document, once however often it is given.
func (d *Document) AddPicture(data []byte) (*Picture, error) {
	sum := sha256.Sum256(data)
	name := string(sum[:])
	if known := d.pictures[name]; known != nil {
		return known, nil
	}
	safe, err := portrait.Safe(data)
	if err != nil {
		return nil, err
	}
	info := d.pdf.RegisterImageOptionsReader(name, gofpdf.ImageOptions{ImageType: string(safe.Format)}, bytes.NewReader(safe.Data))
	if err := d.pdf.Error(); err != nil {
		d.pdf.ClearError()
		return nil, err
	}
	if len(d.pictures) > 0 {
		if err := fixOrder(info, len(d.pictures)); err != nil {
			return nil, err
		}
	}
	d.pictures[name] = &Picture{name, float64(safe.Width) / float64(safe.Height)}
	return d.pictures[name], nil
}

// fixOrder keeps the output repeatable. gofpdf writes images in order of width, and those of one
// width at random. So each gets its own fraction of a pixel, which is dropped when the width is written.
// The width can be reached only through the image's gob form.
func fixOrder(info *gofpdf.ImageInfoType, position int) error {
	encoded, err := info.GobEncode()
	if err != nil {
		return err
	}
	var data, mask []byte
	var object int
	var width float64
	rest := bytes.NewBuffer(encoded)
	var changed bytes.Buffer
	decoder, encoder := gob.NewDecoder(rest), gob.NewEncoder(&changed)
	for _, field := range []any{&data, &mask, &object, &width} {
		if err := decoder.Decode(field); err != nil {
			return err
		}
		if field == &width {
			width += float64(position) / (1 << 32)
		}
		if err := encoder.Encode(field); err != nil {
			return err
		}
	}
	return info.GobDecode(append(changed.Bytes(), rest.Bytes()...))
}

// Picture draws the whole of a picture in the middle of a box, as large as it fits.
func (d *Document) Picture(box Box, picture *Picture) {
	width := min(box.Width, box.Height*picture.Aspect)
	height := width / picture.Aspect
	d.pdf.ImageOptions(picture.name, box.X+(box.Width-width)/2, box.Y+(box.Height-height)/2, width, height, false, gofpdf.ImageOptions{}, 0, "")
}
