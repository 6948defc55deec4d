powers:
  - name: Coloration
    class: Matter Conversion
    roll: 01-10
    summary: Changes the color of anything, or makes it clear as glass or too dark to see through.
    ranged: true
    epithets: [Palette, Pigment, Tint]
  - name: Combustion
    class: Matter Conversion
    roll: 11-25
    summary: Makes a target's surface catch fire a few turns later, even one that should not burn.
    attack: energy
    against: material strength
    ranged: true
    epithets: [Matchstick, Kindle, Fuse]
  - name: Disintegration
    class: Matter Conversion
    roll: 26-45
    slots: 2
    summary: Destroys matter outright and leaves nothing behind.
    attack: energy
    against: material strength
    ranged: true
    epithets: [Oblivion, Eraser, Void]
  - name: Elemental Conversion
    class: Matter Conversion
    roll: 46-70
    slots: 2
    summary: Turns matter into a pure chemical element, such as lead into gold or a wall into helium.
    against: material strength
    ranged: true
    epithets: [Alchemist, Goldsmith, Quicklime]
  - name: Ionization
    class: Matter Conversion
    roll: 71-80
    summary: Charges air or objects, so that they glow, spark, conduct and shock whoever touches them.
    attack: energy
    ranged: true
    epithets: [Ion, Ozone, Cathode]
  - name: Molecular Conversion
    class: Matter Conversion
    roll: 81-00
    slots: 2
    summary: Turns matter into a chosen compound, such as steel into water or air into glass.
    against: material strength
    ranged: true
    epithets: [Alembic, Transmuter, Retort]
