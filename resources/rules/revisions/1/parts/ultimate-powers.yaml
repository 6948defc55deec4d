powers:
  - {name: Danger Sense, min_rank: none}
  - {name: "Resist: Vampirism", min_rank: {ability: endurance, shift: 1}}
