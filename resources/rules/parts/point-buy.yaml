point_buy:
  budget: 400
  ability: 1
  resources: 1
  power: 10
  power_rank: 1
  talent: 10
  contact: 5
  tiers:
    - {name: Skilled human, points: 150}
    - {name: Street hero, points: 200}
    - {name: Adventurer, points: 300}
    - {name: Established hero, points: 400}
    - {name: Major hero, points: 500}
    - {name: World class, points: 600}
