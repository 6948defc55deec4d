package portrait

import (
	"image"
	"math"

	"github.com/disintegration/imaging"
)

// MostZoom is how many times smaller than the largest that fits a Frame can be.
const MostZoom = 6

// Frame is the part of a picture that a crop keeps. Its methods never let it leave the picture.
type Frame struct {
	picture image.Point
	// aspect is its width over its height, and x and y are its center.
	aspect, zoom, x, y float64
}

// Whole frames all of a picture of some size.
func Whole(picture image.Point) Frame {
	return Frame{picture: picture, zoom: 1}.Shaped(0)
}

// Shaped returns the frame with a width over height. 0 is the picture's own.
func (f Frame) Shaped(aspect float64) Frame {
	if f.aspect = aspect; aspect <= 0 {
		f.aspect = float64(f.picture.X) / float64(f.picture.Y)
	}
	return f.inside()
}

// Zoom is 1 for the largest frame of its shape.
func (f Frame) Zoom() float64 { return f.zoom }

// Zoomed returns the frame at a zoom, about its center.
func (f Frame) Zoomed(zoom float64) Frame {
	f.zoom = min(max(zoom, 1), MostZoom)
	return f.inside()
}

// Moved returns the frame moved by some of the picture's pixels.
func (f Frame) Moved(right, down float64) Frame {
	f.x, f.y = f.x+right, f.y+down
	return f.inside()
}

func (f Frame) size() (width, height float64) {
	width = min(float64(f.picture.X), float64(f.picture.Y)*f.aspect) / f.zoom
	return width, width / f.aspect
}

func (f Frame) inside() Frame {
	width, height := f.size()
	f.x = min(max(f.x, width/2), float64(f.picture.X)-width/2)
	f.y = min(max(f.y, height/2), float64(f.picture.Y)-height/2)
	return f
}

// In is the frame's pixels in the picture, or in a scaled copy of it. It is never empty.
func (f Frame) In(size image.Point) image.Rectangle {
	span := func(center, length float64, from, to int) (first, end int) {
		scale := float64(to) / float64(from)
		pixels := min(max(1, int(math.Round(length*scale))), to)
		first = min(max(0, int(math.Round((center-length/2)*scale))), to-pixels)
		return first, first + pixels
	}
	width, height := f.size()
	left, right := span(f.x, width, f.picture.X, size.X)
	top, bottom := span(f.y, height, f.picture.Y, size.Y)
	return image.Rect(left, top, right, bottom)
}

// Crop makes a portrait of the part of a picture that a frame keeps.
func Crop(img *image.NRGBA, frame Frame) (Picture, error) {
	return encode(imaging.Fit(img.SubImage(frame.In(img.Rect.Size())), Side, Side, imaging.CatmullRom))
}
