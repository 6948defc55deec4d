package probe

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

func describe(window fyne.Window) Screen {
	c := window.Canvas()
	w := walker{scale: c.Scale(), focused: c.Focused()}
	whole, trees, overlays := w.rect(fyne.Position{}, c.Size()), treesOf(c), len(c.Overlays().List())
	for i, tree := range trees {
		w.layer = max(0, i+1+overlays-len(trees))
		w.walk(tree, fyne.Position{}, whole, -1)
	}
	screen := Screen{Title: window.Title(), Size: whole.Size(), Objects: w.objects, Layer: overlays}
	if bar := window.MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			screen.Menu = append(screen.Menu, itemsOf(menu, []string{menu.Label}, false)...)
		}
	}
	return screen
}

func itemsOf(menu *fyne.Menu, path []string, disabled bool) (items []Item) {
	for _, item := range menu.Items {
		path := append(slices.Clip(path), item.Label)
		if item.ChildMenu != nil {
			items = append(items, itemsOf(item.ChildMenu, path, disabled || item.Disabled)...)
		} else if !item.IsSeparator {
			items = append(items, Item{path, disabled || item.Disabled, item.Checked})
		}
	}
	return items
}

// treesOf returns the content, the menu bar and the overlays.
func treesOf(c fyne.Canvas) []fyne.CanvasObject {
	return c.(interface{ ObjectTrees() []fyne.CanvasObject }).ObjectTrees()
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case fyne.Widget:
		return rendererOf(object).Objects()
	}
	return nil
}

type walker struct {
	objects []Object
	layer   int
	scale   float32
	focused fyne.Focusable
	within  string
}

func (w *walker) rect(at fyne.Position, size fyne.Size) image.Rectangle {
	pixel := func(length float32) int { return int(math.Round(float64(length * w.scale))) }
	return image.Rect(pixel(at.X), pixel(at.Y), pixel(at.X+max(0, size.Width)), pixel(at.Y+max(0, size.Height)))
}

// walk adds an object and all that it holds. parent is an index in objects, or -1.
func (w *walker) walk(object fyne.CanvasObject, at fyne.Position, clip image.Rectangle, parent int) {
	if object == nil || !object.Visible() {
		return
	}
	at = at.Add(object.Position())
	if parts := childrenOf(object); len(parts) > 1 && ownType(object) == " widgets.Box" { // A large one is one shape, drawn in parts.
		w.add(parts[0], Shape, at, clip, parent)
		w.objects[len(w.objects)-1].Rect = w.rect(at, object.Size())
		return
	}
	own, kind := len(w.objects), kindOf(object)
	if kind == "" || (kind == Label && parent >= 0 && w.objects[parent].Kind == Label) {
		own = parent
	} else {
		w.add(object, kind, at, clip, parent)
	}
	if text, is := object.(*canvas.Text); is {
		w.addLine(&w.objects[own], text, at)
	}
	if text, is := object.(drawsLines); is {
		w.addLines(&w.objects[own], text, at)
		w.finish(own)
		return
	}
	if kind == Scroll {
		clip = clip.Intersect(w.objects[own].Rect)
	}
	within := w.within
	w.within += ownType(object)
	for _, child := range childrenOf(object) {
		w.walk(child, at, clip, own)
	}
	w.within = within
	if own != parent {
		w.finish(own)
	}
}

func (w *walker) add(object fyne.CanvasObject, kind Kind, at fyne.Position, clip image.Rectangle, parent int) {
	value := reflect.ValueOf(object)
	o := Object{ID: value.Pointer(), Layer: w.layer, Kind: kind, Type: value.Type().String(), Within: w.within, Rect: w.rect(at, object.Size()), Clip: clip}
	if parent >= 0 {
		o.Parent = w.objects[parent].ID
	}
	if control, is := object.(fyne.Disableable); is {
		o.Disabled = control.Disabled()
	}
	if control, is := object.(fyne.Focusable); is {
		o.Focused = control == w.focused
	}
	if kind == Scroll {
		content := field[fyne.CanvasObject](object, "Content")
		o.Content = w.rect(at.Add(content.Position()), content.Size())
		if direction := field[fyne.ScrollDirection](object, "Direction"); direction == fyne.ScrollVerticalOnly || direction == fyne.ScrollNone {
			o.Content.Min.X, o.Content.Max.X = o.Rect.Min.X, o.Rect.Max.X
		}
	}
	if kind.IsControl() {
		o.Calls = callsOf(value)
	}
	o.readState(object)
	o.readLook(object)
	w.objects = append(w.objects, o)
}

// drawsLines is a label that paints its own words.
type drawsLines interface {
	fyne.Widget
	EachDrawn(func(text string, at fyne.Position, size fyne.Size))
}

func (w *walker) addLines(label *Object, text drawsLines, origin fyne.Position) {
	label.Blank = len(childrenOf(text)) == 0
	for _, child := range childrenOf(text) {
		if picture, is := child.(*canvas.Image); is {
			label.Look += sample(picture.Image)
		}
	}
	text.EachDrawn(func(words string, at fyne.Position, size fyne.Size) {
		if words != "" {
			label.Lines = append(label.Lines, Line{words, w.rect(origin.Add(at), size)})
		}
	})
}

// addLine places a text as Fyne's painter does, less the spaces at its end.
func (w *walker) addLine(label *Object, text *canvas.Text, at fyne.Position) {
	words := strings.TrimRight(text.Text, " ")
	if words == "" {
		return
	}
	driver := fyne.CurrentApp().Driver()
	size, _ := driver.RenderedTextSize(words, text.TextSize, text.TextStyle, text.FontSource)
	spare := text.Size().Subtract(size)
	at.X += spare.Width * map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[text.Alignment]
	at.Y += max(0, spare.Height/2)
	label.Lines, label.Look = append(label.Lines, Line{words, w.rect(at, size)}), strconv.Itoa(rgba(text.Color))
}

// finish fills in what depends on the insides of an object.
func (w *walker) finish(index int) {
	o := &w.objects[index]
	switch o.Kind {
	case Label:
		if len(o.Lines) > 0 {
			last := o.Lines[len(o.Lines)-1].Text
			o.Cut = strings.HasSuffix(last, "…") && !strings.Contains(o.Text, last)
		}
	case Field:
		w.finishField(index)
	case Button, Check, Link, Row, MenuTitle, Dialog:
		if at := slices.IndexFunc(w.objects[index:], func(in Object) bool { return in.Kind == Label && in.Text != "" }); at >= 0 {
			o.Text = w.objects[index+at].Text
		}
	}
}

// finishField takes the labels that draw a field's value as its lines.
func (w *walker) finishField(index int) {
	field, inside := &w.objects[index], w.objects[index+1:]
	if field.Text == "" {
		return
	}
	for _, o := range inside {
		field.Lines = append(field.Lines, o.Lines...)
	}
	w.objects = w.objects[:index+1+len(slices.DeleteFunc(inside, func(o Object) bool { return o.Kind == Label }))]
}
