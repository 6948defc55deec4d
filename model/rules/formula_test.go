package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/model"
	"faserip/model/rules"
)

func TestFormulasAreWorkedOutForTheRank(t *testing.T) {
	basis := rules.Basis{Score: model.Remarkable.Lowest()}
	basis.Abilities[model.Psyche] = model.Amazing.Standard()
	for template, want := range map[model.Template]string{
		"{rank} {number}":                    "Remarkable 26",
		"{rank -2CS} {number -2CS}":          "Good 10",
		"{number *1000|year}":                "26,000 years",
		"{number /10|area}":                  "3 areas",
		"{number /100|foot|feet}":            "1 foot",
		"{number -30}":                       "0",
		"{Number of Psyche +1CS} {d10|turn}": "75 1-10 turns",
		"{range E}, {range}":                 "250,000 miles, 8 areas",
		"{leap -1CS}":                        "30 feet",
		"{number of reason *2}":              "(Reason number × 2)",
		"{no such table} {:-)} {}":           "{no such table} {:-)} {}",
	} {
		assert.Equal(t, want, rules.BuiltIn("ultimate").Fill(template, basis))
	}
}

func FuzzTemplate(f *testing.F) {
	f.Add("{number of psyche -1CS *3 /2 +1|foot|feet} {d10}")
	f.Fuzz(func(t *testing.T, text string) {
		basis := rules.Basis{Score: model.Beyond.Standard()}
		rules.Default().Fill(model.Template(text), basis)
		assert.GreaterOrEqual(t, rules.Default().Amount(model.Formula(text), basis), model.Points(0))
	})
}
