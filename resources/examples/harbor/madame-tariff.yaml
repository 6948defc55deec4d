format: 1
name: Madame Tariff
identity: Odessa Whitlock
identity_is: secret
rules: origins
origin: Altered Human
npc_type: villain
team: The Dockside Gang
base: The top floor of the Customs House
looks: Silver hair, a black suit and gloves that she takes off one finger at a time.
motive: Takes a tenth of everything that enters the port, powers included.
abilities:
  fighting: Good
  agility: Good
  strength: Typical
  endurance: Excellent
  reason: Incredible
  intuition: Remarkable
  psyche: Incredible
resources: Incredible
popularity: -5
powers:
  - {name: Power Vampirism, variant: One weakness, rank: Remarkable, limitations: [Needs a bare-handed touch]}
  - {name: Total Memory, rank: Amazing}
talents: [Business/Finance, Crime, Leadership]
contacts:
  - {name: Alderman Cobb, type: Local}
  - {name: Tidewater Freight, type: Business World}
  - {name: Doctor Undertow, type: Occult Lore}
equipment: [Pistol]
tags: [villain]
notes: |-
  As a customs inspector, Odessa Whitlock opened a crate that was listed as machine parts. What was inside took a year of her life, and left her able to take things in turn.

  She is now the Collector of the Port, and runs the Dockside Gang from the same desk. She keeps her word to the letter and always gives a receipt.
judge_notes: She had the Saltmarsh ferry sunk to be rid of one passenger, who survived.
