package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/workspace/workspacetest"
	"faserip/model"
	"faserip/model/library"
)

func gang(t *testing.T) (*workspacetest.Workspace, *View) {
	ws := workspacetest.New(t)
	for name, strength := range map[string]model.Points{"Thug 2": 100, "Thug 10": 4, "Boss": 20} {
		c := workspacetest.Hero(name)
		c.Abilities[model.Strength] = model.ScoreOf(strength)
		c.Ledger = []model.KarmaEntry{{Amount: 200 - strength}}
		ws.Add("Gang", c)
	}
	ws.Add("Elsewhere", workspacetest.Hero("Stranger"))
	v := New(ws.Workspace)
	ws.Mount(v)
	ws.ShowRoster("Gang")
	return ws, v
}

func namesShown(v *View) (names []string) {
	for _, row := range workspacetest.All[*Row](v) {
		names = append(names, row.name.String())
	}
	return names
}

func TestAHeadingSortsByItsColumnAndAgainReverses(t *testing.T) {
	d, v := gang(t)
	assert.Equal(t, []string{"Boss", "Thug 2", "Thug 10"}, namesShown(v))
	for _, step := range []struct {
		heading string
		want    []string
	}{
		{"Strength", []string{"Thug 2", "Boss", "Thug 10"}},
		{"Strength", []string{"Thug 10", "Boss", "Thug 2"}},
		{"Health", []string{"Thug 2", "Boss", "Thug 10"}},
		{"Karma", []string{"Thug 10", "Boss", "Thug 2"}},
		{"Psyche", []string{"Boss", "Thug 2", "Thug 10"}},
	} {
		d.Tap(step.heading)
		assert.Equal(t, step.want, namesShown(v), step.heading)
	}
	assert.Subset(t, workspacetest.Texts(workspacetest.All[*Row](v)[0]), []string{"Ex", "110", "246"}, "Health, and Karma after the ledger")
}

func TestARowShowsThePresentFormItsHealthAndItsState(t *testing.T) {
	d, v := gang(t)
	c := workspacetest.Hero("Zed")
	c.Forms = []model.Form{{Name: "Suit", Abilities: model.Abilities{model.Strength: model.Amazing.Standard()}}}
	c.Condition = model.Condition{Form: "Suit", Damage: 139, State: model.Unconscious}
	d.Add("Gang", c)
	d.UntilShown("Unconscious · Suit")
	d.Tap("Health")
	assert.Equal(t, "Zed", namesShown(v)[3])
	assert.Subset(t, workspacetest.Texts(workspacetest.All[*Row](v)[3]), []string{"Am", "1", "of 140"})
}

func TestARowOpensItsCharacterByClickOrKeyboard(t *testing.T) {
	d, v := gang(t)
	d.Tap("Strength")
	test.TapAt(v.list, fyne.NewPos(50, 10))
	d.Settle()
	assert.Equal(t, "Thug 2", d.Character().Name)

	d.ShowRoster("Gang")
	d.Press(fyne.KeyDown)
	assert.Nil(t, d.Character(), "the arrows only move")
	d.Press(fyne.KeyReturn)
	assert.Equal(t, "Boss", d.Character().Name)
}

func TestTheTableFollowsTheFolder(t *testing.T) {
	d, _ := gang(t)
	require.NoError(t, os.WriteFile(filepath.Join(d.Library.Folder("Gang"), "torn.yaml"), []byte("name: ["), 0o600))
	d.Library.Refresh()
	d.UntilShown("cannot be opened")

	empty, err := d.Library.CreateRoster("Recruits")
	require.NoError(t, err)
	d.ShowRoster(empty)
	assert.True(t, d.Shows("Nobody here yet"))
}

func BenchmarkSort(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			ws := workspacetest.New(b)
			v := New(ws.Workspace)
			ws.Mount(v)
			for i := range size {
				v.byName = append(v.byName, &library.Entry{Name: fmt.Sprint("Thug ", i), HealthLeft: model.Points(i * 7919 % 101)})
			}
			for b.Loop() {
				v.sortBy(Health)
			}
		})
	}
}
