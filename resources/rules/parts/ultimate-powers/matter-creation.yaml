powers:
  - name: Artifact Creation
    class: Matter Creation
    roll: 01-10
    slots: 2
    summary: Makes simple one-piece objects out of nothing, at a passing cost in Health.
    epithets: [Wright, Keepsake, Cornucopia]
  - name: Elemental Creation
    class: Matter Creation
    roll: 11-24
    summary: Makes any pure element out of nothing, such as oxygen or iron, at a passing cost in Health.
    epithets: [Ingot, Argon, Bullion]
  - name: Lifeform Creation
    class: Matter Creation
    roll: 25-29
    slots: 2
    summary: Makes living plants and creatures out of nothing, at a passing cost in Health.
    epithets: [Genesis, Hatchery, Demiurge]
  - name: Mechanical Creation
    class: Matter Creation
    roll: 30-35
    slots: 2
    summary: Makes working machines out of nothing, if the character knows their design.
    epithets: [Blueprint, Gadget, Foundry]
  - name: Missile Creation
    class: Matter Creation
    roll: 36-59
    summary: Makes darts, shells or bombs out of nothing, already flying at the target.
    attack: shooting
    ranged: true
    epithets: [Barrage, Volley, Flechette, Mortar]
  - name: Molecular Creation
    class: Matter Creation
    roll: 60-69
    summary: Makes any compound out of nothing, such as water, acid or an antidote, at a passing cost in Health.
    epithets: [Formula, Beaker, Apothecary]
  - name: Spray
    class: Matter Creation
    roll: 70-88
    summary: Puffs a cloud of gas, mist or dust a short way, to choke, blind or carry another power.
    against: Endurance
    epithets: [Fume, Vapor, Smog, Aerosol]
  - name: Webcasting
    class: Matter Creation
    roll: 89-00
    summary: Shoots sticky strands that tie up foes, bridge gaps and serve as swing lines.
    attack: grappling
    ranged: true
    epithets: [Gossamer, Tangle, Orbweaver, Snare]
