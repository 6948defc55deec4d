package pdf_test

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"os/exec"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"faserip/export/pdf"
	"faserip/model/sheet"
)

// word is one word as Poppler finds it, with its box in points.
type word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

// inked trims the room that a font reserves above and below its letters.
func (w word) inked() word {
	height := w.Bottom - w.Top
	w.Top, w.Bottom = w.Top+0.25*height, w.Bottom-0.17*height
	return w
}

type page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []word  `xml:"word"`
}

func (p page) text() string {
	texts := make([]string, len(p.Words))
	for i, w := range p.Words {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}

// printed is a PDF with its words read back, in the order in which they were drawn.
type printed struct {
	data     []byte
	warnings []string
	Pages    []page `xml:"body>doc>page"`
}

func characters(sheets []*sheet.Sheet) pdf.Characters {
	return pdf.Characters{Count: len(sheets), Sheets: slices.Values(sheets)}
}

func makePDF(sheets []*sheet.Sheet, options pdf.Options) (data []byte, warnings []string, err error) {
	var file bytes.Buffer
	warnings, err = pdf.Write(&file, characters(sheets), options)
	return file.Bytes(), warnings, err
}

func write(t require.TestingT, sheets []*sheet.Sheet, options pdf.Options) printed {
	options.Paper = cmp.Or(options.Paper, pdf.Letter)
	file, warnings, err := makePDF(sheets, options)
	require.NoError(t, err)
	return printed{data: file, warnings: warnings}
}

func poppler(t require.TestingT, data []byte, tool string, args ...string) []byte {
	var complaints bytes.Buffer
	cmd := exec.Command(tool, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(data), &complaints
	out, err := cmd.Output()
	require.NoError(t, err, "%s comes with poppler-utils", tool)
	require.Empty(t, strings.TrimSpace(strings.ReplaceAll(complaints.String(), "no word list", "")))
	return out
}

// readBack prints, reads the words back, and checks that they are inside the margins and clear of one another.
func readBack(t require.TestingT, sheets []*sheet.Sheet, options pdf.Options) printed {
	p := write(t, sheets, options)
	require.NoError(t, xml.Unmarshal(poppler(t, p.data, "pdftotext", "-raw", "-bbox", "-", "-"), &p))
	require.NotEmpty(t, p.Pages)
	for i, each := range p.Pages {
		each.check(t, i+1)
	}
	return p
}

func (p page) check(t require.TestingT, number int) {
	const margin, rounding = 30, 0.1
	words := make([]word, len(p.Words))
	for i, w := range p.Words {
		words[i] = w.inked()
	}
	slices.SortFunc(words, func(a, b word) int { return cmp.Compare(a.Top, b.Top) })
	for i, w := range words {
		if min(w.Left, w.Top, p.Width-w.Right, p.Height-w.Bottom) < margin-rounding {
			require.Failf(t, "a word leaves the margins", "page %d: %+v", number, w)
		}
		for _, other := range words[i+1:] {
			if other.Top >= w.Bottom {
				break
			}
			if min(w.Right, other.Right)-max(w.Left, other.Left) > rounding {
				require.Failf(t, "words overlap", "page %d: %+v and %+v", number, w, other)
			}
		}
	}
}

func (p printed) text() string {
	texts := make([]string, len(p.Pages))
	for i, each := range p.Pages {
		texts[i] = each.text()
	}
	return strings.Join(texts, "\n")
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// requireText finds each text whole, wherever its lines were broken, though other words may come between them.
func (p printed) requireText(t require.TestingT, texts ...string) {
	all := squeeze(p.text())
	for _, text := range texts {
		if strings.Contains(all, squeeze(text)) {
			continue
		}
		rest := all
		for _, each := range strings.Fields(strings.ReplaceAll(text, "-", "- ")) {
			var found bool
			_, rest, found = strings.Cut(rest, each)
			require.Truef(t, found, "%q of %.200q is missing", each, text)
		}
	}
}
