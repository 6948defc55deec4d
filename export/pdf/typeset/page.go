package typeset

// Page is a list of drawing steps. A Writer replays them into a PDF, and Paint into an image.
type Page struct {
	Width, Height float64
	Steps         []Step
	Bookmarks     []Bookmark
}

// Bookmark is a place on a page, for a viewer's outline.
type Bookmark struct {
	Title string
	Y     float64
}

// Step is one thing that is drawn.
type Step interface{ replay(on surface) }

// surface is what steps are replayed on.
type surface interface {
	text(TextStep)
	rule(RuleStep)
	frame(FrameStep)
	fill(FillStep)
	picture(PictureStep)
}

// TextStep is text that has been made safe to print, from its left end.
type TextStep struct {
	X, Baseline float64
	Text        string
	Style       Style
}

// RuleStep is a level or upright line.
type RuleStep struct {
	X1, Y1, X2, Y2, Thickness float64
	Color                     Color
}

// FrameStep is a border just inside a box, with its corners rounded to a radius.
type FrameStep struct {
	Box               Box
	Radius, Thickness float64
	Color             Color
}

// FillStep is a painted box, with its corners rounded to a radius.
type FillStep struct {
	Box    Box
	Radius float64
	Color  Color
}

// PictureStep is a picture that fills a box.
type PictureStep struct {
	Box     Box
	Picture *Picture
}

func (s TextStep) replay(on surface)    { on.text(s) }
func (s RuleStep) replay(on surface)    { on.rule(s) }
func (s FrameStep) replay(on surface)   { on.frame(s) }
func (s FillStep) replay(on surface)    { on.fill(s) }
func (s PictureStep) replay(on surface) { on.picture(s) }

func (p *Page) replay(on surface) {
	for _, step := range p.Steps {
		step.replay(on)
	}
}
