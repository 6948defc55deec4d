powers:
  - name: Coloration
    class: Matter Conversion
    roll: 01-10
    summary: Changes the color of anything, or makes it clear as glass or too dark to see through.
    rules:
      - "A Reason FEAT sets the detail: green one color, yellow several, red fine work. Only surfaces change, and nothing gets weaker."
      - Lasts 1-100 hours or until undone; a red power FEAT makes it permanent. A red FEAT aimed at living eyes blinds them for a moment.
      - Shifting light itself makes or shapes darkness, gives heat or shields from heat, each at {rank -2CS}.
    ranged: true
    modes:
      - {name: Infrared heat, attack: energy, damage: number -2CS, damage_kind: fire, ranged: true}
    links: {optional: [Light Control], nemesis: [Radarsense, Sonar]}
    epithets: [Palette, Pigment, Tint]
  - name: Combustion
    class: Matter Conversion
    roll: 11-25
    summary: Makes a target's surface catch fire a few turns later, even one that should not burn.
    rules:
      - Up to {number *10|square foot|square feet} of a surface in sight ignites 1-10 turns later. The damage is the total for 10-20 turns of burning.
      - Below Unearthly the flames need oxygen. If they are held off, the surface can still catch for 21-30 turns.
      - Powers that control fire or heat, make cold or convert matter resist it at their own rank.
    attack: energy
    damage_kind: fire
    ranged: true
    links:
      optional: [Fire Generation, Fire Control]
      nemesis: [Elemental Conversion, Molecular Conversion, Cold Generation, Fire Control, Thermal Control]
    epithets: [Matchstick, Kindle, Fuse]
  - name: Disintegration
    class: Matter Conversion
    roll: 26-45
    slots: 2
    summary: Destroys matter outright and leaves nothing behind.
    rules:
      - Erases up to {number|cubic foot|cubic feet} a turn, down to the finest detail in sight. Tough matter takes a power FEAT against its material strength.
      - The beam spends itself on the first thing in its way, even glass, and cannot touch the intangible.
      - At creation, range and volume can trade columns one for one.
    attack: energy
    rolled_on: rank of agility
    ranged: true
    links: {nemesis: [Phasing, Ionization]}
    epithets: [Oblivion, Eraser, Void]
  - name: Elemental Conversion
    class: Matter Conversion
    roll: 46-70
    slots: 2
    summary: Turns matter into a pure chemical element, such as lead into gold or a wall into helium.
    rules:
      - Converts {number|pound} a turn. Each pound costs 1 Health, which comes back in 24 hours.
      - "Power FEAT: green for a natural element, yellow for an artificial one, red for a fictional one. Only a moving target needs a roll to hit."
      - An energy field or resistance above {rank} blocks it. At creation, range and weight can trade columns one for one.
    attack: energy
    rolled_on: rank of agility
    damage: 0
    damage_kind: energy
    against: Endurance
    causes: transformed
    ranged: true
    links:
      optional: [Matter Animation, Molding]
      nemesis: [Force Field vs. Energy, "Resist: Energy", True Invulnerability]
    variant_label: Duration
    variants:
      - name: Permanent
        summary: The change stays, and kills any flesh that it reaches.
      - name: Temporary
        summary: The change wears off, and flesh revives unharmed.
        rules:
          - Matter turns back after {number of reason|turn}.
        lasts: number of reason
        rank_shift: 1
    epithets: [Alchemist, Goldsmith, Quicklime]
  - name: Ionization
    class: Matter Conversion
    roll: 71-80
    summary: Charges matter until it sparks, heats, falls apart or turns ghostly.
    rules:
      - Works on one mass the size of a person, for up to {number|turn}.
      - Turn 1 builds static. From turn 2 the mass shocks whatever touches it, and itself if grounded. From turn 3 unliving matter crumbles at {rank -2CS}.
      - It can instead warm the mass at {rank -2CS}, or make it intangible as Phasing does.
    attack: energy
    damage: number -1CS
    damage_kind: electricity
    ranged: true
    modes:
      - {name: Heat, attack: energy, damage: number -2CS, damage_kind: fire, ranged: true}
    links: {nemesis: [Energy Sponge]}
    epithets: [Ion, Ozone, Cathode]
  - name: Molecular Conversion
    class: Matter Conversion
    roll: 81-00
    slots: 2
    summary: Turns matter into a chosen compound, such as steel into water or air into glass.
    rules:
      - Converts {number|pound} a turn of anything in sight, even behind glass. Only a moving target needs a roll to hit.
      - "Power FEAT: green for a molecule of up to 20 atoms, yellow for up to 100 or an alloy, red for more or a fictional substance."
      - An energy field or resistance of {rank} or better blocks it. At creation, range and weight can trade columns one for one.
    attack: energy
    rolled_on: rank of agility
    damage: 0
    damage_kind: energy
    against: Endurance
    causes: transformed
    ranged: true
    links:
      optional: [Matter Animation, Molding]
      nemesis: [Force Field vs. Energy, "Resist: Energy", True Invulnerability]
    variant_label: Duration
    variants:
      - name: Permanent
        summary: The change stays, and can kill the living.
      - name: Temporary
        summary: The change wears off, and flesh revives unharmed.
        rules:
          - Matter turns back after {number of reason|turn}.
        lasts: number of reason
        rank_shift: 1
    epithets: [Alembic, Transmuter, Retort]
