package printing

import (
	"context"
	"fmt"
	"path/filepath"
	"sync/atomic"

	"faserip/export/pdf"
	"faserip/model/library"
	"faserip/model/library/charfile"
	"faserip/model/sheet"
)

// order is what the dialog was set to.
type order struct {
	pdf.Options
	paths    []string
	audience sheet.Audience
}

// document is a finished PDF.
type document struct {
	name     string
	data     []byte
	warnings []string
}

func (o order) fill(ctx context.Context, lib *library.Library, progress func(done, total int)) (document, error) {
	if err := o.Layout.CheckCount(len(o.paths)); err != nil {
		return document{}, err
	}
	// Each character is read and then drawn, and each of those counts as half of it.
	var halves atomic.Int64
	step := func() { progress(int(halves.Add(1))/2, len(o.paths)) }
	sheets, unread, err := o.read(ctx, lib, step)
	if err != nil {
		return document{}, err
	}
	o.Progress = func(_, _ int) error {
		step()
		return ctx.Err()
	}
	file, warnings, err := pdf.Make(sheets, o.Options)
	if err != nil {
		return document{}, err
	}
	return document{o.name(sheets), file, append(unread, warnings...)}, ctx.Err()
}

// read leaves out the characters that can no longer be read, unless that is all of them.
func (o order) read(ctx context.Context, lib *library.Library, step func()) (sheets []*sheet.Sheet, unread []string, err error) {
	all, errs, shelf := make([]*sheet.Sheet, len(o.paths)), make([]error, len(o.paths)), lib.Shelf()
	charfile.Each(len(o.paths), func(i int) {
		if ctx.Err() != nil {
			return
		}
		defer step()
		c, err := lib.Character(o.paths[i])
		if errs[i] = err; err == nil {
			all[i] = sheet.Of(c, shelf.For(c), o.audience)
		}
	})
	for i, err := range errs {
		if err != nil {
			unread = append(unread, fmt.Sprintf("%s is left out, because it cannot be read: %v", filepath.Base(o.paths[i]), err))
		} else {
			sheets = append(sheets, all[i])
		}
	}
	if len(sheets) == 0 && len(errs) > 0 {
		return nil, nil, errs[0]
	}
	return sheets, unread, ctx.Err()
}

// name tells the layouts apart, and a judge's copy from a player's, so that one is not saved over or sent as the other.
func (o order) name(sheets []*sheet.Sheet) string {
	name := o.TitleFor(sheets)
	if o.Layout == pdf.Roster || o.Layout == pdf.Cards {
		name += " " + string(o.Layout)
	}
	if o.audience == sheet.Judge && len(sheets) > 0 {
		name += " (judge's copy)"
	}
	return name
}
