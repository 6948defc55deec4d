# The powers that the Eight Origins grant. No die lands on them.
powers:
  - name: Robotic Construct
    class: Physical Enhancement
    origin_only: true
    summary: A built body with this rank as its material strength. It is immune to age, disease and mental attacks.
    rules:
      - The body is {rank} material, and does not age. It repairs itself as others heal, and may be reactivated after death.
    material_strength: true
    immune: disease, mental
    epithets: [Automaton, Chassis, Piston, Servo]
  - name: Eldritch Blast
    class: Magic
    origin_only: true
    summary: Hurls a bolt of raw magic.
    rules:
      - "A spell: Psyche is rolled to hit, and its own rank sets the damage and range."
    attack: energy
    rolled_on: rank of psyche
    damage_kind: magic
    ranged: true
    epithets: [Witchfire, Hexbolt, Arcanum]
  - name: Eldritch Shield
    class: Magic
    origin_only: true
    summary: Conjures a glowing shield that stops blows, energy and hostile spells.
    rules:
      - "A spell: it is raised with a Psyche FEAT, and its own rank sets how much it stops."
    armor: all
    resists: magic
    epithets: [Rune, Abjurer, Mandala]
