package pdf_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"faserip/export/pdf"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func benchmark(b *testing.B, sheets []*sheet.Sheet, layout pdf.Layout) {
	b.ReportAllocs()
	for b.Loop() {
		_, _, err := makePDF(sheets, pdf.Options{Layout: layout, Paper: pdf.Letter})
		require.NoError(b, err)
	}
	if len(sheets) > 1 {
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(sheets)), "ms/character")
	}
}

func BenchmarkOneSheet(b *testing.B) {
	japanese := heron()
	japanese.Name = "夜鷺"
	for _, each := range []struct {
		name      string
		character *model.Character
	}{{"usual", heron()}, {"portrait", ironclad()}, {"japanese", japanese}, {"long", epic()}} {
		b.Run(each.name, func(b *testing.B) { benchmark(b, sheetsOf(sheet.Players, each.character), pdf.Sheet) })
	}
}

// BenchmarkManyCharacters also reports the most memory that the process has taken from the system so far.
func BenchmarkManyCharacters(b *testing.B) {
	sheets := sheetsOf(sheet.Players, rolled(b, rules.Default(), 1000)...)
	for _, layout := range []pdf.Layout{pdf.Sheet, pdf.Roster, pdf.Cards} {
		for _, count := range []int{100, 1000} {
			b.Run(fmt.Sprintf("%s/%d", layout, count), func(b *testing.B) {
				benchmark(b, sheets[:count], layout)
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
			})
		}
	}
}

func BenchmarkLongStory(b *testing.B) {
	for _, times := range []int{10, 100} {
		c := epic()
		c.Notes = strings.Repeat(c.Notes, times)
		b.Run(fmt.Sprintf("%dKB", len(c.Notes)/1000), func(b *testing.B) { benchmark(b, sheetsOf(sheet.Players, c), pdf.Sheet) })
	}
}

// BenchmarkPreview lays out and paints what the Print dialog shows after a change, at the size of a zoomed page.
func BenchmarkPreview(b *testing.B) {
	sheets := sheetsOf(sheet.Players, append([]*model.Character{ironclad()}, rolled(b, rules.Default(), 999)...)...)
	for _, each := range []struct {
		layout pdf.Layout
		count  int
	}{{pdf.Sheet, 1}, {pdf.Sheet, 1000}, {pdf.Roster, 100}, {pdf.Roster, 1000}, {pdf.Cards, 1000}, {pdf.Screen, 0}} {
		b.Run(fmt.Sprintf("%s/%d", each.layout, each.count), func(b *testing.B) {
			for b.Loop() {
				pages, _, err := pdf.FirstPages(8, characters(sheets[:each.count]), pdf.Options{Layout: each.layout, Paper: pdf.Letter})
				require.NoError(b, err)
				pages[0].Paint(816, 1056)
			}
		})
	}
}

func BenchmarkScreen(b *testing.B) { benchmark(b, nil, pdf.Screen) }
