format: 1
name: Doctor Undertow
identity: Lucien Marchand
identity_is: secret
rules: origins
origin: Wizard
npc_type: villain
team: The Dockside Gang
base: A drowned chapel under Pier 13
looks: An old-fashioned naval coat that never dries.
motive: Owes the sea a city, and the debt is coming due.
abilities:
  fighting: Typical
  agility: Good
  strength: Typical
  endurance: Good
  reason: Excellent
  intuition: Excellent
  psyche: Amazing
resources: Good
popularity: -10
powers:
  - {name: Eldritch Blast, rank: Amazing}
  - {name: Eldritch Shield, rank: Amazing}
  - {name: Matter Animation, variant: Liquid, rank: Incredible, limitations: [Salt water only]}
  - {name: Waterbreathing, variant: Permanent, rank: Amazing}
talents: [Occult Lore, Archeology]
contacts:
  - {name: Madame Tariff, type: Crime}
weaknesses:
  - {name: Landbound, notes: His spells are at -2CS out of sight of the sea.}
tags: [villain]
notes: |-
  Lucien Marchand was a marine archeologist with eleven minutes of air when something in the wreck offered him terms. He signed without reading the tide tables.

  He is charming, tired and sincerely sorry. Each spring tide he must give the water something that the city loves, and the payments are getting larger.
judge_notes: The contract is scratched on a ship's bell in the Maritime Museum. Ringing it on dry land would void it.
