package pdf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"faserip/chargen"
	"faserip/chargen/npc"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func abilities(ranks ...model.Rank) (all model.Abilities) {
	for i, rank := range ranks {
		all[i] = rank.Standard()
	}
	return all
}

// heron is a hero of the usual size.
func heron() *model.Character {
	return &model.Character{
		Name: "Night Heron", Identity: "Ada Voss", Secrecy: model.Secret, Origin: "Mutant", Team: "Harbor Watch",
		Abilities: abilities(model.Excellent, model.Incredible, model.Good, model.Remarkable, model.Typical, model.Amazing, model.Good),
		Resources: model.Poor.Standard(), Popularity: new(0),
		Powers: []model.Power{
			{Name: "True Flight", Score: model.Amazing.Standard()},
			{Name: "Sonic Generation", Score: model.Remarkable.Standard()},
			{Name: "Telescopic Vision", Score: model.Excellent.Standard()},
		},
		Talents:    []model.Talent{{Name: "Acrobatics"}, {Name: "Biology"}},
		Contacts:   []model.Contact{{Name: "Dr. Okafor", Type: "Medicine"}, {Name: "Sgt. Lindqvist", Type: "Law-Enforcement"}},
		Equipment:  []model.Item{{Name: "Pistol"}},
		Notes:      "A marsh surveyor who woke one night above the estuary, with nothing under her feet.",
		JudgeNotes: "Her sister runs the Dockside Gang.",
	}
}

// ironclad has every field set.
func ironclad() *model.Character {
	c := heron()
	c.Name, c.Identity, c.Origin = "Ironclad", "Zoë Łukasiewicz", "High Technology"
	c.Player, c.Base, c.Looks, c.Motive = "Sam", "Drydock Nine", "Tall, with soot under her nails", "Pay off her father's debts"
	c.Tags, c.Popularity, c.SecretPopularity = []string{"hero", "season two"}, new(-12), new(4)
	c.Powers = []model.Power{
		{
			Name: "Body Armor", Score: model.Score{Rank: model.Incredible, Number: 37}, Source: "Equipment", Form: "Battlesuit",
			Limitations: []string{"Rusts in salt water"}, Stunts: []model.Stunt{{Name: "Shelter a bystander"}}, Notes: "Riveted by hand.",
		},
		{Name: "Harpoon Cannon", Score: model.Amazing.Standard(), Summary: "Fires a steel bolt on a chain.", Use: model.Use{Effect: model.Effect{Attack: model.Shooting, Ranged: true}}},
		{Name: "Sea Legs"},
	}
	c.Talents[0].Notes = "Learned in the rigging."
	c.Contacts[0].Notes = "Owes her a favor."
	c.Equipment = append(c.Equipment, model.Item{Name: "Brass Compass", Notes: "Points at the nearest wreck."})
	c.Weaknesses = []model.Weakness{{Name: "Claustrophobia", Worth: 100, Notes: "Worse below the waterline."}}
	c.Features = []string{"Wanted for piracy in three ports."}
	c.Forms = []model.Form{{Name: "Battlesuit", Abilities: abilities(model.Remarkable, model.NoRank, model.Monstrous, model.Amazing), Notes: "Takes two turns to put on."}}
	c.Condition = model.Condition{Damage: 18, LostEndurance: 1}
	c.Ledger = []model.KarmaEntry{{Amount: 55}}
	c.Journal = model.Journal{{Date: "2027-01-02", Title: "The ferry", Text: "It did not sink."}}
	c.Portrait = photo(1)
	return c
}

// epic has 18 powers and pages of story.
func epic() *model.Character {
	c := ironclad()
	c.Name = "Doctor Everything"
	for _, power := range rules.Default().Powers[:15] {
		c.Powers = append(c.Powers, model.Power{Name: power.Name, Score: model.Monstrous.Standard(), Notes: "Gained in the " + power.Name + " affair."})
	}
	var story strings.Builder
	for i := range 200 {
		fmt.Fprintf(&story, "In chapter %d the tide came in, and took the harbor with it. ", i+1)
		if i%12 == 11 {
			story.WriteString("\r\n\r\n")
		}
	}
	c.Notes = story.String()
	return c
}

func thug(number int) *model.Character {
	return &model.Character{
		Name: fmt.Sprintf("Dock Thug %d", number), Origin: "Normal Human", Motive: "Owes money to the wrong people.",
		Abilities: abilities(model.Good, model.Typical, model.Good, model.Good, model.Poor, model.Typical, model.Poor),
		Resources: model.Poor.Standard(), Popularity: new(0),
		Talents: []model.Talent{{Name: "Guns"}}, Equipment: []model.Item{{Name: "Pistol"}},
	}
}

// photo makes a JPEG that differs for each seed.
func photo(seed int) []byte {
	img := image.NewRGBA(image.Rect(0, 0, 120, 160))
	for y := range 160 {
		for x := range 120 {
			img.Set(x, y, color.RGBA{uint8(seed * 40), uint8(2 * x), uint8(y + 90), 255})
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, nil); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func sheetsOf(audience sheet.Audience, characters ...*model.Character) []*sheet.Sheet {
	sheets := make([]*sheet.Sheet, len(characters))
	for i, c := range characters {
		sheets[i] = sheet.Of(c, new(rules.Shelf).For(c), audience)
	}
	return sheets
}

// rolled makes heroes by the book.
func rolled(t testing.TB, set *rules.Set, count int) []*model.Character {
	creator, heroes := chargen.New(set), make([]*model.Character, count)
	for i := range heroes {
		hero, err := creator.Create(model.ByTheBook, chargen.NewDice(uint64(i)))
		require.NoError(t, err)
		hero.Name, hero.Identity = fmt.Sprintf("Captain Number %d", i+1), "Robin Example"
		heroes[i] = hero
	}
	return heroes
}

func npcs(t *testing.T, kind string, count int, seed uint64) []*model.Character {
	batch, err := npc.NewBatch(rules.Default(), npc.Group{Count: count, Type: kind})
	require.NoError(t, err)
	characters, err := batch.Roll(t.Context(), seed, nil)
	require.NoError(t, err)
	return characters
}
