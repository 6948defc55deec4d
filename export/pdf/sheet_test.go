package pdf_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/export/pdf"
	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// suited has Health 36 of her own and 60 in the suit, in which alone her powers work.
func suited() *model.Character {
	return &model.Character{
		Name:      "Lineworker",
		Abilities: abilities(model.Good, model.Good, model.Typical, model.Good, model.Incredible, model.Good, model.Typical),
		Forms:     []model.Form{{Name: "Rig", Abilities: abilities(model.NoRank, model.NoRank, model.Excellent, model.Excellent)}},
		Powers: []model.Power{
			{Name: "Body Armor", Score: model.Excellent.Standard(), Form: "Rig"},
			{Name: "Electrical Generation", Score: model.Incredible.Standard(), Form: "Rig"},
		},
		Talents: []model.Talent{{Name: "Guns"}}, Equipment: []model.Item{{Name: "Pistol"}},
	}
}

func TestTheFrontHasAllThatAFightNeeds(t *testing.T) {
	p := readBack(t, sheetsOf(sheet.Players, suited()), pdf.Options{})
	require.Len(t, p.Pages, 1)
	for _, row := range []string{
		`Pistol Agility \+1 Guns Ex 10 shooting · 3 areas 41 Hit 71 Bullseye 95 Kill\?`,
		`Punch Fighting Gd 20 blunt 46 Hit 76 Slam\? 98 Slam\? Stun\?`,
		`Dodge Agility Gd shots and charges; you act at -2CS 46 -2CS 76 -4CS 98 -6CS`,
		`Block Strength Ex .*white: armor 0 41 armor 2 71 armor 6 95 armor 30`,
		`Stun\? Endurance Ex white: out 1d10 turns 41 Lose 1 turn 71 No effect 95 No effect`,
		`Slam\? Endurance Ex white: grand slam, by the foe's Strength 41 1 area 71 Staggered 95 No effect`,
		`Kill\? Endurance Ex white: dying 41 If cut or shot 71 No effect 95 No effect`,
		`Escape.* Y?71 Escape,? R?95 Reverse`,
		`Armor 20 physical, 20 energy Resists electricity 40 Moves 2 areas`,
		`Gd 10 46 76 98 4 Ex 20 41 71 95 5 Rm 30 36 66 95 6`,
		`Karma: Declare it first; 1 for 1, up or down`, `equal: yellow`, `50 Karma holds a turn`,
	} {
		assert.Regexp(t, row, p.text())
	}
}

func TestTheFightingFormLeadsAndDamageGoesWithThePresentOne(t *testing.T) {
	c := suited()
	c.Condition.Damage = 10
	text := readBack(t, sheetsOf(sheet.Players, c), pdf.Options{}).text()
	assert.Contains(t, text, "Strength Excellent 20 41 71 95 Typical 6")
	assert.Contains(t, text, "Health 60 Rig 50 on changing Health 36 Own form 10 damage, 26 left")

	c.Condition.Form = "Rig"
	assert.Contains(t, readBack(t, sheetsOf(sheet.Players, c), pdf.Options{}).text(), "Health 60 Rig 10 damage, 50 left Health 36 Own form 26 on changing")
	for _, layout := range []pdf.Layout{pdf.Roster, pdf.Cards} {
		assert.Regexp(t, `Health 60 .*10 damage, 50 left .*Own form Health 36 .* Punch \(Gd\) 20 blunt`, readBack(t, sheetsOf(sheet.Players, c), pdf.Options{Layout: layout}).text())
	}
}

func TestAnAttackOfAnotherFormNamesIt(t *testing.T) {
	c := suited()
	c.Forms = append(c.Forms, model.Form{Name: "Ember", Notes: "Lasts an hour."})
	c.Powers = append(c.Powers, model.Power{Name: "Fire Generation", Score: model.Amazing.Standard(), Form: "Ember"})
	readBack(t, sheetsOf(sheet.Players, c), pdf.Options{}).requireText(t, "Own form Health 36", "Ember Health 36", "Lasts an hour.", "Fire Generation power rank, as Ember Am 50")
}

func TestRulesAndStoryGoOnTheBackBeforeAnythingElse(t *testing.T) {
	c := heron()
	c.Powers = nil
	for _, power := range rules.Default().Powers[:10] {
		c.Powers = append(c.Powers, model.Power{Name: power.Name, Score: model.Good.Standard()})
	}
	sheets := sheetsOf(sheet.Players, c)
	p := readBack(t, sheets, pdf.Options{})
	require.Len(t, p.Pages, 2)
	front, back := printed{Pages: p.Pages[:1]}, printed{Pages: p.Pages[1:]}
	front.requireText(t, "Kill? Endurance", "Acrobatics", "Sgt. Lindqvist", "Grand slam", "Their rules and stunts follow on the back.")
	back.requireText(t, c.Notes)
	for _, power := range sheets[0].Powers {
		front.requireText(t, power.Name, power.Summary)
		back.requireText(t, power.Rules...)
	}
}

func TestStuntsPrintUnlessTheyHaveOnlyFailed(t *testing.T) {
	c := heron()
	c.Powers[1].Stunts = []model.Stunt{
		{Name: "Shatter glass", Learned: true, Rank: model.StuntRankShifted(-1), Summary: "Within one area."},
		{Name: "Echo map", Attempts: 2, Successes: 1},
		{Name: "Lullaby", Attempts: 1},
	}
	eachLayout(t, func(t *testing.T, options pdf.Options) {
		p := readBack(t, sheetsOf(sheet.Players, c), options)
		assert.Regexp(t, "Stunt: Shatter glass .*Excellent 20", p.text())
		p.requireText(t, "Within one area.", "Stunt: Echo map learning: needs yellow, 100 Karma a try")
		assert.NotContains(t, p.text(), "Lullaby")
	})
}

