package pdf_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/export/pdf"
	"faserip/export/pdf/typeset"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// fitting is how rolled heroes fit on paper.
type fitting struct {
	heroes, twoSides int
	// few have up to four powers, and fewOnOnePage are those of them that take one page.
	few, fewOnOnePage int
	// fightOnFront are those whose front has the last of the checks and facts.
	fightOnFront int
	smallestType float64
}

func pagesOf(t testing.TB, options pdf.Options, sheets ...*sheet.Sheet) []*typeset.Page {
	pages, _, err := pdf.FirstPages(100, characters(sheets), options)
	require.NoError(t, err)
	return pages
}

func measureFit(t testing.TB, sheets []*sheet.Sheet, paper pdf.Paper) fitting {
	f := fitting{heroes: len(sheets), smallestType: 100}
	for _, s := range sheets {
		pages := pagesOf(t, pdf.Options{Paper: paper}, s)
		if len(pages) <= 2 {
			f.twoSides++
		}
		if len(s.Powers) <= 4 {
			f.few++
			if len(pages) == 1 {
				f.fewOnOnePage++
			}
		}
		for _, step := range pages[0].Steps {
			if text, _ := step.(typeset.TextStep); text.Text == "Initiative" {
				f.fightOnFront++
			}
		}
		f.smallestType = min(f.smallestType, smallestType(pages))
	}
	return f
}

func smallestType(pages []*typeset.Page) float64 {
	smallest := 100.0
	for _, page := range pages {
		for _, step := range page.Steps {
			if text, isText := step.(typeset.TextStep); isText {
				smallest = min(smallest, text.Style.Size)
			}
		}
	}
	return smallest
}

func TestRolledHeroesFitOneSheet(t *testing.T) {
	const count = 50
	for _, set := range new(rules.Shelf).All() {
		t.Run(set.ID, func(t *testing.T) {
			t.Parallel()
			sheets := sheetsOf(sheet.Players, rolled(t, set, count)...)
			for _, paper := range papers {
				f := measureFit(t, sheets, paper)
				assert.Equal(t, f.few, f.fewOnOnePage, "heroes with up to four powers on one page of %s", paper)
				assert.GreaterOrEqual(t, f.twoSides, count*98/100, paper)
				assert.Equal(t, count, f.fightOnFront, paper)
				assert.GreaterOrEqual(t, f.smallestType, 7.5)
			}
		})
	}
}

// BenchmarkFit reports how 1,000 rolled heroes fit on paper.
func BenchmarkFit(b *testing.B) {
	for _, set := range new(rules.Shelf).All() {
		sheets := sheetsOf(sheet.Players, rolled(b, set, 1000)...)
		for _, paper := range papers {
			b.Run(fmt.Sprintf("%s/%s", set.ID, paper), func(b *testing.B) {
				var f fitting
				for b.Loop() {
					f = measureFit(b, sheets, paper)
				}
				b.ReportMetric(100*float64(f.fewOnOnePage)/float64(f.few), "%few-powers-one-page")
				b.ReportMetric(100*float64(f.twoSides)/float64(f.heroes), "%one-sheet")
				b.ReportMetric(100*float64(f.fightOnFront)/float64(f.heroes), "%fight-on-front")
				b.ReportMetric(f.smallestType, "smallest-pt")
			})
		}
	}
}
