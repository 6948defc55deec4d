format: 1
name: Kilowatt Kate
identity: Katya Sikora
identity_is: public
rules: origins
origin: High Technology
team: Harbor Watch
base: Sikora Salvage, Canal Street
looks: An orange lineworker's rig, patched with road signs.
motive: Means to prove that the suit works, preferably on television.
abilities:
  fighting: Good
  agility: Good
  strength: Typical
  endurance: Good
  reason: Incredible
  intuition: Good
  psyche: Typical
resources: Good
popularity: 20
powers:
  - {name: Body Armor, rank: Excellent, form: Battlesuit}
  - name: Electrical Generation
    variant: Any current
    rank: Incredible
    form: Battlesuit
    stunts:
      - {name: Restart a stopped heart, attempts: 2, successes: 1}
  - {name: Hyper-Leaping, rank: Remarkable, form: Battlesuit}
talents: [Electronics, Engineering]
contacts:
  - {name: Sikora Salvage, type: Business World, notes: The family firm.}
forms:
  - name: Battlesuit
    abilities: {strength: Excellent, endurance: Excellent}
tags: [hero]
notes: |-
  The power company turned down Katya Sikora's design for a storm-repair suit, so she built it from what came through her father's scrapyard. In the great blackout she kept a hospital running for nine hours by standing in its basement and holding two cables.

  She is the youngest of the Watch and the only one who gives interviews.
