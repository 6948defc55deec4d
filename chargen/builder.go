package chargen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
)

// builder is one run of the creation procedure.
type builder struct {
	*Creator
	c      *model.Character
	player Player
	// free means that anything may be picked, as in a free build or a point buy. buying is for the second alone.
	free, buying bool
	budget       model.Points
	stage        Stage
	// diceOnly means that the player is Dice, which turns down each offer, so none is drawn up.
	diceOnly bool
	// question is the one that is being asked.
	question Question
	// meanings says what each step's result does, and status how far each stage has come. Both are nil unless a wizard will show them.
	meanings map[model.Step]string
	status   map[Stage]string

	effects []rules.Effect
	column  string

	formState
	abilityState
	resourceState
	powerState
	talentState
	// credit is Karma from drawbacks, which pays for rerolls only.
	credit int
}

// usualAnswers is enough for most records.
const usualAnswers = 56

func newBuilder(cr *Creator, method model.Method, player Player) *builder {
	b := &builder{
		Creator: cr, c: &model.Character{}, player: player, free: method == model.FreeBuild || method == model.PointBuy, buying: method == model.PointBuy,
	}
	_, b.diceOnly = player.(Dice)
	b.c.Creation = model.Record{Method: method, Revision: cr.set.Revision, Answers: make([]model.Answer, 0, usualAnswers)}
	cr.set.Adopt(b.c)
	return b
}

// abort is the panic that ends the procedure from any depth, so that its steps need no error checks. run recovers it.
type abort struct{ err error }

// StepError is an answer that the rules do not allow.
type StepError struct {
	Step model.Step
	Err  error
}

func (e *StepError) Error() string { return fmt.Sprintf("%s: %v", e.Step, e.Err) }
func (e *StepError) Unwrap() error { return e.Err }

// reply is a checked answer: the option, or only a Name where the player wrote one.
type reply struct {
	Option
	rolled, written bool
	// exact is a rank that was written with its number.
	exact model.Score
}

// exactly prefers the number that the player wrote, as long as the rank is still that one.
func exactly(written, worked model.Score) model.Score {
	if written.Rank == worked.Rank {
		return written
	}
	return worked
}

// ask puts a question to the player and records the answer.
func (b *builder) ask(question Question) reply {
	q := &b.question
	*q = question
	q.Stage, q.Part, q.Character, q.MayPick = b.stage, b.stage, b.c, q.MayPick || b.free
	b.barAboveCap(q)
	if b.buying {
		b.withoutDice(q)
	}
	answerer := b.player.Choose
	if q.Sides > 0 {
		answerer = b.player.Roll
	}
	answer, err := answerer(q)
	if err != nil {
		panic(abort{err})
	}
	index, err := q.Find(answer)
	if err != nil {
		panic(abort{&StepError{q.Step, err}})
	}
	r := replyTo(q, answer, index)
	// Doing nothing is left out of the record, and is what a replay assumes.
	if r.Name != q.Default || q.Varies || q.Settled || (b.buying && r.Name != NoMore) {
		b.c.Creation.Answers = append(b.c.Creation.Answers, model.Answer{Step: q.Step, Die: answer.Die, Result: r.Name, Typed: answer.Typed, CorrectedFrom: answer.CorrectedFrom})
	}
	return r
}

func replyTo(q *Question, answer model.Answer, index int) reply {
	r := reply{Option: Option{Name: answer.Result}, rolled: answer.Die != 0, written: index == written}
	switch {
	case !r.written:
		r.Option = q.Options[index]
	case q.Writing == AnyRank:
		r.exact, _ = model.ParseScore(answer.Result)
		r.Name, r.Rank = r.exact.String(), r.exact.Rank
	}
	return r
}

// reject marks the last answer as not used.
func (b *builder) reject(why string) {
	answers := b.c.Creation.Answers
	answers[len(answers)-1].Note = why
}

// askUntilUsable asks a question again, under the step of each further try, for as long as unusable has a reason.
func (b *builder) askUntilUsable(q Question, unusable func(index int) string) (index int) {
	for try, first := 1, q.Step; ; try++ {
		if index = b.ask(q).Value; unusable(index) == "" {
			return index
		}
		b.reject(rollAgain(unusable(index)))
		b.giveUpAfter(try, first)
		q.Step = numbered(first+" try", try+1)
	}
}

// ifRemoved is why a die that lands on an entry is rolled again, if house rules have removed that.
func ifRemoved[T rules.Row](entries []T) func(index int) string {
	return func(index int) string { return lo.Ternary(entries[index].Row().Removed, removed, "") }
}

// settle records a step that has only one outcome, its first option, so that the player and the record show it.
func (b *builder) settle(q Question) reply {
	q.Default, q.Settled = q.Options[0].Name, true
	return b.ask(q)
}

// setAside marks an earlier answer as not used after all.
func (b *builder) setAside(step model.Step, why string) {
	if at := slices.IndexFunc(b.c.Creation.Answers, func(a model.Answer) bool { return a.Step == step }); at >= 0 {
		b.c.Creation.Answers[at].Note = why
	}
}

// shown reports whether a person will read the questions. Their wording takes longer than all else.
func (b *builder) shown() bool { return b.meanings != nil }

// words formats what is only for a person to read.
func (b *builder) words(format string, args ...any) string {
	if !b.shown() {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// phrase is words for parts that only need joining.
func (b *builder) phrase(parts ...string) string {
	if !b.shown() {
		return ""
	}
	return strings.Join(parts, "")
}

// explain says what a step's result means.
func (b *builder) explain(step model.Step, meaning string) {
	if b.shown() {
		b.meanings[step] = meaning
	}
}

// report says how far a stage has come.
func (b *builder) report(stage Stage, status string) {
	if b.shown() {
		b.status[stage] = status
	}
}

// numbered names one of a series of steps: "power 2".
func numbered(series model.Step, n int) model.Step { return series + " " + model.Step(strconv.Itoa(n)) }

// stepFor names the step of the effect with an index by its place among effects of its kind, not among
// them all, so that a record still replays after a judge adds an effect of another kind to the origin.
func (b *builder) stepFor(series model.Step, effect int, sameKind func(rules.Effect) bool) model.Step {
	return numbered(series, 1+lo.CountBy(b.effects[:effect], sameKind))
}

// mostTries ends a search for a row that fits. Validation keeps rule sets from ever coming near it.
const mostTries = 10_000

func (b *builder) giveUpAfter(tries int, step model.Step) {
	if tries > mostTries {
		panic(abort{&StepError{step, fmt.Errorf("the tables of %s have nothing left that fits", b.set.Name)}})
	}
}

const (
	yes = "Yes"
	no  = "No"
)

var (
	yesOrNo = []Option{{Name: yes}, {Name: no}}
	// takeOrPass is for a benefit, which the dice always take.
	takeOrPass = []Option{{Name: yes}, {Name: no, Passes: true}}
)

func canPick(options []Option) bool {
	return slices.ContainsFunc(options, func(o Option) bool { return o.Barred == "" && !o.Passes })
}

func named(names []string) []Option {
	return lo.Map(names, func(name string, _ int) Option { return Option{Name: name} })
}
