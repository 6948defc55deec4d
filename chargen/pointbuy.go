package chargen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// BudgetStep is the step at which a point buy's record names its budget.
const BudgetStep model.Step = "budget"

// StartingRank is where point buy starts each rank, unless the rules set a higher minimum.
const StartingRank = model.Typical

var errOverspent = errors.New("it is over its budget")

// askBudget opens a point buy. House rules that set a budget allow no more.
func (b *builder) askBudget() {
	if !b.buying {
		return
	}
	rule := &b.set.PointBuy
	q := Question{Step: BudgetStep, Default: strconv.Itoa(rule.Budget), Writing: AnyNumber, Bounds: &rules.Span{Low: 1, High: rules.MostBudget}, Wording: Wording{Label: "Budget"}}
	if rule.House {
		q.Bounds.High = rule.Budget
	}
	for _, tier := range rules.Offered(rule.Tiers) {
		if q.Bounds.Holds(tier.Points) {
			q.Options = append(q.Options, Option{Name: strconv.Itoa(tier.Points), Class: tier.Name})
		}
	}
	budget, _ := yamlio.ParseNumber(b.ask(q).Name)
	b.budget = model.Points(budget)
}

// checkBudget closes a point buy.
func (b *builder) checkBudget() error {
	if !b.buying {
		return nil
	}
	if spent := sheet.WorthOf(b.c, b.set).Total(); spent > b.budget {
		return &StepError{BudgetStep, fmt.Errorf("%w, with %s points spent of %s", errOverspent, spent, b.budget)}
	}
	return nil
}

// withoutDice turns a question into a point buy's. All that follows the origin has a default, so that one page can show it.
func (b *builder) withoutDice(q *Question) {
	if q.Sides > 0 {
		q.Options = slices.DeleteFunc(slices.Clone(q.Options), func(o Option) bool { return o.Barred == mustRoll })
		q.Sides = 0
	}
	if b.stage == OriginStage {
		return
	}
	q.Stage, q.Varies = PointsStage, false
	if q.Writing == AnyRank {
		b.boundRanks(q)
	}
	q.Default = cmp.Or(q.Default, cheapest(q))
}

// boundRanks bars the ranks that cannot be bought, and starts at the nearest to the usual one that can.
func (b *builder) boundRanks(q *Question) {
	least, most := max(q.least, model.Feeble), model.NoRank
	if q.Topic == AboutAbility || q.Topic == AboutFormAbility {
		most = b.set.MaxRank(b.c)
	}
	q.Options = slices.Clone(q.Options)
	start := ""
	for i := range q.Options {
		switch option := &q.Options[i]; {
		case option.Passes:
		case option.Rank < least:
			option.Barred = fmt.Sprintf("%s is the lowest that it can be.", least)
		case rules.Above(option.Rank, most):
			option.Barred = fmt.Sprintf("%s can go no higher than %s.", b.c.Origin, most)
		case option.Barred == "" && (start == "" || option.Rank <= StartingRank):
			start = option.Name
		}
	}
	if start == "" { // A cap lies below the minimum, and wins.
		start = b.caps.MaxPower.String()
		q.Options = []Option{{Name: start, Rank: b.caps.MaxPower}}
		q.Writing = NoWriting
	}
	q.Default = cmp.Or(q.Default, start)
}

// cheapest is the answer that turns a question down, or else the first that is allowed.
func cheapest(q *Question) string {
	first := ""
	for _, option := range q.Options {
		switch {
		case option.Barred != "":
		case option.Passes || option.Name == no:
			return option.Name
		default:
			first = cmp.Or(first, option.Name)
		}
	}
	return cmp.Or(first, "To be named")
}

// boughtSlots is a point buy's count: any number, unless the origin limits it.
func boughtSlots(change rules.SlotChange) slots {
	if change.Exactly != nil {
		return slots{most: *change.Exactly, closed: true, unlimited: *change.Exactly > 0}
	}
	return slots{most: change.Limit, closed: change.Limit > 0, unlimited: true}
}

// mayAdd reports whether a list that holds some entries can take another.
func (b *builder) mayAdd(count slots, held int) bool {
	return !b.buying || !count.closed || held < count.most
}

// checkSpending refuses an answer that takes a point buy over its budget, or further over.
func (d *Draft) checkSpending(now *Progress, asked *Asked, answer model.Answer) error {
	if asked.Stage != PointsStage || asked.Step == BudgetStep {
		return nil
	}
	if cost := d.Cost(now, asked.Step, answer.Result); cost > max(0, now.Left()) {
		return fmt.Errorf("that costs %s, and you have %s left", cost, max(0, now.Left()))
	}
	return nil
}

// Cost is the points that an answer would take, with all that follows from it. It is below 0 for a saving.
func (d *Draft) Cost(now *Progress, step model.Step, result string) model.Points {
	trial := d.Clone()
	trial.answers[step] = model.Answer{Step: step, Result: result}
	c, _ := d.creator.Create(d.method, storedAnswers{trial}) // An overspent character is still whole.
	return sheet.WorthOf(c, d.creator.set).Total() - now.Worth.Total()
}

// storedAnswers is the Player of a point buy's draft that, unlike its replayer, keeps no account of the questions.
type storedAnswers struct{ *Draft }

func (s storedAnswers) Roll(q *Question) (model.Answer, error) { return s.Choose(q) }

func (s storedAnswers) Choose(q *Question) (model.Answer, error) {
	if answer, found := s.recall(q); found {
		return answer, nil
	}
	return model.Answer{Result: q.Default}, nil
}

// Left is the points of a point buy's budget that are not spent.
func (p *Progress) Left() model.Points { return p.Budget - p.Worth.Total() }
