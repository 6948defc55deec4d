package markup

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStripLeavesWhatIsShown(t *testing.T) {
	for source, want := range map[string]string{
		"**Fighting:**Good": "Fighting:Good", "*Sonar*: `Gd` [map](http://x.example)": "Sonar: Gd map", `\*not\* &amp; \[b\]`: "*not* & [b]",
		"[b][color=#f00]F[/color][/b] Gd": "F Gd", "'''Sonar'''": "Sonar", "<font size=2>F&nbsp;Gd</font>": "F\u00a0Gd",
		"2*3*4 areas": "2*3*4 areas", "range <none>, <3 areas": "range <none>, <3 areas", "snake_case_name": "snake_case_name", "<script>x": "<script>x",
	} {
		assert.Equal(t, want, Strip(source))
	}
}

func TestLinesKeepTheirNumbersAndLevels(t *testing.T) {
	assert.Equal(t, []Line{
		{Number: 1, Text: "Vesper", Level: 2, Gap: true},
		{Number: 3, Text: "Powers:", Level: BoldLevel, Gap: true},
		{Number: 4, Text: "  - [I] Am"},
		{Number: 5, Text: "Kind. ", Secret: "Not."},
		{Number: 5, Text: "a || b"},
		{Number: 6, Text: "History", Level: 3},
		{Number: 8, Text: "F\tGd\t"},
	}, Post{}.Lines("## Vesper\n\n[b]Powers[/b]:\n  - [I] Am\nKind. [spoiler]Not.[/spoiler]<br>a || b\n=== History ===\n<tr>\n<td>F</td>\n<td>Gd</td></tr>"))
}

func FuzzLines(f *testing.F) {
	f.Add("# A\n[spoiler=B]**c**<br>||d||[/spoiler]<table><tr><td>e</td></tr></table><!-- f -->")
	f.Fuzz(func(t *testing.T, source string) {
		for _, l := range append(Post{}.Lines(source), HTML(source, "x")...) {
			require.NotEmpty(t, strings.TrimSpace(l.Text+l.Secret))
			require.Positive(t, l.Number)
		}
	})
}
