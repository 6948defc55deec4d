format: 1
name: Brasswork
identity: Harbor Salvage Unit 9
identity_is: public
rules: origins
origin: Robot
team: Harbor Watch
base: Dry Dock 4, Port Meridian
looks: Eight feet of riveted brass, with a diver's helmet for a head and a lamp behind the glass.
motive: Wants the city to put it on the payroll, like anyone else.
abilities:
  fighting: Excellent
  agility: Good
  strength: Amazing
  endurance: Amazing
  reason: Good
  intuition: Typical
  psyche: Excellent
resources: Typical
popularity: 10
powers:
  - name: Robotic Construct
    rank: Incredible
  - name: Body Armor
    rank: Remarkable
  - name: Sonar
    variant: Active
    rank: Good
  - name: Water Freedom
    variant: Powerful build
    rank: Typical
talents: [Wrestling, Repair/Tinkering]
contacts:
  - {name: Noemí Robles, type: Engineering, notes: Winds it on Sundays.}
equipment:
  - name: Anchor
    attack: blunt
    damage: Amazing
tags: [hero]
notes: |-
  Unit 9 was sent down to clear a wreck in 1931, and nobody told it to stop. By the time that a dredger brought it up, it had sorted the whole harbor floor by size and had done a great deal of thinking.

  It is courteous, literal and fond of children. It has filed a claim for back pay, which the city's lawyers hope that it will forget. It has never forgotten anything.
judge_notes: Units 1 to 8 are still down there, and Doctor Undertow has found three.
