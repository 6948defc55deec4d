package pdf_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/export/pdf"
	"faserip/model"
	"faserip/model/reference"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func TestThresholdsStandBesideEachRank(t *testing.T) {
	c := heron()
	c.Popularity = new(-20)
	c.Powers = append(c.Powers, model.Power{Name: "Hex", Score: model.Unearthly.Standard(), Spell: true})
	p := readBack(t, sheetsOf(sheet.Players, c), pdf.Options{})
	require.Len(t, p.Pages, 1)
	for _, row := range []string{
		"Fighting Excellent 20 41 71 95 1 attack a turn", "Agility Incredible 40 31 61 91", "Strength Good 10 46 76 98 lifts 400 lb",
		"Endurance Remarkable 30 36 66 95 3 areas a turn", "Reason Typical 6 51 81 98", "Intuition Amazing 50 26 56 91 initiative +4",
		"Psyche Good 10 46 76 98", "Resources Pr 4 56 86 00", "Popularity -20 41 71 95", "26 56 91 Amazing 50",
		"46 76 98 Unearthly 100", // A spell is rolled on Psyche.
		"Pistol Agility In 10 shooting · 3 areas · 2 a turn 31 Hit 61 Bullseye 91 Kill?", // A pistol is rolled on Agility.
	} {
		assert.Contains(t, p.text(), row)
	}
}

func TestStreamlinedSheetsLackWhatItsRulesLack(t *testing.T) {
	set := rules.BuiltIn("streamlined")
	for _, layout := range append(characterLayouts, pdf.Blank) {
		text := readBack(t, sheetsOf(sheet.Players, rolled(t, set, 1)...), pdf.Options{Layout: layout, Rules: set}).text()
		assert.Contains(t, text, "Traits", layout)
		assert.NotRegexp(t, "Resources|Popularity|Contacts|Talents", text, layout)
	}
}

func TestHeadingsAreRepeatedOnLaterPages(t *testing.T) {
	pages := readBack(t, sheetsOf(sheet.Players, epic()), pdf.Options{}).Pages
	assert.Contains(t, pages[1].text(), "Powers continued G Y R")
	last := pages[len(pages)-1].text()
	assert.Contains(t, last, "Story and notes continued")
	assert.Contains(t, last, fmt.Sprintf("page %d of %[1]d", len(pages)))
}

func TestTwelveThugsFitOnePageInLegibleType(t *testing.T) {
	for _, paper := range papers {
		for seed := range uint64(2) {
			sheets := sheetsOf(sheet.Players, npcs(t, "thug", 12, seed)...)
			p := readBack(t, sheets, pdf.Options{Layout: pdf.Roster, Paper: paper, Title: "Dockside Gang"})
			require.Len(t, p.Pages, 1)
			p.requireText(t, "Dockside Gang")
			for _, s := range sheets {
				p.requireText(t, s.Character.Name, s.Attacks(0)[0].Figures, s.Talents[0].Name, "Health "+s.Forms[0].Health.String())
			}
			// At twice the size, 7.5 points is a whole number.
			sizes := regexp.MustCompile(`<fontspec id="\d+" size="(\d+)"`).FindAllSubmatch(poppler(t, p.data, "pdftohtml", "-xml", "-zoom", "2", "-stdout", "-", "-"), -1)
			require.NotEmpty(t, sizes)
			for _, size := range sizes {
				doubled, err := strconv.Atoi(string(size[1]))
				require.NoError(t, err)
				assert.GreaterOrEqual(t, doubled, 15)
			}
		}
	}
}

func TestNoStatBlockIsSplit(t *testing.T) {
	heroes := rolled(t, rules.BuiltIn("ultimate"), 30)
	tall := epic()
	tall.Notes = tall.Notes[:1500]
	heroes = append(heroes[:15:15], append([]*model.Character{tall}, heroes[15:]...)...)
	for i, hero := range heroes {
		hero.Name, hero.JudgeNotes = fmt.Sprintf("Start%02d", i), fmt.Sprintf("End%02d", i)
	}
	p := readBack(t, sheetsOf(sheet.Judge, heroes...), pdf.Options{Layout: pdf.Roster})
	var whole int
	for i, each := range p.Pages {
		assert.Contains(t, each.text(), fmt.Sprintf("page %d of %d", i+1, len(p.Pages)))
		whole += len(regexp.MustCompile(`Start\d\d.*?End\d\d`).FindAllString(each.text(), -1))
	}
	assert.Equal(t, len(heroes), whole)
}

func TestCardsGoFourToAPageAndContinue(t *testing.T) {
	p := readBack(t, sheetsOf(sheet.Players, thug(1), thug(2), ironclad(), heron()), pdf.Options{Layout: pdf.Cards})
	require.Len(t, p.Pages, 2)
	assert.Regexp(t, "Dock Thug 1 .* Dock Thug 2 .* Ironclad .* card 1 of 2 Ironclad continued .* card 2 of 2$", p.Pages[0].text())
	const cardWidth, cardHeight = 252, 360
	for _, w := range p.Pages[0].Words {
		// No word comes near a cut.
		x, y := w.inked().Left-p.Pages[0].Width/2+cardWidth, w.inked().Top-p.Pages[0].Height/2+cardHeight
		left, top := math.Mod(x, cardWidth), math.Mod(y, cardHeight)
		require.Greater(t, min(left, top, cardWidth-left-(w.Right-w.Left), cardHeight-top-(w.inked().Bottom-w.inked().Top)), 7.0, "%+v", w)
	}
}

func TestBlankSheetsAndScreensSuitEachRuleSet(t *testing.T) {
	for _, set := range new(rules.Shelf).All() {
		for _, paper := range papers {
			blank := readBack(t, nil, pdf.Options{Layout: pdf.Blank, Paper: paper, Rules: set})
			assert.Len(t, blank.Pages, 1)
			blank.requireText(t, set.Name, set.Labels.Origin, "Fighting", "Psyche", "Health", "Karma", "Powers", "Gd 10 46 76 98",
				"Edged Fighting Hit Stun? Kill?", "Block Strength")

			screen := readBack(t, nil, pdf.Options{Layout: pdf.Screen, Paper: paper, Rules: set})
			assert.Len(t, screen.Pages, 2, "%s on %s", set.ID, paper)
			assert.Empty(t, screen.warnings)
			assert.Contains(t, screen.Pages[0].text(), "Good 10 01–45 46–75 76–97 98–00")
			requireTables(t, screen, set)
		}
	}
}

func requireTables(t *testing.T, screen printed, set *rules.Set) {
	text := squeeze(screen.text())
	for _, table := range reference.For(set).Screen() {
		require.Contains(t, text, squeeze(table.Title))
		require.Contains(t, text, squeeze(table.Note))
		for _, row := range table.Rows {
			require.Contains(t, text, squeeze(strings.Join(row.Cells, "")))
		}
	}
}

func TestAScreenGrowsWithHouseRules(t *testing.T) {
	house := bytes.NewBufferString("id: arsenal\nname: Arsenal\nextends: origins\nequipment:\n")
	for i := range 150 {
		fmt.Fprintf(house, "  - {name: Blade %d, summary: A blade., attack: edged, damage: Good}\n", i)
	}
	path := filepath.Join(t.TempDir(), "arsenal.yaml")
	require.NoError(t, os.WriteFile(path, house.Bytes(), 0o600))
	set, err := new(rules.Shelf).Find(path)
	require.NoError(t, err)
	requireTables(t, readBack(t, nil, pdf.Options{Layout: pdf.Screen, Rules: set}), set)
}
