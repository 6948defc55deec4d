package printing

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"faserip/export/pdf/typeset"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// pageMargin is the room around a page.
const pageMargin = 8

// pageView shows a page, whole or zoomed to the view's width. It is painted off the UI thread, pixel for pixel.
type pageView struct {
	widgets.Composite
	onUI     func(func())
	onTapped func()
	scroll   *container.Scroll
	raster   *canvas.Raster

	page   *typeset.Page
	zoomed bool
	// painted is the last image, of the page and size in shown. One image is painted at a time.
	painted  image.Image
	shown    painting
	painting bool
}

type painting struct {
	page          *typeset.Page
	width, height int
}

func newPageView(onUI func(func()), onTapped func()) *pageView {
	v := &pageView{onUI: onUI, onTapped: onTapped, painted: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	v.raster = canvas.NewRaster(v.imageAt)
	v.raster.ScaleMode = canvas.ImageScalePixels
	v.scroll = container.NewVScroll(container.New(pageLayout{v}, v.raster))
	v.Compose(v, widgets.Layers(widgets.NewBox(theme.Track, theme.Rule, 4), v.scroll))
	return v
}

// imageAt is called by Fyne with the page's size in pixels. It returns the image that it has, and starts on a new one if that is stale.
func (v *pageView) imageAt(width, height int) image.Image {
	wanted := painting{v.page, width, height}
	if wanted != v.shown && !v.painting && v.page != nil {
		v.painting = true
		go func() {
			painted := wanted.page.Paint(width, height)
			v.onUI(func() {
				v.painted, v.shown, v.painting = painted, wanted, false
				v.raster.Refresh()
			})
		}()
	}
	return v.painted
}

// setPage takes nil for none.
func (v *pageView) setPage(page *typeset.Page) {
	v.page = page
	widgets.SetVisible(v.raster, page != nil)
	v.scroll.Refresh()
}

func (v *pageView) setZoomed(zoomed bool) {
	v.zoomed = zoomed
	v.scroll.Refresh()
}

// Resize implements fyne.CanvasObject. The page's size follows the view's.
func (v *pageView) Resize(size fyne.Size) {
	if size != v.Size() {
		v.Composite.Resize(size)
		v.scroll.Refresh()
	}
}

// scrollBy moves by most of the view, and reports whether there was any further to go.
func (v *pageView) scrollBy(direction float32) (moved bool) {
	from, view := v.scroll.Offset.Y, v.scroll.Size().Height
	to := max(0, min(from+direction*view*0.85, v.scroll.Content.Size().Height-view))
	v.scroll.ScrollToOffset(fyne.NewPos(0, to))
	return to != from
}

// Tapped implements fyne.Tappable. Zooming in keeps the place that was clicked in sight.
func (v *pageView) Tapped(event *fyne.PointEvent) {
	v.onTapped()
	view := v.scroll.Size().Height
	v.scroll.ScrollToOffset(fyne.NewPos(0, (v.scroll.Content.Size().Height-view)*event.Position.Y/view))
}

// Cursor implements desktop.Cursorable.
func (v *pageView) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (v *pageView) pageSize() fyne.Size {
	if v.page == nil {
		return fyne.Size{}
	}
	room, aspect := v.Size().SubtractWidthHeight(2*pageMargin, 2*pageMargin), float32(v.page.Width/v.page.Height)
	if !v.zoomed {
		room.Width = min(room.Width, room.Height*aspect)
	}
	return fyne.NewSize(float32(int(room.Width)), float32(int(room.Width/aspect))).Max(fyne.Size{})
}

type pageLayout struct{ v *pageView }

func (l pageLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.v.pageSize().Height+2*pageMargin)
}

func (l pageLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	page := l.v.pageSize()
	l.v.raster.Resize(page)
	l.v.raster.Move(fyne.NewPos(float32(int(size.Width-page.Width)/2), float32(int(size.Height-page.Height)/2)))
}
