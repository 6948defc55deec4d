powers:
  - name: Body Armor
    class: Defensive
    roll: 01-15
    summary: A suit of armor soaks up part of every physical or energy hit. Other powers can be built into it.
    rules:
      - Works only while worn. Any of the user's other powers can be part of the suit, which lays them open to both upgrades and breakdowns.
    armor: all
    epithets: [Bulwark, Ironclad, Rampart, Bastion]
  - name: Force Field
    class: Defensive
    roll: 16-20
    summary: Raises a barrier against blows and energy. A hit stronger than its rank can bring it down.
    rules:
      - "Also keeps out extreme heat and cold. It can shelter others: an area for each full 10 of its rank number, at -1CS for each area past the first."
      - Stunts shape it into a missile, a cage, a cushion or a platform.
    armor: all
    force_field: true
    ranged: true
    range: "{range B}"
    epithets: [Aegis, Barrier, Redoubt, Bubble]
  - name: Force Field vs. Emotion
    class: Defensive
    roll: 21-23
    min_rank: {ability: intuition, shift: 1}
    summary: A field shields everyone inside it from induced fear, love, rage and other feelings.
    rules:
      - Works against Emotion Control, Hallucinations, domination and all else that targets Intuition.
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: emotion
    force_field: true
    ranged: true
    range: "{range B}"
    epithets: [Stoic, Haven, Halcyon]
  - name: Force Field vs. Energy
    class: Defensive
    roll: 24-30
    summary: A field stops beams, flame, lightning and radiation, but lets solid things through.
    rules:
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: energy, force
    force_field: true
    ranged: true
    range: "{range B}"
    variant_label: Protects from
    variants:
      - {name: All energy}
      - {name: Fire and heat, resists: fire, rank_shift: 2}
      - {name: Cold, resists: cold, rank_shift: 2}
      - {name: Electricity, resists: electricity, rank_shift: 2}
      - {name: Light, resists: light, rank_shift: 2}
      - {name: Radiation, resists: radiation, rank_shift: 2}
      - {name: Plasma, resists: plasma, rank_shift: 2}
      - {name: Sound, resists: sound, rank_shift: 2}
      - {name: Vibration, resists: vibration, rank_shift: 2}
      - {name: Kinetic bolts, resists: force, rank_shift: 2}
    epithets: [Firebreak, Insulator, Parasol]
  - name: Force Field vs. Magic
    class: Defensive
    roll: 31-35
    summary: A field turns spells away from everyone inside it.
    rules:
      - Works on spells aimed at body or mind, even where its rank is below Psyche.
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: magic
    force_field: true
    ranged: true
    range: "{range B}"
    epithets: [Hexbane, Sanctum, Rowan]
  - name: Force Field vs. Mental
    class: Defensive
    roll: 36-40
    min_rank: {ability: psyche, shift: 1}
    summary: A field keeps telepathy, mind control and psychic blasts from everyone inside it.
    rules:
      - Guards the nerves too, but is no help against magic or attacks on the emotions.
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: mental
    force_field: true
    ranged: true
    range: "{range B}"
    epithets: [Cloister, Deadbolt, Citadel]
  - name: Force Field vs. Physical
    class: Defensive
    roll: 41-48
    summary: A field stops blows, bullets, chemicals, germs, heat and cold, but no other energy.
    rules:
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in. It supplies no air.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: physical, corrosion, toxins, disease, fire, cold
    force_field: true
    ranged: true
    range: "{range B}"
    variant_label: Protects from
    variants:
      - name: All physical harm
        rules:
          - It also holds off harsh surroundings, such as crushing pressure.
      - {name: Brute force, resists: physical, rank_shift: 1}
      - name: Chemicals
        resists: corrosion, toxins
        rank_shift: 1
      - {name: Disease, resists: disease, rank_shift: 1}
      - name: Heat and cold
        resists: fire, cold
        rank_shift: 1
    epithets: [Stockade, Barricade, Palisade]
  - name: Force Field vs. Power Manipulation
    class: Defensive
    roll: 49-50
    summary: A field keeps the powers of those inside it from being commanded, weakened or switched off.
    rules:
      - Works against Weakness Creation and against the control or domination of powers or spells.
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: power manipulation
    force_field: true
    ranged: true
    range: "{range B}"
    epithets: [Strongbox, Safeguard, Keep]
  - name: Force Field vs. Vampirism
    class: Defensive
    roll: 51-53
    summary: A field keeps anything from draining life, energy, magic or mind from those inside it.
    rules:
      - Covers up to {number /10|area}. Of an attack stronger than {number}, only the excess gets in.
      - "It cannot strike or lift. Stunts: a distant shield ({range B +2CS}), or a sweep, sieve or cage for what it stops."
    resists: vampirism
    force_field: true
    ranged: true
    range: "{range B}"
    variant_label: Protects from
    variants:
      - {name: All vampirism}
      - {name: Bio-Vampirism, resists: bio-vampirism, rank_shift: 1}
      - {name: Energy Vampirism, resists: energy vampirism, rank_shift: 1}
      - {name: Magic Vampirism, resists: magic vampirism, rank_shift: 1}
      - {name: Psionic Vampirism, resists: psionic vampirism, rank_shift: 1}
      - {name: Power Vampirism, resists: power vampirism, rank_shift: 1}
      - {name: Spirit Vampirism, resists: spirit vampirism, rank_shift: 1}
    epithets: [Threshold, Hawthorn, Vesper]
  - name: Reflection
    class: Defensive
    roll: 54-65
    summary: Turns away an attack of any kind, up to its rank, and may send it back at the attacker.
    rules:
      - Works only while willed. It turns away {number|point} of any attack, magic included, and the rest gets through.
      - A power FEAT against Amazing sends them back at the attacker at -3CS, or against Unearthly in full. Against Typical they fly off at random.
      - Keeping it up takes a green FEAT the first time damage gets through, yellow the second, and red after that. A failure ends it for 24 hours.
    armor: all
    epithets: [Mirror, Rebound, Riposte, Backlash]
  - name: "Resist: Emotion"
    class: Defensive
    roll: 66-70
    min_rank: {ability: intuition, shift: 1}
    summary: Shrugs off anything that plays on the feelings.
    rules:
      - Covers all that targets Intuition, such as Emotion Control, Hallucinations and domination. An attack below {rank} does nothing.
    resists: emotion
    epithets: [Flint, Deadpan, Stoneheart]
  - name: "Resist: Energy"
    class: Defensive
    roll: 71-77
    summary: Shrugs off weak heat, light, shocks and radiation, and takes the edge off stronger ones.
    rules:
      - An attack below {rank} does nothing, whatever its source.
    resists: energy, force
    variant_label: Protects from
    variants:
      - {name: All energy}
      - {name: Fire and heat, resists: fire, rank_shift: 1}
      - {name: Cold, resists: cold, rank_shift: 1}
      - {name: Electricity, resists: electricity, rank_shift: 1}
      - {name: Light, resists: light, rank_shift: 1}
      - {name: Radiation, resists: radiation, rank_shift: 1}
      - {name: Plasma, resists: plasma, rank_shift: 1}
      - {name: Sound, resists: sound, rank_shift: 1}
      - {name: Vibration, resists: vibration, rank_shift: 1}
      - {name: Kinetic bolts, resists: force, rank_shift: 1}
    epithets: [Salamander, Ground, Kiln]
  - name: "Resist: Magic"
    class: Defensive
    roll: 78-82
    summary: Spells weaker than its rank slide off, and stronger ones lose some of their force.
    rules:
      - A spell below {rank} does nothing. This rank is used even where Psyche would be better.
    resists: magic
    epithets: [Skeptic, Coldiron, Heretic]
  - name: "Resist: Mental"
    class: Defensive
    roll: 83-87
    min_rank: {ability: psyche, shift: 1}
    summary: Shrugs off mind reading, mind control and psychic blasts.
    rules:
      - Guards the nerves too, but is no help against magic or attacks on the emotions. An attack below {rank} does nothing.
    resists: mental
    epithets: [Holdout, Enigma, Sphinx]
  - name: "Resist: Physical"
    class: Defensive
    roll: 88-94
    summary: Takes less harm from blows, and endures poison, disease and harsh surroundings.
    rules:
      - An attack or hazard below {rank} does nothing.
    resists: physical, corrosion, toxins, disease, fire, cold
    variant_label: Protects from
    variants:
      - name: All physical harm
        rules:
          - It also covers harsh surroundings, such as crushing pressure.
      - {name: Brute force, resists: physical, rank_shift: 1}
      - {name: Corrosives, resists: corrosion, rank_shift: 1}
      - {name: Toxins, resists: toxins, rank_shift: 1}
      - {name: Disease, resists: disease, rank_shift: 1}
      - {name: Fire and heat, resists: fire, rank_shift: 1}
      - {name: Cold, resists: cold, rank_shift: 1}
    epithets: [Anvil, Hardcase, Oak]
  - name: "Resist: Power Manipulation"
    class: Defensive
    roll: 95-97
    summary: Holds on to powers when something tries to steal, weaken or command them.
    rules:
      - Covers Weakness Creation, and the control or domination of powers or spells. An attempt below {rank} does nothing.
    resists: power manipulation
    epithets: [Constant, Anchor, Holdfast]
  - name: "Resist: Vampirism"
    class: Defensive
    roll: 98-00
    summary: Is hard to feed on, whether the attacker is after blood, energy, magic or soul.
    rules:
      - A vampire drains {number|point} less each time, and one whose power is below {rank} drains nothing.
    resists: vampirism
    variant_label: Protects from
    variants:
      - {name: All vampirism}
      - {name: Bio-Vampirism, resists: bio-vampirism, rank_shift: 2}
      - {name: Energy Vampirism, resists: energy vampirism, rank_shift: 2}
      - {name: Magic Vampirism, resists: magic vampirism, rank_shift: 2}
      - {name: Psionic Vampirism, resists: psionic vampirism, rank_shift: 2}
      - {name: Power Vampirism, resists: power vampirism, rank_shift: 2}
      - {name: Spirit Vampirism, resists: spirit vampirism, rank_shift: 2}
    epithets: [Wormwood, Bitterroot, Gall]
