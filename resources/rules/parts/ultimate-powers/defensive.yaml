powers:
  - name: Body Armor
    class: Defensive
    roll: 01-15
    summary: A suit of armor soaks up part of every physical or energy hit. Other powers can be built into it.
    armor: all
    epithets: [Bulwark, Ironclad, Rampart, Bastion]
  - name: Force Field
    class: Defensive
    roll: 16-20
    summary: Raises a barrier against blows and energy. A hit stronger than its rank can bring it down.
    armor: all
    epithets: [Aegis, Barrier, Redoubt, Bubble]
  - name: Force Field vs. Emotion
    class: Defensive
    roll: 21-23
    min_rank: {ability: intuition, shift: 1}
    summary: A field shields everyone inside it from induced fear, love, rage and other feelings.
    resists: emotion attacks
    epithets: [Stoic, Haven, Halcyon]
  - name: Force Field vs. Energy
    class: Defensive
    roll: 24-30
    summary: A field stops beams, flame, lightning and radiation, but lets solid things through.
    armor: energy
    epithets: [Firebreak, Insulator, Parasol]
  - name: Force Field vs. Magic
    class: Defensive
    roll: 31-35
    summary: A field turns spells away from everyone inside it.
    resists: magic
    epithets: [Hexbane, Sanctum, Rowan]
  - name: Force Field vs. Mental
    class: Defensive
    roll: 36-40
    min_rank: {ability: psyche, shift: 1}
    summary: A field keeps telepathy, mind control and psychic blasts from everyone inside it.
    resists: mental attacks
    epithets: [Cloister, Deadbolt, Citadel]
  - name: Force Field vs. Physical
    class: Defensive
    roll: 41-48
    summary: A field stops fists, blades, bullets and falling rubble, but lets energy through.
    armor: physical
    epithets: [Stockade, Barricade, Palisade]
  - name: Force Field vs. Power Manipulation
    class: Defensive
    roll: 49-50
    summary: A field keeps the powers of those inside it from being stolen, copied or switched off.
    resists: power manipulation
    epithets: [Strongbox, Safeguard, Keep]
  - name: Force Field vs. Vampirism
    class: Defensive
    roll: 51-53
    summary: A field keeps anything from draining life, energy, magic or mind from those inside it.
    resists: draining attacks
    epithets: [Threshold, Hawthorn, Vesper]
  - name: Reflection
    class: Defensive
    roll: 54-65
    summary: Bounces an attack of up to its rank back where it came from. A better color returns more of it.
    against: the attack
    epithets: [Mirror, Rebound, Riposte, Backlash]
  - name: "Resist: Emotion"
    class: Defensive
    roll: 66-70
    min_rank: {ability: intuition, shift: 1}
    summary: Stands in for Intuition against anything that plays on the feelings.
    resists: emotion attacks
    epithets: [Flint, Deadpan, Stoneheart]
  - name: "Resist: Energy"
    class: Defensive
    roll: 71-77
    summary: Shrugs off weak heat, light, shocks and radiation, and takes the edge off stronger ones.
    armor: energy
    epithets: [Salamander, Ground, Kiln]
  - name: "Resist: Magic"
    class: Defensive
    roll: 78-82
    summary: Spells weaker than its rank slide off, and stronger ones lose some of their force.
    resists: magic
    epithets: [Skeptic, Coldiron, Heretic]
  - name: "Resist: Mental"
    class: Defensive
    roll: 83-87
    min_rank: {ability: psyche, shift: 1}
    summary: Stands in for Psyche against mind reading, mind control and psychic blasts.
    resists: mental attacks
    epithets: [Holdout, Enigma, Sphinx]
  - name: "Resist: Physical"
    class: Defensive
    roll: 88-94
    summary: Takes less harm from blows, and endures poison, disease and harsh surroundings.
    armor: physical
    resists: poison and disease
    epithets: [Anvil, Hardcase, Oak]
  - name: "Resist: Power Manipulation"
    class: Defensive
    roll: 95-97
    summary: Holds on to powers when something tries to steal, weaken or command them.
    resists: power manipulation
    epithets: [Constant, Anchor, Holdfast]
  - name: "Resist: Vampirism"
    class: Defensive
    roll: 98-00
    min_rank: {ability: endurance, shift: 1}
    summary: Is hard to feed on, whether the attacker is after blood, energy, magic or soul.
    resists: draining attacks
    epithets: [Wormwood, Bitterroot, Gall]
