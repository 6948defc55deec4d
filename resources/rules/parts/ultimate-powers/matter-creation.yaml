powers:
  - name: Artifact Creation
    class: Matter Creation
    roll: 01-10
    slots: 2
    summary: Makes simple one-piece objects out of nothing, at a passing cost in Health.
    rules:
      - Makes {number|ounce} a turn, at 1 Health an ounce, which comes back in 24 hours. Things with parts are made a piece at a time.
      - "A power FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
      - Knows {number of reason|design}. Another takes 10 minutes of study and a green Reason FEAT, or a red one if invented.
    ranged: true
    range: 1 area
    links: {optional: [Matter Animation, Hyper-Intelligence], nemesis: [Disintegration, Mind Control]}
    variant_label: Scope
    variants:
      - name: Any object
        summary: Makes whatever designs are known.
      - name: One object
        summary: Makes a single copy of one chosen thing, such as a shield.
        rules:
          - Each point of Health buys a pound, and red counts as yellow.
    epithets: [Wright, Keepsake, Cornucopia]
  - name: Elemental Creation
    class: Matter Creation
    roll: 11-24
    summary: Makes any pure element out of nothing, such as oxygen or iron, at a passing cost in Health.
    rules:
      - Makes {number|ounce} a turn in any shape, at 1 Health an ounce. That Health comes back after 24 hours with a full night's sleep.
      - "A power FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
      - Can form on a target in sight, who may dodge. Any barrier stops it.
    ranged: true
    range: 1 area
    links: {optional: [Matter Animation, Machine Animation], nemesis: [Disintegration, Matter Animation]}
    epithets: [Ingot, Argon, Bullion]
  - name: Lifeform Creation
    class: Matter Creation
    roll: 25-29
    slots: 2
    summary: Makes living plants and creatures out of nothing, at a passing cost in Health.
    rules:
      - Makes a whole creature of up to {number|ounce}, at 1 Health an ounce, which comes back in 24 hours.
      - "A power FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
      - Knows {number of reason|design}. Another takes an hour of study and a green Reason FEAT, or a red one if invented.
      - A copy has -1CS Fighting and Agility, Poor Reason and Intuition, only bodily powers, and no talents or Karma.
    ranged: true
    range: 1 area
    links:
      optional: [Telepathy, Mind Control, Plant Control]
      nemesis: [Telepathy, Mind Control, Plant Control, control of animals]
    variant_label: Scope
    variants:
      - name: Any creature
        summary: Makes whatever designs are known.
      - name: One companion
        summary: Makes one chosen being, who comes back healed and remembers each visit.
        rules:
          - It can weigh {number|pound}, at 1 Health a pound, and red counts as yellow. If killed, it loses all that it has gained.
    epithets: [Genesis, Hatchery, Demiurge]
  - name: Mechanical Creation
    class: Matter Creation
    roll: 30-35
    slots: 2
    summary: Makes working machines out of nothing, if the character knows their design.
    rules:
      - Makes {number|ounce} a turn, at 1 Health an ounce, which comes back in 24 hours. Computers come unprogrammed.
      - "A power FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
      - Knows {number of reason|design}. Another takes 10 minutes of study and a green Reason FEAT, or a red one if invented.
    ranged: true
    range: 1 area
    links:
      optional: [Machine Animation, Hyper-Intelligence, Hyper-Invention]
      nemesis: [Machine Animation, Mind Control]
    variant_label: Scope
    variants:
      - name: Any machine
        summary: Makes whatever designs are known.
      - name: One machine
        summary: Makes a single copy of one chosen machine, such as a motorcycle.
        rules:
          - Each point of Health buys a pound, and red counts as yellow.
    epithets: [Blueprint, Gadget, Foundry]
  - name: Missile Creation
    class: Matter Creation
    roll: 36-59
    summary: Makes missiles out of nothing, already in flight, which knock out or deliver another power.
    rules:
      - Good for {number|missile} an hour.
      - A missile can carry any of the user's powers that act on others, and then has that power's effect instead.
    attack: force
    damage: 0
    against: Endurance
    causes: unconscious
    lasts: d10
    ranged: true
    links: {nemesis: [Reflection, Teleport Others]}
    epithets: [Barrage, Volley, Flechette, Mortar]
  - name: Molecular Creation
    class: Matter Creation
    roll: 60-69
    summary: Makes any compound out of nothing, such as water, acid or an antidote, at a passing cost in Health.
    rules:
      - Makes {number|ounce} a turn of a compound or element, at 1 Health an ounce. That Health comes back after 24 hours with a full night's sleep.
      - "A power FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
      - Can form on a target in sight, who may dodge, but never inside one or past a barrier.
    ranged: true
    range: 1 area
    links: {optional: [Matter Animation, Machine Animation], nemesis: [Disintegration, Matter Animation]}
    epithets: [Formula, Beaker, Apothecary]
  - name: Spray
    class: Matter Creation
    roll: 70-88
    summary: Fills a nearby area with fumes that choke, blind or carry another power.
    rules:
      - Good for {number|cloud} a day. Those inside choke, and are at -2CS to see.
      - A cloud can carry any of the user's powers that act on others, at that power's rank but with this range.
    damage: 2
    automatic: true
    ignores_armor: true
    ranged: true
    range: 1 area
    whole_area: true
    links: {nemesis: [Reflection, Teleport Others]}
    epithets: [Fume, Vapor, Smog, Aerosol]
  - name: Webcasting
    class: Matter Creation
    roll: 89-00
    summary: Shoots sticky strands that tie up foes, bridge gaps and serve as swing lines.
    rules:
      - Good for {number|use} a day. A web sets to {rank} strength in a turn and is gone in an hour. Spun as a shield, it is Monstrous material.
      - A web can carry any of the user's powers that act on others, to whoever is caught in it.
    attack: grappling
    damage: 0
    against: Strength
    causes: entangled
    ranged: true
    range: 100 feet
    moves: swing
    speed: 3 areas a turn
    links: {nemesis: [Phasing]}
    epithets: [Gossamer, Tangle, Orbweaver, Snare]
