package pdf_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/export/pdf"
	"faserip/model"
	"faserip/model/sheet"
)

// fields lists every text of a character that is printed.
func fields(c *model.Character) []*string {
	power := &c.Powers[0]
	return []*string{
		&c.Name, &c.Identity, &c.Origin, &c.Team, &c.Player, &c.Base, &c.Looks, &c.Motive, &c.Tags[0], &c.Notes, &c.JudgeNotes,
		&power.Name, &power.Summary, &power.Source, &power.Notes, &power.Limitations[0], &power.Stunts[0].Name,
		&c.Talents[0].Name, &c.Talents[0].Subject, &c.Talents[0].Notes, &c.Contacts[0].Name, &c.Contacts[0].Type, &c.Contacts[0].Notes,
		&c.Equipment[0].Name, &c.Equipment[0].Notes, &c.Weaknesses[0].Name, &c.Weaknesses[0].Notes, &c.Features[0],
		&c.Forms[0].Name, &c.Forms[0].Notes, &power.Stunts[0].Summary,
	}
}

func TestFiveScriptsPrint(t *testing.T) {
	eachLayout(t, func(t *testing.T, options pdf.Options) {
		c := heron()
		c.Name, c.Identity, c.Team = "Ночная Цапля", "Ἀριάδνη Zoe\u0308", "Żółć (a) \\ <b> {nb} → ½"
		c.Notes = strings.Repeat("ある夜、河口の上で目を覚ました。风是真的，她从此不再害怕黑夜。", 6)
		p := readBack(t, sheetsOf(sheet.Players, c), options)
		assert.Empty(t, p.warnings)
		for _, text := range []string{c.Name, "Ἀριάδνη Zoë", c.Team, c.Notes} {
			assert.Contains(t, squeeze(p.text()), squeeze(text))
		}
	})
}

func TestWhatCannotPrintIsShownAndNamed(t *testing.T) {
	eachLayout(t, func(t *testing.T, options pdf.Options) {
		first, second := thug(1), thug(2)
		first.Name, first.Notes, second.Notes = "Blaze 🔥", "Hot🔥🔥and 한, bell\a, bad\xff.", "Also 🔥"
		p := readBack(t, sheetsOf(sheet.Players, first, thug(3), second), options)
		assert.Contains(t, p.text(), "Blaze �")
		assert.Contains(t, p.text(), "Hot��and �, bell�, bad�.")
		assert.Equal(t, []string{
			`In "Blaze 🔥", � stands in for what cannot be printed: 🔥 (U+1F525), 한 (Hangul, U+D55C), (U+0007), � (U+FFFD).`,
			`In "Dock Thug 2", � stands in for what cannot be printed: 🔥 (U+1F525).`,
		}, p.warnings)
	})
}

func TestOneUnbrokenWordLongerThanAPageIsKept(t *testing.T) {
	const length = 5000
	for _, layout := range characterLayouts {
		t.Run(string(layout), func(t *testing.T) {
			t.Parallel()
			c := ironclad()
			texts := []*string{&c.Name, &c.Identity, &c.Looks, &c.Powers[0].Name, &c.Contacts[0].Name, &c.Forms[0].Name, &c.Notes}
			letters := []rune("ЖШЩЮФЫД")
			for i, text := range texts {
				*text = strings.Repeat(string(letters[i]), length)
			}
			all := readBack(t, sheetsOf(sheet.Players, c), pdf.Options{Layout: layout}).text()
			for _, letter := range letters {
				assert.GreaterOrEqual(t, strings.Count(all, string(letter)), length, string(letter))
			}
		})
	}
}

func TestPagesOfNamelessEntriesComeToAnEnd(t *testing.T) {
	c := heron()
	c.Contacts, c.Powers = make([]model.Contact, 2000), make([]model.Power, 200)
	for _, layout := range characterLayouts {
		readBack(t, sheetsOf(sheet.Players, c), pdf.Options{Layout: layout}).requireText(t, c.Notes)
	}
}

func TestTheLargestNumbersFit(t *testing.T) {
	eachLayout(t, func(t *testing.T, options pdf.Options) {
		var characters []*model.Character
		for _, score := range []model.Score{model.ScoreOf(model.MostPoints), model.Beyond.Standard(), model.ScoreOf(2999), model.ScoreOf(35), model.Shift0.Standard()} {
			c := ironclad()
			for i := range c.Abilities {
				c.Abilities[i], c.Forms[0].Abilities[i] = score, score
			}
			c.Resources, c.Powers[0].Score, c.Popularity = score, score, new(-int(model.MostPoints))
			characters = append(characters, c)
		}
		readBack(t, sheetsOf(sheet.Players, characters...), options).requireText(t, "9999999", "Health 39999996", "Health infinite")
	})
}

func TestAnyTextStaysOnThePageAndWhole(t *testing.T) {
	// No other text on a sheet has these letters, so they can be counted.
	marks := []string{"Ж", "щ", "Ω", "鷺", "ぬ", "ǅ"}
	piece := rapid.OneOf(
		rapid.SampledFrom(append([]string{" ", " ", "\n", "\r\n", "\t", "-", "。", "(", "\\", "🔥", "\xff", "\x00", "\u200d", "W", "word "}, marks...)),
		rapid.Map(rapid.Rune(), func(r rune) string { return strings.Map(unmarked, string(r)) }))
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(strings.Join(rapid.SliceOfN(piece, 0, 8).Draw(t, "pieces"), ""), rapid.SampledFrom([]int{1, 1, 1, 2, 9, 60}).Draw(t, "times"))
	})
	for seed := range 18 {
		c := ironclad()
		var all strings.Builder
		for i, field := range fields(c) {
			*field = text.Example(seed*100 + i)
			all.WriteString(*field)
		}
		options := pdf.Options{Layout: characterLayouts[seed%3], Paper: papers[seed%2]}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			found := readBack(t, sheetsOf(sheet.Judge, c), options).text()
			for _, mark := range marks {
				assert.GreaterOrEqual(t, strings.Count(found, mark), strings.Count(all.String(), mark), mark)
			}
		})
	}
}

// unmarked drops the characters that join with a neighbor, which would then not be counted.
func unmarked(r rune) rune {
	if uniseg.GraphemeClusterCount("Ж"+string(r)+"Ж") < 3 || unicode.Is(unicode.Lm, r) {
		return -1
	}
	return r
}

func FuzzAnyTextPrints(f *testing.F) {
	for i, seed := range []string{"", "Zoe\u0308", "🔥\xff\x00", "夜、鷺。", "a\u0301\u0302\u0303\n\n\nb", "\u200b\n\u200b"} {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, layout uint8) {
		c := ironclad()
		for _, field := range fields(c) {
			*field = text
		}
		_, _, err := makePDF(sheetsOf(sheet.Judge, c), pdf.Options{Layout: characterLayouts[layout%3], Paper: pdf.A4})
		require.NoError(t, err)
	})
}

func TestALaterSheetMayBringOtherChineseCharacters(t *testing.T) {
	first, second := heron(), heron()
	first.Name, second.Name = "夜鷺", "鉄の夜"
	readBack(t, sheetsOf(sheet.Players, first, second), pdf.Options{Paper: pdf.A4}).requireText(t, "夜鷺", "鉄の夜")
}
