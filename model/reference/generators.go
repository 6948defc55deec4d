package reference

import (
	"faserip/model"
	"faserip/model/rules"
)

// A generator makes a table from the ranks or from a rule set.
type generator func(*rules.Set) *Table

// generators holds what "from" can name in resources/reference.
var generators = map[string]generator{
	"universal":         universalTable,
	"rank-numbers":      rankNumbers,
	"rank-figures":      rankFigures,
	"attack-feats":      attackFeats,
	"walk":              byRank("Endurance", "Areas a turn", countFrom(rules.WalkTable)),
	"attacks":           attacksTable,
	"grand-slam":        benchmarksOf("Knocked back", model.Feeble, model.Class5000, slamText),
	"reach":             benchmarksOf("Range", model.Shift0, model.Beyond, fromTable(rules.RangeTable)),
	"flight":            benchmarksOf("Speed", model.Feeble, model.Class5000, fromTable(rules.FlightTable)),
	"ground":            benchmarksOf("Speed", model.Feeble, model.Class5000, fromTable(rules.GroundTable)),
	"lift":              benchmarksOf("Weight, at most", model.Feeble, model.ShiftZ, fromTable(rules.LiftTable)),
	"throw":             benchmarksOf("Distance", model.Feeble, model.Class1000, fromTable(rules.ThrowTable)),
	"jump":              jumpTable,
	"popularity-feats":  popularityShifts,
	"popularity-events": popularityEvents,
	"catches":           catchTable,
	"damage-kinds":      damageKindTable,
	"conditions":        conditionTable,
	"tactics":           tacticsTable,
	"intensity":         intensityTable,
	"shifts":            shiftTable,
	"initiative":        initiativeTable,
	"battle-effects":    battleEffects,
	"defenses":          defenseEffects,
	"checks":            checkEffects(rules.Stun, rules.Slam, rules.Kill),
	"exertion":          checkEffects(rules.BurstOfSpeed, rules.FirstExhaustion, rules.SecondExhaustion, rules.ThirdExhaustion),
	"counters":          counterTable,
	"crimes":            crimeTable,
	"awards":            awardTable(1),
	"losses":            awardTable(-1),
	"advancement":       advancementTable,
	"stunts":            stuntTable,
	"origins":           originTable,
	"weapons":           commonWeapons,
}

// catalogs holds what "catalog" can name in resources/reference.
var catalogs = map[string]func(*rules.Set) []*Topic{
	"powers": powerTopics, "talents": talentTopics, "contacts": contactTopics, "equipment": equipmentTopics, "energies": magicTopics,
	"rank-tables": otherRankTables,
}
