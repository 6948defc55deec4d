format: 1
name: Slagheap
identity: Gus Kowal
identity_is: public
rules: origins
origin: Altered Human
npc_type: villain
team: The Dockside Gang
base: The shuttered Cinderhill steelworks
looks: A walking mound of black clinker that glows at the joints.
motive: Wants the pension that he was promised, and will take it out of the walls.
abilities:
  fighting: Remarkable
  agility: Poor
  strength: Incredible
  endurance: Amazing
  reason: Poor
  intuition: Typical
  psyche: Good
resources: Feeble
popularity: -10
powers:
  - {name: Armor Skin, variant: Visually inorganic, rank: Remarkable}
  - {name: Heat, rank: Excellent}
talents: [Wrestling]
contacts:
  - {name: Madame Tariff, type: Crime}
weaknesses:
  - {name: Quenching, notes: A soaking sets him solid for 1 to 10 turns.}
tags: [villain]
notes: |-
  Gus Kowal was three weeks from retirement when the ladle tipped. The company called it his own fault, then closed the plant and the pension fund on the same afternoon.

  He breaks what Madame Tariff points at, because she is the only employer who has ever paid him on time. He will not hurt anyone in a hard hat.
judge_notes: A hero who wins him his pension has an ally for life.
