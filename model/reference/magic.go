package reference

import (
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// The rank tables that go with the energies.
const (
	spellDuration = "spell duration"
	spellArea     = "spell area"
)

// magicTopics explains spells and each of their energies, under rules that have some.
func magicTopics(set *rules.Set) []*Topic {
	energies := rules.Offered(set.Energies)
	if len(energies) == 0 {
		return nil
	}
	general := &Topic{ID: "spells", Title: "Spells", Paragraphs: []string{
		"Any power can be a spell. It is rolled on Psyche, and takes effect at its own rank.",
		"A spell can be given one of these energies in the editor: " + spelling.Join(", ", rules.Names(energies)...) +
			". It then follows that energy's rules too. The FEAT panel has the shifts for casting.",
	}}
	if percent := set.Play.Advancement.SpellPercent; percent > 0 {
		general.Paragraphs = append(general.Paragraphs, fmt.Sprintf("A new spell costs %d%% of the Karma for a new power.", percent))
	}
	if duration, area := set.RankTable(spellDuration), set.RankTable(spellArea); duration != nil && area != nil {
		table := newTable("Spell's rank", "Lasts", "Reaches")
		table.Title, table.Note = "Limits of a spell", "These hold where the power's entry gives none."
		for rank := model.Feeble; rank <= model.Beyond; rank++ {
			table.add(rank.String(), duration.At(rank), area.At(rank))
		}
		general.Tables = []*Table{table}
	}
	topics := []*Topic{general}
	for _, energy := range energies {
		topics = append(topics, energyTopic(energy))
	}
	return topics
}

func energyTopic(e *rules.Energy) *Topic {
	topic := &Topic{ID: "energy-" + spelling.Fold(e.Name), Title: e.Name + " energy", Paragraphs: slices.Clone(e.Text)}
	add := func(applies bool, format string, args ...any) {
		if applies {
			topic.Paragraphs = append(topic.Paragraphs, fmt.Sprintf(format, args...))
		}
	}
	add(len(e.Text) == 0, "%s", e.Summary)
	add(e.LeastPsyche != model.NoRank, "Casting takes a Psyche of %s or better.", e.LeastPsyche)
	add(e.StuntCost > 0, "Trying a stunt costs %s Karma.", e.StuntCost)
	add(e.LossPercent > 0, "Anyone with such a spell takes Karma losses at %d%%.", e.LossPercent)
	add(len(e.Powers) > 0, "Powers that can draw on it: %s.", spelling.Join(", ", e.Powers...))
	return topic
}
