package feat

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/export"
	"faserip/export/foundry"
	"faserip/export/pdf"
	"faserip/gui/character/sheetview"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// The panel and the fight are held to the same rows in agreement_test.go. Drawing is slow, so this takes fewer characters.
func TestTheWindowThePDFAndTheExportsShowTheSameAttacks(t *testing.T) {
	for _, id := range rules.BuiltInIDs {
		set := rules.BuiltIn(id)
		for seed := range 3 {
			c := rapid.Custom(func(t *rapid.T) *model.Character { return anyone(t, set) }).Example(seed)
			s := sheet.Of(c, set, sheet.Players)
			t.Run(fmt.Sprint(id, seed), func(t *testing.T) {
				requireInTheWindow(t, s)
				requireOnPaper(t, s)
				requireInExports(t, s)
			})
		}
	}
}

func squeezed(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, "")), "")
}

func mainAttacks(s *sheet.Sheet, form int) []sheet.Roll {
	return slices.DeleteFunc(s.Attacks(form), func(row sheet.Roll) bool { return row.Minor })
}

// resultsOf words a row's column as it is shown: each color's lowest roll, then what it does.
func resultsOf(row sheet.Roll, die func(int) string) string {
	if row.Column == model.NoRank {
		return ""
	}
	needs := row.Column.Thresholds()
	return squeezed(die(needs.Green), row.Results[play.Green], die(needs.Yellow), row.Results[play.Yellow], die(needs.Red), row.Results[play.Red])
}

func requireInTheWindow(t *testing.T, s *sheet.Sheet) {
	ws := workspacetest.New(t)
	ws.Open(s.Character.Clone())
	ws.Mount(sheetview.New(ws.Workspace, sheetview.Parts{}))
	shown := squeezed(ws.Words())
	for _, row := range mainAttacks(s, 0) {
		var found bool
		_, shown, found = strings.Cut(shown, squeezed(row.Label(), row.Figures))
		require.True(t, found, "%s: %s", row.Label(), row.Figures)
		if row.Column != model.NoRank {
			between, _, found := strings.Cut(shown, row.Column.Abbreviation()+resultsOf(row, func(die int) string { return fmt.Sprint(die) }))
			require.True(t, found && (between == "" || strings.HasPrefix(between, "·") || row.Figures == ""), "%s: %.200s", row.Label(), shown)
		}
	}
}

func requireOnPaper(t *testing.T, s *sheet.Sheet) {
	var file bytes.Buffer
	_, err := pdf.Write(&file, pdf.Characters{Count: 1, Sheets: slices.Values([]*sheet.Sheet{s})}, pdf.Options{Paper: pdf.Letter})
	require.NoError(t, err)
	reader := exec.Command("pdftotext", "-raw", "-", "-")
	reader.Stdin = &file
	text, err := reader.Output()
	require.NoError(t, err, "pdftotext comes with poppler-utils")
	for _, row := range mainAttacks(s, s.FightingForm()) {
		want := squeezed(row.Label(), row.Basis, row.Column.Abbreviation(), row.Figures, resultsOf(row, model.DieText))
		require.Contains(t, squeezed(string(text)), want)
	}
}

func requireInExports(t *testing.T, s *sheet.Sheet) {
	for _, format := range []export.Format{export.Text, export.Markdown, export.CSV} {
		var out strings.Builder
		w := export.NewWriter(&out, format, sheet.Players)
		require.NoError(t, w.Write(s.Character, s.Rules))
		require.NoError(t, w.Close())
		for _, line := range slices.Concat(s.Powers, s.Equipment) {
			require.Contains(t, out.String(), line.Figures, format)
			require.Contains(t, out.String(), line.ToHit, format)
		}
	}
	items := foundry.ActorOf(s).Items
	items = items[len(items)-len(s.Equipment):]
	seen := map[int]bool{}
	for _, row := range s.Attacks(0) {
		if row.Source != play.FromItem || row.Feat.Action == "" {
			continue
		}
		require.Contains(t, s.Equipment[row.Index].ToHit, fmt.Sprintf("%s (%s)", row.Column, row.Basis))
		if !seen[row.Index] && row.Damage > 0 {
			require.EqualValues(t, row.Damage.String(), items[row.Index].System.Damage, row.Label())
		}
		seen[row.Index] = true
	}
}
