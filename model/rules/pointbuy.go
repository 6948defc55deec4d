package rules

import "faserip/model/text/problem"

// PointBuy is the budget and the prices for buying a hero with points. Rules without a budget have no point buy.
type PointBuy struct {
	Place  problem.Place `yaml:"-"`
	Budget int           `yaml:"budget"`
	// Ability, Resources and PowerRank are the price of each point of a rank number.
	Ability   int `yaml:"ability"`
	Resources int `yaml:"resources"`
	// Power, PowerRank and Talent are paid once for each slot that the entry fills.
	Power     int `yaml:"power"`
	PowerRank int `yaml:"power_rank"`
	Talent    int `yaml:"talent"`
	Contact   int `yaml:"contact"`
	// Tiers are the budgets that a player is offered.
	Tiers []*Tier `yaml:"tiers,omitempty"`
	// House means that a judge has written these, so that no player may take more than Budget.
	House bool `yaml:"-"`
}

// Tier is a budget with a name.
type Tier struct {
	Entry  `yaml:",inline"`
	Points int `yaml:"points"`
}

const (
	// MostBudget is the largest budget there can be.
	MostBudget = 100_000
	// MostPrice is the highest price of anything.
	MostPrice = 1000
)

func (v *validator) checkPointBuy() {
	p := &v.set.PointBuy
	v.between(p.Place, "budget", p.Budget, 0, MostBudget)
	v.between(p.Place, "ability", p.Ability, 0, MostPrice)
	v.between(p.Place, "resources", p.Resources, 0, MostPrice)
	v.between(p.Place, "power", p.Power, 0, MostPrice)
	v.between(p.Place, "power_rank", p.PowerRank, 0, MostPrice)
	v.between(p.Place, "talent", p.Talent, 0, MostPrice)
	v.between(p.Place, "contact", p.Contact, 0, MostPrice)
	checkNames(v, p.Tiers, nil)
	for _, tier := range p.Tiers {
		v.between(tier.Place, "points", tier.Points, 1, MostBudget)
	}
	v.expect(len(v.set.Methods()) > 0, v.set.Creation.Place, "point buy is the only method, so point_buy needs a budget")
}
