package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseScoreReadsRanksAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]Score{
		"Remarkable": {Remarkable, 30}, "rm": {Remarkable, 30}, "RM 30": {Remarkable, 30}, "Rm30": {Remarkable, 30},
		"Remarkable (28)": {Remarkable, 28}, "REMARKABLE[28]": {Remarkable, 28}, "28 (Rm)": {Remarkable, 28}, "Rm/28": {Remarkable, 28},
		"30": {Remarkable, 30}, "075": {Monstrous, 75}, "0": {Shift0, 0}, "Shift Zero": {Shift0, 0}, "Shift-0": {Shift0, 0},
		"Shift-X": {ShiftX, 150}, "shift x 130": {ShiftX, 130}, "CL1000": {Class1000, 1000}, "Class 1,000": {Class1000, 1000},
		"Cl. 1000 (1,500)": {Class1000, 1500}, "Ｇｏｏｄ\u3000１２": {Good, 12}, "Class 3000": {Class3000, 3000}, "Class 1000 (1500)": {Class1000, 1500}, "beyond": {Beyond, Infinite},
	} {
		got, err := ParseScore(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestParseScoreNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"Remarkible":      `"Remarkible" is not a rank; did you mean Remarkable?`,
		"Remarkible (30)": `"Remarkible" is not a rank; did you mean Remarkable?`,
		"Good (16)":       "16 is outside the range of Good (8 to 15); 16 is Excellent",
		"3.9":             "must be whole", "-5": "0 or more", "Good (-10)": "0 or more", "": "missing",
		"99999999999999999999": "too large", "Class 2000": "not a rank",
	} {
		_, err := ParseScore(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzParseScore(f *testing.F) {
	for _, seed := range []string{"Rm30", "Good (12)", "30 Rm", "CL1000", "Shift 0 (0)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		score, err := ParseScore(text)
		if err != nil {
			return
		}
		require.Equal(t, score.Rank, RankOf(score.Number))
		written, _ := score.MarshalText()
		for _, text := range []string{string(written), score.String()} {
			again, err := ParseScore(text)
			require.NoError(t, err)
			require.Equal(t, score, again)
		}
	})
}

func TestRankRanges(t *testing.T) {
	lowest := []Points{0, 1, 3, 5, 8, 16, 26, 36, 46, 63, 88, 126, 176, 351, 1000, 3000, 5000}
	standard := []Points{0, 2, 4, 6, 10, 20, 30, 40, 50, 75, 100, 150, 200, 500, 1000, 3000, 5000}
	for i, number := range lowest {
		rank := Ranks()[i]
		assert.Equal(t, rank, RankOf(number))
		assert.Equal(t, max(Shift0, rank-1), RankOf(number-1))
		assert.Equal(t, standard[i], rank.Standard().Number)
	}
}

func TestShiftsStopAtTheEnds(t *testing.T) {
	assert.Equal(t, []Rank{Shift0, ShiftZ, Class1000, Amazing}, []Rank{Poor.Shift(-9), ShiftY.Shift(5), Class1000.Shift(-1), Good.Shift(4)})
}

func TestASumWithBeyondIsInfinite(t *testing.T) {
	c := Character{Abilities: Abilities{Beyond.Standard(), Good.Standard()}, HealthMultiplier: 2}
	assert.Equal(t, "infinite", c.FullHealth().String())
}

func TestCutScoreTakesARankOffAName(t *testing.T) {
	for text, want := range map[string][2]string{
		"Flight (Amazing)": {"Flight", "Amazing"}, "Flight - Am": {"Flight", "Am"}, "Flight Amazing": {"Flight", "Amazing"},
		"Flight Am 50": {"Flight", "Am 50"}, "Flight Shift X": {"Flight", "Shift X"}, "Flight [46]": {"Flight", "46"},
		"Armor (Good (12))": {"Armor", "Good (12)"}, "Flight (Amazng)": {"Flight", "Amazng"}, "Armor Good 99": {"Armor", "Good 99"},
		"Plug In": {"Plug In"}, "Ray 2": {"Ray 2"}, "Resist (Cold)": {"Resist (Cold)"}, "Detect (Evil, Good)": {"Detect (Evil, Good)"},
	} {
		name, rank, found := CutScore(text)
		assert.Equal(t, want, [2]string{name, rank}, text)
		assert.Equal(t, want[1] != "", found, text)
	}
}

func TestEveryReaderAgreesOnWhatParseScoreReads(t *testing.T) {
	for _, rank := range Ranks() {
		for _, want := range []Score{rank.Standard(), rank.Lowest()} {
			typed, _ := want.MarshalText()
			for _, text := range []string{want.String(), string(typed)} {
				written, err := ReadScore(text)
				require.NoError(t, err, text)
				loose, _ := written.Score(nil)
				leading, _, _ := LeadingScore(text + ": very strong")
				_, cut, _ := CutScore("Flight - " + text)
				strict, err := ParseScore(cut)
				require.NoError(t, err, text)
				assert.Equal(t, []Score{want, want, want}, []Score{loose, leading, strict}, text)
			}
		}
	}
}
