package reference

import (
	"cmp"
	"io/fs"
	"strings"
	"sync"
	"text/template"

	"github.com/samber/lo"
	"gopkg.in/yaml.v3"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/memo"
	"faserip/model/text/spelling"
	"faserip/resources"
)

// chapterSource is a file of resources/reference. Its texts are templates over the rule set.
type chapterSource struct {
	Chapter string
	Topics  []topicSource
}

type topicSource struct {
	ID, Title string
	// Also holds other words by which people look for the topic.
	Also   string
	Text   []string
	Tables []tableSource
	// Results names the actions or checks whose four results follow the tables, as a table each.
	Results []string
	// Catalog names a catalog that stands here, as a topic for each of its classes.
	Catalog string
}

// tableSource is a table made from the rules, a list of benchmarks, or rows as written.
type tableSource struct {
	Title, Note string
	Screen      bool
	From        string
	Columns     []string
	Rows        [][]string
	// Each names a list, for each entry of which the Rows are filled in.
	Each string
	// Effects names actions or checks, which get a row each.
	Effects    []string
	Benchmarks []benchmarkSource
	// Figure names a rank table, which gives a benchmark for each of Ranks.
	Figure string
	Ranks  rules.RankRange
}

type benchmarkSource struct {
	Rank model.Rank
	Is   string
}

var chapters = sync.OnceValue(func() (all []chapterSource) {
	paths, _ := fs.Glob(resources.Reference, "reference/*.yaml")
	for _, path := range paths {
		data, _ := resources.Reference.ReadFile(path)
		var chapter chapterSource
		lo.Must0(yaml.Unmarshal(data, &chapter), path)
		all = append(all, chapter)
	}
	return all
})

// For makes the reference of a rule set. Topics that the rule set has no use for are left out. It must not be changed.
func For(set *rules.Set) *Book {
	if set == rules.BuiltIn(set.ID) {
		return builtInBook(set.ID)
	}
	return build(set)
}

var builtInBook = memo.Of(func(id string) *Book { return build(rules.BuiltIn(id)) })

func build(set *rules.Set) *Book {
	book := &Book{}
	for _, chapter := range chapters() {
		for _, source := range chapter.Topics {
			for _, topic := range source.topics(set) {
				topic.Chapter = fill(chapter.Chapter, set)
				topic.index(source.Also)
				book.Topics = append(book.Topics, topic)
			}
		}
	}
	return book
}

func (s topicSource) topics(set *rules.Set) []*Topic {
	if s.Catalog != "" {
		return catalogs[s.Catalog](set)
	}
	topic := &Topic{ID: s.ID, Title: fill(s.Title, set)}
	for _, text := range s.Text {
		if text = fill(text, set); text != "" {
			topic.Paragraphs = append(topic.Paragraphs, text)
		}
	}
	for _, source := range s.Tables {
		if table := source.table(set); len(table.Rows) > 0 {
			table.Title, table.Note, table.Screen = cmp.Or(source.Title, topic.Title), fill(source.Note, set), source.Screen
			topic.Tables = append(topic.Tables, table)
		}
	}
	for _, name := range s.Results {
		topic.Tables = append(topic.Tables, resultTable(set, name))
	}
	if len(topic.Paragraphs)+len(topic.Tables) == 0 {
		return nil
	}
	return []*Topic{topic}
}

func (s tableSource) table(set *rules.Set) *Table {
	if s.From != "" {
		return generators[s.From](set)
	}
	table := newTable(s.Columns...)
	for _, benchmark := range s.Benchmarks {
		table.addBenchmark(benchmark.Rank, benchmark.Is)
	}
	if set.Figure(s.Figure, s.Ranks.Low) != "" {
		for rank := s.Ranks.Low; rank <= s.Ranks.High; rank++ {
			table.addBenchmark(rank, set.Figure(s.Figure, rank))
		}
	}
	for _, name := range s.Effects {
		table.addEffects(set, name)
	}
	subjects := []any{set}
	if s.Each != "" {
		subjects = lists(set)[s.Each]
	}
	for _, subject := range subjects {
		for _, row := range s.Rows {
			if fill(row[0], subject) != "" {
				table.add(lo.Map(row, func(cell string, _ int) string { return fill(cell, subject) })...)
			}
		}
	}
	return table
}

// proseMark ends the heading of a column that holds sentences.
const proseMark = "…"

var tints = map[string]Tint{"White": White, "Green": Green, "Yellow": Yellow, "Red": Red}

func newTable(headings ...string) *Table {
	table := &Table{Columns: make([]Column, len(headings))}
	for i, heading := range headings {
		heading, prose := strings.CutSuffix(heading, proseMark)
		table.Columns[i] = Column{Heading: heading, Tint: tints[heading], Prose: prose}
	}
	return table
}

func (t *Table) add(cells ...string) {
	t.Rows = append(t.Rows, Row{Cells: cells, Tint: tints[cells[0]]})
}

func (t *Table) addBenchmark(rank model.Rank, cells ...string) {
	t.Rows = append(t.Rows, Row{Cells: append([]string{rank.String()}, cells...), Intensity: rank})
}

var templateFuncs = template.FuncMap{
	"count": spelling.Count, "capitalized": spelling.Capitalized, "join": strings.Join, "lower": strings.ToLower,
	"cs": play.ShiftText, "karmaRule": play.KarmaRule, "need": needText, "numbers": numberRange,
}

var templateOf = memo.Of(func(text string) *template.Template {
	return template.Must(template.New("").Funcs(templateFuncs).Parse(text))
})

// fill puts the figures of the rule set, or of one of its entries, into one of the reference's own texts.
func fill(text string, subject any) string {
	if !strings.Contains(text, "{{") {
		return text
	}
	var filled strings.Builder
	lo.Must0(templateOf(text).Execute(&filled, subject))
	return strings.TrimSpace(filled.String())
}