func TestShotsAreCirclesWithTheSpentOnesStruckThrough(t *testing.T) {
	c := heron()
	c.Rules, c.Equipment[0].Fired = "advanced", 2
	for _, layout := range []pdf.Layout{pdf.Sheet, pdf.Cards} {
		var circles, struck int
		for _, step := range pagesOf(t, pdf.Options{Layout: layout}, sheetsOf(sheet.Players, c)...)[0].Steps {
			if frame, _ := step.(typeset.FrameStep); frame.Radius > 0 {
				circles++
			}
			if rule, _ := step.(typeset.RuleStep); rule.Thickness > 1 && rule.X2 > rule.X1 && rule.X2-rule.X1 < 10 {
				struck++
			}
		}
		assert.Equal(t, [2]int{6, 2}, [2]int{circles, struck}, layout)
	}
}

func TestARollThatIsNotToHitSaysWhatEachColorDoes(t *testing.T) {
	c := heron()
	c.Powers = []model.Power{
		{Name: "Lull", Score: model.Good.Standard(), Spell: true, Use: model.Use{Effect: model.Effect{Against: "Psyche", Causes: "asleep"}}},
		{Name: "Sway", Score: model.Remarkable.Standard(), Use: model.Use{Effect: model.Effect{Against: "Psyche", Causes: "controlled", UserRolls: true}}},
	}
	text := readBack(t, sheetsOf(sheet.Players, c), pdf.Options{}).text()
	assert.Contains(t, text, "46 Works 76 Works 98 Works")
	assert.Contains(t, text, "36 Beats Ex 66 Beats Rm 95 Beats In")
}

func TestANemesisPrintsOnlyForTheJudge(t *testing.T) {
	eachLayout(t, func(t *testing.T, options pdf.Options) {
		assert.Contains(t, readBack(t, sheetsOf(sheet.Judge, heron()), options).text(), "Nemesis")
		assert.NotContains(t, readBack(t, sheetsOf(sheet.Players, heron()), options).text(), "Nemesis")
	})
}

func TestEachPartCanBeLeftOutOrAdded(t *testing.T) {
	sheets := sheetsOf(sheet.Players, ironclad())
	marks := map[pdf.Part]string{
		pdf.Details: "Drydock", pdf.Fight: "Punch", pdf.Rules: sheets[0].Powers[0].Rules[0], pdf.Talents: "rigging", pdf.Equipment: "Compass",
		pdf.Contacts: "Okafor", pdf.Story: "surveyor", pdf.Columns: "ShZ", pdf.Reminders: "Dying:", pdf.Ledger: "Starting Karma", pdf.Portrait: "[picture]",
		pdf.Journal: "The ferry",
	}
	for _, info := range pdf.Parts {
		for _, layout := range characterLayouts {
			for _, wanted := range []bool{true, false} {
				var all strings.Builder
				for _, page := range pagesOf(t, pdf.Options{Layout: layout, Parts: pdf.Choices{info.Part: wanted}}, sheets...) {
					for _, step := range page.Steps {
						switch step := step.(type) {
						case typeset.TextStep:
							all.WriteString(step.Text)
						case typeset.PictureStep:
							all.WriteString("[picture]")
						}
					}
				}
				require.NotEmpty(t, marks[info.Part])
				assert.Equal(t, wanted && info.IsIn(layout), strings.Contains(squeeze(all.String()), squeeze(marks[info.Part])), "%s in a %s", info.Part, layout)
			}
		}
	}
}

func TestNoTypeIsTooSmallAndBlackAndWhiteHasNoColor(t *testing.T) {
	huge := ironclad()
	huge.Abilities[0], huge.Resources = model.ScoreOf(model.MostPoints), model.ScoreOf(model.MostPoints)
	sheets := sheetsOf(sheet.Judge, huge, epic())
	for _, layout := range append(characterLayouts, pdf.Blank, pdf.Screen) {
		pages := pagesOf(t, pdf.Options{Layout: layout, Paper: pdf.A4, BlackAndWhite: true, Rules: rules.BuiltIn("advanced")}, sheets...)
		assert.GreaterOrEqual(t, smallestType(pages), 7.5, layout)
		pixels := pages[0].Paint(300, 424).Pix
		for i := 0; i < len(pixels); i += 4 {
			require.True(t, slices.Min(pixels[i:i+3]) == slices.Max(pixels[i:i+3]), layout)
		}
	}
}

// The window and a PDF viewer draw the same steps, so their pictures differ only in how edges are smoothed.
func TestThePreviewLooksLikeThePDF(t *testing.T) {
	const width, height, block = 1224, 1584, 24
	c := ironclad()
	c.Name = "Ironclad 夜鷺"
	sheets := sheetsOf(sheet.Players, c)
	viewed := poppler(t, write(t, sheets, pdf.Options{}).data, "pdftoppm", "-r", "144", "-l", "1", "-")
	viewed = viewed[len(viewed)-3*width*height:]
	painted := pagesOf(t, pdf.Options{Paper: pdf.Letter}, sheets...)[0].Paint(width, height).Pix
	differences := map[[3]int]int{}
	for i := range width * height {
		for channel := range 3 {
			differences[[3]int{i % width / block, i / width / block, channel}] += int(viewed[3*i+channel]) - int(painted[4*i+channel])
		}
	}
	for at, sum := range differences {
		require.InDelta(t, 0, sum/(block*block), 24, "block %v", at)
	}
}
