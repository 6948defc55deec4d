package widgets

import "faserip/gui/ui/theme"

// CaptionRow is a row for a List: a title over a dim caption.
type CaptionRow struct {
	Composite
	title, caption *Text
}

// NewCaptionRow returns a blank row.
func NewCaptionRow() *CaptionRow {
	r := &CaptionRow{title: NewLine("", theme.Strong), caption: NewLine("", theme.Small)}
	r.Compose(r, Inset(8, 5, Column(0, r.title, r.caption)))
	return r
}

// Set fills the row in.
func (r *CaptionRow) Set(title, caption string) {
	r.title.SetText(title)
	r.caption.SetText(caption)
}
