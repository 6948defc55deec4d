package reference

import (
	"strings"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/reference"
)

// topicRow is a row of the list: a chapter's name, a topic, or a topic with what a search found in it.
type topicRow struct {
	widgets.Composite
	chapter, title, found *widgets.Text
}

func newTopicRow() *topicRow {
	r := &topicRow{chapter: widgets.NewLine("", theme.Label), title: widgets.NewLine("", theme.Body), found: widgets.NewLine("", theme.Small)}
	r.Compose(r, widgets.Inset(8, 4, widgets.Column(0, widgets.Spacer(), r.chapter, r.title, r.found)))
	return r
}

func (r *topicRow) show(l line) {
	widgets.SetVisible(r.chapter, l.Topic == nil)
	widgets.SetVisible(r.title, l.Topic != nil)
	r.found.SetOrHide(l.detail)
	if l.Topic == nil {
		r.chapter.SetText(strings.ToUpper(l.chapter))
	} else {
		r.title.SetText(l.Title)
	}
}

// line is a topic in the list, or with no Topic the heading of a chapter.
type line struct {
	reference.Match
	chapter, detail string
}

func (l line) height() float32 {
	switch {
	case l.Topic == nil:
		return 30
	case l.detail != "":
		return 44
	}
	return 28
}

// contents lists the topics under their chapters.
func contents(book *reference.Book) (lines []line) {
	for i, topic := range book.Topics {
		if i == 0 || topic.Chapter != book.Topics[i-1].Chapter {
			lines = append(lines, line{chapter: topic.Chapter})
		}
		lines = append(lines, line{Match: reference.Match{Topic: topic}})
	}
	return lines
}

// results lists matches, each over the first cells of the rows that were found, or else its chapter.
func results(matches []reference.Match) (lines []line) {
	const mostNames = 6
	for _, match := range matches {
		var names []string
		for _, table := range match.Found {
			if table.Title != match.Title {
				names = append(names, table.Title)
				continue
			}
			for _, row := range table.Rows[:min(len(table.Rows), mostNames)] {
				names = append(names, row.Cells[0])
			}
		}
		if len(names) == 0 {
			names = []string{match.Chapter}
		}
		lines = append(lines, line{Match: match, detail: strings.Join(names, ", ")})
	}
	return lines
}
