package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/text/spelling"
)

// Reading is a rank as someone wrote it: "Rm30", "30 Rm", "55 – Excellent (20)".
type Reading struct {
	// Rank is NoRank where only a number is given.
	Rank model.Rank
	// Before and After are the numbers on each side of the rank's name. Any of them may be the die that was rolled.
	Before, After []model.Points
	// Rest is the text that follows.
	Rest string
}

const scoreGaps = " \t\u00a0()[]{}/:=|,.*–—-…>→"

var (
	wholeDecimal = Pattern(`^(\d+)[.,]00?$`)
	// thresholds matches what follows the name in "Good [46 / 76 / 98] (Effect: 10)".
	thresholds = Pattern(`(?i)^([^\d\[]+)\[ ?\d+ ?/ ?\d+ ?/ ?\d+ ?\](?: ?\(Effect: (\w+)\))?$`)
	notWhole   = Pattern(`^[^\d(]*\(\s*[-−]\d|^[-−]\d|^\D*\d+\.\d`)
)

// ReadScore reads the rank at the start of text.
func ReadScore(text string) (Reading, error) {
	text = wholeDecimal().ReplaceAllString(strings.TrimSpace(text), "$1")
	if strings.Contains(text, "[") {
		text = strings.TrimSpace(thresholds().ReplaceAllString(text, "$1 $2"))
	}
	if text == "" {
		return Reading{}, errors.New("no rank is given")
	}
	r := readLeading(text)
	if r.Rank == model.NoRank {
		word := tokenAt(r.Rest, 0).text
		if _, misspelled := spelling.Closest(word, model.RankNames()); misspelled {
			return r, spelling.Unknown(word, "a rank", model.RankNames())
		}
	}
	switch {
	case r.isEmpty():
		return r, fmt.Errorf("%s is not a rank", spelling.Quote(text))
	case notWhole().MatchString(text[:min(len(text), len(text)-len(r.Rest)+1)]):
		return r, fmt.Errorf("%s is not a rank: its number must be whole, and 0 or more", spelling.Quote(text))
	case r.Rank == model.NoRank && slices.Max(r.Before) > model.MostPoints:
		return r, fmt.Errorf("%s is too large for a rank; the most is %d", spelling.Quote(text), model.MostPoints)
	case r.Rank == model.NoRank && slices.Min(r.Before) != slices.Max(r.Before), offersAnother(r.Rest):
		return r, fmt.Errorf("%s gives more than one rank; keep the one that is meant", spelling.Quote(text))
	}
	return r, nil
}

// readLeading takes one rank's name and a few numbers from the start of text, as far as they go.
func readLeading(text string) (r Reading) {
	const mostNumbers = 3
	end := 0
	for t := tokenAt(text, 0); t.text != "" && strings.Trim(t.gap, scoreGaps) == ""; t = tokenAt(text, end) {
		if t.isNumber && (len(r.Before)+len(r.After) == mostNumbers || !r.isEmpty() && countsSomething(text, t)) {
			break
		}
		whole, taken := r.take(text, t)
		if !taken {
			break
		}
		end = whole.end
	}
	r.Rest = strings.TrimSpace(strings.TrimLeft(text[end:], ")]}*"))
	if strings.Trim(r.Rest, scoreGaps+";") == "" {
		r.Rest = ""
	}
	return r
}

func (r *Reading) take(text string, t token) (whole token, taken bool) {
	rank, whole := looseRankAt(text, t)
	switch {
	case t.isNumber && r.Rank == model.NoRank:
		r.Before = append(r.Before, t.number())
	case t.isNumber:
		r.After = append(r.After, t.number())
	case slices.Contains([]string{"roll", "rolled", "rank", "infinite"}, strings.ToLower(t.text)):
	case rank == model.NoRank, r.Rank != model.NoRank && rank != r.Rank, !r.isEmpty() && isProse(text, t):
		return whole, false
	default:
		r.Rank = rank
	}
	return whole, true
}

// countsSomething reports whether a number after a rank starts a phrase of its own: "Good, 4 areas".
func countsSomething(text string, t token) bool {
	next := tokenAt(text, t.end)
	rank, _ := looseRankAt(text, next)
	return strings.ContainsAny(t.gap, ",(-–—:") && next.text != "" && !next.isNumber && rank == model.NoRank && strings.TrimSpace(next.gap) == ""
}

// isProse reports whether a word that spells a rank is only the start of a phrase: "20 in armor".
func isProse(text string, t token) bool {
	next := tokenAt(text, t.end)
	return IsEnglish(t.text) && !t.isCapitalized() && next.text != "" && !next.isNumber
}

// offersAnother reports whether the text after a rank gives a second one, with no words in brackets that say when it applies.
func offersAnother(rest string) bool {
	first := tokenAt(rest, 0)
	if strings.EqualFold(first.text, "or") || strings.EqualFold(first.text, "to") {
		return !readLeading(rest[first.end:]).isEmpty()
	}
	second := readLeading(rest)
	if second.Rank == model.NoRank || isProse(rest, first) {
		return false
	}
	return second.Rest == "" || !strings.ContainsAny(first.gap, "([")
}

func (r Reading) isEmpty() bool { return r.Rank == model.NoRank && len(r.Before) == 0 }

// StartsWithScore reports whether text starts with a rank or a number.
func StartsWithScore(text string) bool {
	const enough = 40
	text = text[:min(len(text), enough)]
	first := tokenAt(text, 0)
	rank, _ := looseRankAt(text, first)
	return (first.isNumber || rank != model.NoRank) && strings.Trim(first.gap, scoreGaps+"+−") == ""
}

// numbers lists the numbers by their place: -1 just before the name, 1 just after it.
func (r Reading) numbers() (places []int, numbers []model.Points) {
	for i := range r.Before {
		places = append(places, i-len(r.Before))
	}
	for i := range r.After {
		places = append(places, i+1)
	}
	return places, slices.Concat(r.Before, r.After)
}

// Dice holds the places at which a stat block gives the dice that were rolled.
type Dice map[int]bool

// DiceIn finds those places: where one number contradicts its rank it may be a slip, but two are dice.
func DiceIn(readings []Reading) Dice {
	dice, contradicted := Dice{}, map[int]int{}
	for _, r := range readings {
		places, numbers := r.numbers()
		for i, place := range places {
			if r.Rank != model.NoRank && r.Rank != model.Beyond && model.RankOf(numbers[i]) != r.Rank {
				contradicted[place]++
				dice[place] = contradicted[place] > 1
			}
		}
	}
	return dice
}

// Score settles a reading. The name wins over a number that contradicts it, and stray reports that one did and no other fits.
func (r Reading) Score(dice Dice) (score model.Score, stray bool) {
	places, numbers := r.numbers()
	if r.Rank == model.NoRank {
		return model.ScoreOf(numbers[0]), false
	}
	for i, number := range slices.Backward(numbers) {
		if !dice[places[i]] && model.RankOf(number) == r.Rank && number <= model.MostPoints {
			return model.Score{Rank: r.Rank, Number: number}, false
		}
		stray = stray || !dice[places[i]] && r.Rank != model.Beyond
	}
	return r.Rank.Standard(), stray
}
