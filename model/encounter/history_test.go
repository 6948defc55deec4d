package encounter

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/model"
	"faserip/model/play"
)

// standing is all of a fight that Undo must bring back.
func standing(e *Encounter) string { return fmt.Sprint(e.round, e.fighters, e.log) }

// randomStep tries anything that the window offers. The step may be refused.
func randomStep(t *rapid.T, e *Encounter, recruits []*model.Character) error {
	id, tasks := rapid.SampledFrom(e.Everyone()).Draw(t, "fighter"), e.Tasks()
	action := rapid.SampledFrom(e.Options(id)).Draw(t, "action").Name
	switch kind := rapid.IntRange(0, 19).Draw(t, "step"); {
	case kind == 0:
		return e.Join(1, "", []Recruit{{Character: rapid.SampledFrom(recruits).Draw(t, "recruit")}})
	case kind == 1 && len(e.Everyone()) > 1:
		return e.Remove(id)
	case kind == 2:
		return e.Hurt(id, 25, play.DamageType{Armor: model.EnergyHarm})
	case kind == 3:
		return e.Call(id, rapid.SampledFrom(Callable).Draw(t, "check"), play.Blow{})
	case kind <= 7:
		return e.Declare([]ID{id}, Plan{Action: action, Defense: rapid.SampledFrom(append([]model.Action{""}, model.Defenses...)).Draw(t, "defense")})
	case len(tasks) == 0:
		return e.Advance("")
	case kind == 8:
		return e.Skip(tasks[0])
	case kind <= 12:
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "dice"), 0))
		return e.RollAll(func(sides int) int { return 1 + dice.IntN(sides) })
	}
	try := e.Draft(rapid.SampledFrom(tasks).Draw(t, "task"))
	if try.Kind == ActionTask {
		try = e.WithAction(try, action)
	}
	return e.Resolve(try, rapid.IntRange(1, max(1, e.Preview(try).Die)).Draw(t, "die"))
}

func TestAnyFightCanBeSavedAndUndone(t *testing.T) {
	recruits := []*model.Character{
		person(t, "Hero", "Am Rm In Ty", "equipment: [Shotgun, Sword, Flak Vest]\ntalents: [Guns]"),
		person(t, "Thug", "Gd Gd Ty Pr", "rules: streamlined\nequipment: [Knife]"),
		person(t, "Titan", "Beyond Beyond Beyond Beyond Beyond", ""),
	}
	rapid.Check(t, func(rt *rapid.T) {
		f := newTable(t, recruits[0], recruits[1], 2)
		states, originals := []string{standing(f.Encounter)}, []*Encounter{f.Encounter}
		for range 30 {
			f.Encounter = f.Clone()
			if randomStep(rt, f.Encounter, recruits) == nil {
				states, originals = append(states, standing(f.Encounter)), append(originals, f.Encounter)
			}
			require.Equal(rt, states[len(states)-1], standing(f.Encounter), "a refused step changes nothing")
		}
		reopened, err := reopen(f.saved())
		require.NoError(rt, err)
		for i := len(states) - 1; i > 0; i-- {
			require.Equal(rt, states[i], standing(reopened))
			require.Equal(rt, states[i], standing(originals[i]), "a step leaves what it was cloned from alone")
			reopened = reopened.before()
		}
		require.Equal(rt, states[0], standing(reopened))
	})
}

func BenchmarkRollAll(b *testing.B) {
	for _, size := range []int{8, 80} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			f := newTable(b, person(b, "Hero", "Am Am Am Cl1000", ""), person(b, "Thug", "", "equipment: [Pistol]"), size-1)
			f.newTurn()
			f.must(f.Skip(f.Tasks()...))
			for b.Loop() {
				f.must(f.RollAll(func(int) int { return yellow }))
				f.Undo()
			}
		})
	}
}
