powers:
  - name: Bonding
    class: Matter Control
    roll: 01-05
    summary: Fuses surfaces together, so that doors seal and boots stick to the floor.
    against: Strength
    ranged: true
    epithets: [Solder, Rivet, Epoxy, Weld]
  - name: Collection
    class: Matter Control
    roll: 06-17
    summary: Gathers one chosen substance from all around into a heap, such as gold from seawater.
    ranged: true
    epithets: [Gleaner, Prospector, Hoard]
  - name: Crystallization
    class: Matter Control
    roll: 18-22
    summary: Turns matter into crystal, as hard as a gem or as brittle as glass.
    against: material strength
    ranged: true
    epithets: [Quartz, Geode, Shard]
  - name: Diminution
    class: Matter Control
    roll: 23-29
    summary: Shrinks an object or a creature, so that a car fits in a pocket.
    against: material strength
    ranged: true
    epithets: [Miniature, Thimble, Bonsai]
  - name: Disruption
    class: Matter Control
    roll: 30-39
    summary: Loosens the bonds in an object until it crumbles to dust or slumps into liquid.
    against: material strength
    ranged: true
    epithets: [Crumble, Ruin, Rubble]
  - name: Enlargement
    class: Matter Control
    roll: 40-46
    summary: Makes an object or a creature many times larger.
    against: material strength
    ranged: true
    epithets: [Jumbo, Magnifier, Monument]
  - name: Geoforce
    class: Matter Control
    roll: 47-51
    summary: Commands the ground itself, raising quakes, fissures, landslides and lava.
    attack: force
    ranged: true
    epithets: [Bedrock, Tectonic, Landslide, Caldera]
  - name: Matter Animation
    class: Matter Control
    roll: 52-61
    slots: 2
    summary: "Makes raw solids, liquids or gases move and strike: a fist of earth, a wave, a gale."
    attack: force
    ranged: true
    epithets: [Golem, Elemental, Maelstrom]
  - name: Machine Animation
    class: Matter Control
    roll: 62-68
    slots: 2
    summary: Makes machines run and move by themselves, with no driver or fuel.
    ranged: true
    epithets: [Gremlin, Clockwork, Sprocket]
  - name: Micro-Environment
    class: Matter Control
    roll: 69-73
    summary: Keeps a bubble of fresh air and mild weather around the character, even in space or under the sea.
    resists: hostile surroundings
    epithets: [Oasis, Greenhouse, Terrarium]
  - name: Molding
    class: Matter Control
    roll: 74-83
    summary: Reshapes solid matter like clay, to open a wall or wrap a girder around a foe.
    against: material strength
    ranged: true
    epithets: [Sculptor, Potter, Mason]
  - name: Weather
    class: Matter Control
    roll: 84-93
    summary: Calls up or calms wind, rain, fog, snow and lightning.
    attack: energy
    ranged: true
    epithets: [Squall, Monsoon, Thunderhead, Gale]
  - name: Zombie Animation
    class: Matter Control
    roll: 94-00
    slots: 2
    summary: Raises corpses as mindless servants that move while the character concentrates.
    ranged: true
    epithets: [Boneyard, Charnel, Lich]
